#pragma once

#include "core/base/translatable.h"
#include "core/edit/operation.h"
#include "core/tiles/variants.h"

namespace loam::op {

/// Operations on what a server adds to a level: its environment, custom blocks, portals, messages and zones.

struct ChangeEnvironment {
    static constexpr auto name = LOAM_TEXT("Core", "Change the environment");
    Environment environment;
    void applyTo(Edit& edit, EditContext& context) const;
};

/// Other ids keep their definitions.
struct DefineBlocks {
    static constexpr auto name = LOAM_TEXT("Core", "Define blocks");
    Definitions definitions;
    void applyTo(Edit& edit, EditContext& context) const;
};

struct UndefineBlock {
    static constexpr auto name = LOAM_TEXT("Core", "Remove a definition");
    int id;
    void applyTo(Edit& edit, EditContext& context) const;
};

/// Under free ids. Slabs, walls and stairs whose names are there already are not made again.
struct AddVariants {
    static constexpr auto name = LOAM_TEXT("Core", "Define blocks");
    TileId base;
    VariantKind kind;
    void applyTo(Edit& edit, EditContext& context) const;
};

/// Makes each cell a portal or a message, as `model` is. A block that has that role stays, and others become
/// `block`.
struct PlaceTrigger {
    static constexpr auto name = LOAM_TEXT("Core", "Place a portal");
    static constexpr std::size_t longestMessage = 10'000;
    Selection cells;
    Attachment model;
    std::optional<TileKey> block; ///< None is the one that players walk through.

    /// An empty name is the level itself.
    static PlaceTrigger portal(Selection cells, Cell exit, std::string_view level = {});
    static PlaceTrigger message(Selection cells, std::string_view text);
    void applyTo(Edit& edit, EditContext& context) const;
};

struct PlaceZone {
    static constexpr auto name = LOAM_TEXT("Core", "Place a zone");
    CellBox box;
    std::string zoneName;
    void applyTo(Edit& edit, EditContext& context) const;
};

/// Gives all that are in one group with `old` the data and the link of `now`, and a zone or an arrival its
/// place.
struct ChangeAttachments {
    static constexpr auto name = LOAM_TEXT("Core", "Change a portal, message or zone");
    Attachment old;
    Attachment now;
    void applyTo(Edit& edit, EditContext& context) const;
};

/// With their blocks, where those are the server's own.
struct RemoveAttachments {
    static constexpr auto name = LOAM_TEXT("Core", "Remove a portal, message or zone");
    std::function<bool(const Attachment&)> isRemoved;
    void applyTo(Edit& edit, EditContext& context) const;
};

/// The definition that a tile has, or else one that passes for it.
Definition definitionOf(const TileTable& tiles, TileId tile);

} // namespace loam::op
