#pragma once

#include "core/edit/arguments.h"
#include "core/edit/clipboard.h"
#include "core/edit/document.h"
#include "core/edit/mask.h"
#include "core/edit/mirror.h"

namespace loam {

/// What steps carry from one to the next, besides the document.
struct Workspace {
    std::optional<Clip> clipboard;
    Mask mask;
    Mirror mirror;
    std::vector<Message> notes; ///< What steps have had to say, for the caller to show.
};

struct StepContext {
    Document& document;
    Workspace& workspace;
    Progress progress;
    int ceiling = maxSide; ///< Masked steps leave this height and all above it alone.
};

/// One or more steps whose words have been read and found good.
using Script = std::function<void(StepContext&)>;

/// One row for each step. `loam-cli edit` and the command palette run these.
struct Step {
    /// What it changes.
    enum class Target : std::uint8_t { Document, Workspace, Undo, Redo };

    std::string_view key; ///< Permanent: scripts hold it.
    std::string_view parameters;
    const char* help; ///< English.
    Script (*parse)(Arguments&);
    Target target = Target::Document;
    bool readsClipboard = false;

    std::string usage() const;
};

std::span<const Step> steps();
/// The step that a line starts with, or null.
const Step* stepOf(std::string_view line);
/// Whether a line that parses needs the workspace to have a clipboard.
bool readsClipboard(std::string_view line);

/// Reads one line, in any letter case. Throws if it is wrong; a blank line or a comment does nothing.
/// The later blocks of `tiles` may be named without their namespace.
Script parseStep(std::string_view line, const TileTable& tiles = *TileTable::standard());

/// An error in a script, and where.
struct ScriptError : Error {
    ScriptError(const Error& cause, int lineNumber) : Error(cause), line(lineNumber) {}

    int line;
};

/// Reads every line before any is run. Both it and its result throw ScriptError.
Script parseScript(std::string_view script, const TileTable& tiles = *TileTable::standard());

} // namespace loam
