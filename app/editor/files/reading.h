#pragma once

#include "core/formats/format.h"

#include <QString>

namespace loam {

struct OpenedFile {
    LevelFile level;
    std::shared_ptr<const Buffer> bytes;
    bool isSalvaged = false;
};

/// Reads a level with progress. It reports any error, and offers to salvage a damaged file.
std::optional<OpenedFile> readLevel(const QString& path);

} // namespace loam
