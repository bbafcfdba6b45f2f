#pragma once

#include "core/base/buffer.h"

#include <filesystem>
#include <functional>

namespace loam {

/// Takes a file's bytes, in order.
using Sink = std::function<void(Bytes)>;

/// The largest level, with a second byte for each block, and room for the rest.
inline constexpr std::size_t maxFileBytes = (std::size_t{2} << 30) + (std::size_t{256} << 20);

/// Throws if the file is missing, empty, not a regular file or past the limit.
Buffer readFile(const std::filesystem::path& path);

/// Writes beside the file, syncs, then renames: a crash or an exception leaves the old file or the new.
/// It follows symbolic links, keeps permissions, and refuses a file that is read-only.
void writeFile(const std::filesystem::path& path, const std::function<void(const Sink&)>& produce);

/// Adds to the end of a file that exists, and syncs.
void appendToFile(const std::filesystem::path& path, const std::function<void(const Sink&)>& produce);

} // namespace loam
