#pragma once

#include "core/formats/format.h"

#include <QString>

namespace loam {

struct OpenedFile {
    LevelFile level;
    std::shared_ptr<const Buffer> bytes;
    std::string stamp;
    bool isSalvaged = false;
};

/// What tells that a file is no longer the one that was read or written. Journals keep it.
std::string stampOf(const QString& path);

/// Reads a level with progress. It reports any error, and offers to salvage a damaged file.
std::optional<OpenedFile> readLevel(const QString& path);

} // namespace loam
