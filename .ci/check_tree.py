"""Checks that includes point one way, and that the translation catalogues are current and complete."""

import re
import subprocess
import sys
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# A folder may include itself and those before it.
LAYERS = [
    "core/base", "core/tiles", "core/world", "core/terrain", "core/sim", "core/mesh", "core/edit", "core/formats",
    "resources", "widgets/render", "widgets/common", "widgets/session", "widgets/viewport", "widgets/panels",
    "app/editor/desktop", "app/editor/actions", "app/editor/files", "app/editor/dialogs", "app/editor/layout", "app", "tests",
]


def layer_of(path: str) -> int:
    return next(index for index, layer in enumerate(LAYERS) if path.startswith(layer + "/"))


def include_faults() -> Iterator[str]:
    for source in sorted({path for layer in LAYERS for path in (ROOT / layer).rglob("*") if path.suffix in (".cpp", ".h")}):
        name = source.relative_to(ROOT).as_posix()
        text = source.read_text()
        for header in re.findall(r'^#include "(.+\.h)"', text, re.MULTILINE):
            if layer_of(header) > layer_of(name):
                yield f"{name} includes {header}, which is above it"
        if layer_of(name) <= LAYERS.index("widgets/render") and re.search(r"^#include <Q", text, re.MULTILINE):
            yield f"{name} includes Qt"


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?([1-9n])", text))


def catalogue_faults(build: str) -> Iterator[str]:
    before = {path: path.read_bytes() for path in (ROOT / "translations").glob("*.ts")}
    subprocess.run(["cmake", "--build", build, "--target", "update_translations"], check=True, capture_output=True)
    for path, content in before.items():
        if path.read_bytes() != content:
            yield f"{path.name} was out of date, and has been updated"
        for message in ET.parse(path).iter("message"):
            source = message.findtext("source", "")
            forms = [form.text or "" for form in message.iter("numerusform")]
            if not forms and path.stem.endswith("_en"):
                continue  # English needs only its plurals.
            for form in forms or [message.findtext("translation", "")]:
                if not form or message.find("translation[@type]") is not None or placeholders(form) != placeholders(source):
                    yield f"{path.name}: the translation of {source!r} is missing, or has other placeholders"


def main() -> int:
    faults = [*include_faults(), *catalogue_faults(sys.argv[1])]
    print("\n".join(faults) or "Includes and catalogues are in order")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
