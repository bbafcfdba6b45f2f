#pragma once

#include "core/formats/file_io.h"
#include "core/formats/origin.h"
#include "core/world/block_planes.h"

namespace loam {

/// A file after gunzipping, on its way to a reader.
struct Content {
    Buffer buffer;
    std::optional<nbt::Tag> tree; ///< If it is NBT.
    /// Set when salvaging: how many bytes could be read. Zeros follow, which read as air.
    std::optional<std::size_t> intact;
    Origin origin; ///< For the reader to fill in.
    /// Set if the buffer is only the start of the file, for a format that reads in pieces.
    std::optional<Source> whole;

    Bytes bytes() const { return buffer.bytes(); }
    bool startsWith(std::string_view magic) const { return textOf(bytes()).starts_with(magic); }
    /// The tree's root, or an empty compound.
    nbt::Tag& root() { return tree ? *tree : tree.emplace(); }
    bool has(std::string_view name, nbt::Type type) const
    {
        return tree && tree->find(name, type) != nullptr;
    }

    /// Checks that `blocks`, a part of the buffer, hold a level of `size`, and hands the buffer over without
    /// copying it. The rest of it stays readable while the blocks live.
    BlockPlanes takeBlocks(Bytes blocks, Size size);
    /// For blocks that are ids already.
    Level takeLevel(Bytes part, Size size) { return {size, takeBlocks(part, size)}; }
    /// Reads something that a salvaged level can do without. Returns whether it went through.
    bool unlessSalvaging(const std::function<void()>& read) const;
    /// Keeps `root()` as the origin's tree, without the content of the arrays `leftOut`.
    void keepTree(std::initializer_list<std::string_view> leftOut);
    /// Notes the ids that the level holds, if any is above `highest`.
    void keepStrayIds(const Level& level, TileId highest);

    LevelFile finish(Scene scene);
};

} // namespace loam
