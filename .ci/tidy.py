"""Runs clang-tidy on every source file, except those that passed before with the same inputs."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-19"
EMSCRIPTEN = "/usr/share/emscripten/cache/sysroot"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "loam" / "tidy"


@cache
def inputs_of(source: Path) -> frozenset[Path]:
    """The file and the project's headers that it includes, which are all named from the root."""
    headers = [ROOT / name for name in re.findall(r'^#include "(.+\.h)"', source.read_text(), re.MULTILINE)]
    return frozenset({source}).union(*(inputs_of(header) for header in headers))


def flags_of(command: str) -> list[str]:
    """The compiler's flags, without its outputs and precompiled header."""
    command = re.sub(r" -Xclang \S+| -(include|o|c) \S+| -Winvalid-pch| -fno-semantic-interposition| -Wno-maybe-uninitialized", "", command)
    compiler, *flags = shlex.split(command)
    if compiler.endswith("em++"):
        flags += ["-include", str(ROOT / "app/web/standard_library.h"), "--target=wasm32-unknown-emscripten"]
        flags += [f"--sysroot={EMSCRIPTEN}", f"-isystem{EMSCRIPTEN}/include/c++/v1", f"-isystem{EMSCRIPTEN}/include/compat"]
    return flags


def commands_in(build: Path) -> dict[Path, str]:
    return {Path(entry["file"]): entry["command"] for entry in json.loads((build / "compile_commands.json").read_text())}


def check(source: Path, flags: list[str], tools: str) -> bool:
    configs = [folder / ".clang-tidy" for folder in source.parents if folder.is_relative_to(ROOT)]
    texts = [path.read_text() for path in configs + sorted(inputs_of(source)) if path.exists()]
    stamp = PASSED / hashlib.sha256(repr([tools, flags, texts]).replace(str(ROOT), "").encode()).hexdigest()
    if stamp.exists():
        return True
    result = subprocess.run([TIDY, "--quiet", source, "--", *flags], capture_output=True, text=True, check=False)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    commands = commands_in(build / "web") | commands_in(build)
    # Only a Clang build has the fuzz targets, but they need no more than the core's own flags.
    commands[ROOT / "tests/fuzz/fuzz.cpp"] = commands[ROOT / "core/world/size.cpp"] + " -DLOAM_FUZZ_TARGET='\"cw\"'"
    sources = [source for source in commands if not source.is_relative_to(build)]
    tools = subprocess.check_output(["dpkg-query", "-W", TIDY, "qt6-base-dev", "libstdc++6"], text=True)
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda source: check(source, flags_of(commands[source]), tools), sources))
    print(f"clang-tidy: {results.count(True)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
