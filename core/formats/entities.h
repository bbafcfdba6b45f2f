#pragma once

#include "core/edit/attachments.h"
#include "core/formats/nbt.h"

/// Entities and block entities in the NBT of Indev, MCEdit and Sponge. As an attachment, each is the compound
/// that Minecraft itself would keep, with an "id".
namespace loam {

/// How a file lists them.
struct EntityLayout {
    enum class Dialect : std::uint8_t { Indev, McEdit, Sponge2, Sponge3 };

    Dialect dialect;
    int dataVersion = 0;
    Cell corner{0}; ///< Where the level's lowest corner lies among the positions of entities.
};

/// Adds those of `list`, which may be null.
void readEntities(const nbt::Tag* list, Attachment::Kind kind, const EntityLayout& layout,
                  std::vector<Attachment>& out);
/// Those of `kind`, from the same era as the layout. Throws if they are more than a file may hold.
nbt::Tag entityList(std::string name, const Attachments& all, Attachment::Kind kind,
                    const EntityLayout& layout);

/// Indev lists the player too, who is no attachment. Adds those of `loaded`, which may be null, moved by
/// `offset`.
void addIndevPlayers(const nbt::Tag* loaded, Cell offset, nbt::Tag& list);

/// WorldEdit gives entities their positions in the world that they came from, and other programs those in the
/// level. Returns `worldCorner` or zero, whichever puts more of them inside.
Cell entityCorner(const nbt::Tag* entities, Cell worldCorner, Size size);

/// The data of blocks and entities changed form with 1.13, and Loam does not translate it.
bool isLegacyEntity(const Attachment& attachment);
bool isModernEntity(const Attachment& attachment);

} // namespace loam
