#pragma once

#include "core/base/buffer.h"

#include <filesystem>
#include <functional>

namespace loam {

/// Takes a file's bytes, in order.
using Sink = std::function<void(Bytes)>;

/// The largest level, with a second byte for each block, and room for the rest.
inline constexpr std::size_t maxFileBytes = (std::size_t{2} << 30) + (std::size_t{256} << 20);

/// Bytes that are fetched only when they are wanted.
struct Source {
    std::size_t size = 0;
    /// Fills `out` from `offset` on, which must lie within the size.
    std::function<void(std::size_t offset, std::span<std::uint8_t> out)> read;

    /// `bytes` must outlive it.
    static Source of(Bytes bytes);
    /// A copy of so many bytes, or of all that are left.
    Buffer take(std::size_t offset, std::size_t count) const;
};

/// These throw if the file is missing, empty, not a regular file or past the limit.
Source openFile(const std::filesystem::path& path);
Buffer readFile(const std::filesystem::path& path);

/// A missing file is empty. Throws if it is longer than `mostBytes`.
std::string readTextFile(const std::filesystem::path& path, std::size_t mostBytes);

/// Writes beside the file, syncs, then renames: a crash or an exception leaves the old file or the new.
/// It follows symbolic links, keeps the group and the permissions, and refuses a file that is read-only.
/// Drafts that killed programs left in the folder are removed.
void writeFile(const std::filesystem::path& path, const std::function<void(const Sink&)>& produce);
/// The two halves of writeFile, for files that change together. The first leaves the new content at
/// `stagedPath`.
void stageFile(const std::filesystem::path& path, const std::function<void(const Sink&)>& produce);
void publishFile(const std::filesystem::path& path);
std::filesystem::path stagedPath(const std::filesystem::path& path);

/// So that it outlasts a power cut.
void renameFile(const std::filesystem::path& from, const std::filesystem::path& to);

/// Keeps other Loams waiting, for as long as it lives.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int m_descriptor;
};

/// Throws what writeFile would before it asks for the first byte.
void checkWritable(const std::filesystem::path& path);

/// Adds to the end of a file that exists, and syncs.
void appendToFile(const std::filesystem::path& path, const std::function<void(const Sink&)>& produce);

} // namespace loam
