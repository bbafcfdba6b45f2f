#pragma once

#include "core/tiles/block_properties.h"
#include "core/world/cell_set.h"
#include "core/world/level.h"

namespace loam {

/// Something that a file keeps at a place among the blocks. Loam carries it along without looking inside.
struct Attachment {
    enum class Kind : std::uint8_t {
        BlockEntity,    ///< What a chest holds, or a sign says.
        Entity,         ///< A painting, a cart or a mob.
        PendingPhysics, ///< A server block that is about to act.
        Zone,
        Portal,  ///< Its data names the level that it leads to, and is empty for its own.
        Message, ///< Its data is the text.
        /// Where a portal of another level puts a player's feet. Its data names that level. In a clip, one
        /// without a name is an exit of the level that was copied from.
        Arrival,
    };

    /// No coordinate of any Minecraft world is larger.
    static constexpr int furthest = 100'000'000;

    Kind kind = Kind::BlockEntity;
    glm::dvec3 point{0};        ///< An entity's position, or else the middle of its cells.
    Size extent{1};             ///< Of a zone.
    float yaw = 0;              ///< As Turn::yaw takes it.
    std::optional<Face> facing; ///< Of an entity that hangs, away from its wall.
    int dataVersion = 0;        ///< Of the Minecraft that wrote `data`; 0 is one before 1.13.
    TileId support = tile::air; ///< What supportCell held when it came there.
    /// A portal's exit, or an arrival's portal. For an arrival without a name, it is where that was copied
    /// from.
    Cell link{0};
    Shared<std::string> data; ///< In its file's own form.

    static Attachment zone(const CellBox& cells);

    CellBox cells() const;
    /// Whether it stays, whatever becomes of the blocks there.
    bool outlastsBlocks() const { return kind == Kind::Zone || kind == Kind::Arrival; }
    bool leadsWithinLevel() const { return kind == Kind::Portal && data->empty(); }
    /// What its block must be, if it is a portal or a message.
    std::optional<BlockRole> role() const;
    /// Its own cell, or the one that an entity hangs on, or that it or an arrival stands on.
    Cell supportCell() const;
    /// Whether it goes where `set` goes: by its own cell, an entity also by its support, and a zone by all
    /// its cells.
    bool belongsTo(const CellSet& set) const;

    bool operator==(const Attachment&) const = default;
};

using Attachments = Shared<std::vector<Attachment>>;
inline constexpr std::size_t maxAttachments = 1'000'000;

/// The nearest place that is in a level of that size, or above it.
Cell placeWithin(Size level, Cell place);

/// Shares the list if all are kept.
Attachments filtered(const Attachments& all, const std::function<bool(const Attachment&)>& isKept);
std::size_t countOf(const Attachments& all, Attachment::Kind kind);

/// Adds `coming`, moved by `offset`, to the attachments of a level that has its blocks already. A zone is
/// cut to fit, and an arrival is kept inside. Throws past the limit.
void attach(Attachments& all, const Level& level, const Attachments& coming, Cell offset);
/// The same, but one that is already there is not doubled.
void attachWithoutTwins(Attachments& all, const Level& level, const Attachments& coming, Cell offset);
/// Those of a file as they are, on the level that was read from it.
Attachments attachedTo(const Level& level, std::vector<Attachment> read);
/// Removes what lay in cells that have been written over. Zones and arrivals stay.
void clearAttachments(Attachments& attachments, const CellSet& cells);
/// Without those whose block has been replaced, and the entities whose support has been taken away.
/// A portal or a message stays on any block that has its role.
Attachments withoutOrphans(const Attachments& all, const Level& level, const BlockProperties& properties);

} // namespace loam
