#include "core/formats/entities.h"

#include "core/formats/legacy_tree.h"
#include "core/formats/tile_records.h"
#include "core/tiles/turn.h"

#include <cmath>

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;
using Kind = Attachment::Kind;
using Dialect = EntityLayout::Dialect;

constexpr float degreesPerSkullStep = 22.5f;
constexpr std::string_view indevPlayer = "LocalPlayer";
constexpr CellNames blockPlace{"x", "y", "z"};
constexpr CellNames hangingPlace{"TileX", "TileY", "TileZ"};

/// Of a list of floats or doubles. What is missing or absurd is 0.
double numberIn(const Tag& parent, std::string_view name, std::size_t index)
{
    const Tag* const list = parent.find(name, Type::List);
    if (list == nullptr || index >= list->children.size() ||
        (list->elementType != Type::Float && list->elementType != Type::Double)) {
        return 0;
    }
    ByteReader in(list->children[index].bytes());
    const double value = list->elementType == Type::Float ? in.read<float>() : in.read<double>();
    return std::abs(value) <= Attachment::furthest ? value : 0;
}

glm::dvec3 positionOf(const Tag& entity)
{
    return {numberIn(entity, "Pos", 0), numberIn(entity, "Pos", 1), numberIn(entity, "Pos", 2)};
}

template <typename Number>
Tag listOf(const char* name, std::initializer_list<Number> values)
{
    Tag list{.type = Type::List, .name = name, .elementType = nbt::typeOf<Number>()};
    for (const Number value : values) {
        list.children.push_back(Tag::number("", value));
    }
    return list;
}

Tag positionTag(glm::dvec3 position)
{
    return listOf("Pos", {position.x, position.y, position.z});
}

void rename(Tag& parent, std::string_view from, const char* to)
{
    if (const Tag* const old = parent.find(from, Type::String)) {
        Tag renamed{Type::String, to, old->payload};
        parent.remove(from);
        parent.set(std::move(renamed));
    }
}

/// A tag that says which way a painting or a frame faces, and what its values mean.
struct FacingTag {
    const char* name;
    std::vector<Face> faces;
};

std::vector<FacingTag> facingTagsOf(const Tag& entity, int dataVersion)
{
    using enum Face;
    const std::vector level{South, West, North, East};
    const bool canLie = dataVersion > 0 && entity.text("id").ends_with("item_frame");
    std::vector<FacingTag> tags{{"Facing", canLie ? std::vector{Down, Up, North, South, West, East} : level},
                                {"facing", level},
                                {"Direction", level},
                                {"Dir", {North, West, South, East}}};
    std::erase_if(tags, [&](const FacingTag& tag) {
        return entity.get<std::uint8_t>(tag.name, 255) >= tag.faces.size();
    });
    return tags;
}

std::optional<Face> facingOf(const Tag& entity, int dataVersion)
{
    const std::vector<FacingTag> tags = facingTagsOf(entity, dataVersion);
    return tags.empty() ? std::nullopt
                        : std::optional(tags.front().faces[entity.get<std::uint8_t>(tags.front().name)]);
}

/// The cell that a hanging entity is fixed to keeps its place beside the entity, as the entity sees it. So a
/// wide painting that is mirrored stays on the same piece of wall.
Cell hangingCell(Cell old, const Tag& entity, const Attachment& attachment, glm::dvec3 position)
{
    const glm::dvec3 offset = glm::dvec3(old) + 0.5 - positionOf(entity);
    const auto oldFacing = facingOf(entity, attachment.dataVersion);
    int quarters = 0;
    while (oldFacing && quarters < 4 && Turn::rotation(quarters)(*oldFacing) != attachment.facing) {
        ++quarters;
    }
    return {glm::floor(position + Turn::rotation(quarters)(offset))};
}

void placeEntity(Tag& entity, const Attachment& attachment, Cell corner)
{
    const glm::dvec3 position = attachment.point + glm::dvec3(corner);
    if (const auto old = readCell(entity, hangingPlace)) {
        setCell(entity, hangingPlace, hangingCell(*old, entity, attachment, position));
    }
    if (const auto old = readCell(entity, "block_pos")) {
        setCell(entity, "block_pos", hangingCell(*old, entity, attachment, position));
    }
    for (const FacingTag& tag : facingTagsOf(entity, attachment.dataVersion)) {
        if (const auto found = std::ranges::find(tag.faces, attachment.facing); found != tag.faces.end()) {
            entity.set(Tag::number(tag.name, static_cast<std::uint8_t>(found - tag.faces.begin())));
        }
    }
    entity.set(positionTag(position));
    entity.set(listOf("Rotation", {attachment.yaw, static_cast<float>(numberIn(entity, "Rotation", 1))}));
}

void placeBlockEntity(Tag& entity, const Attachment& attachment, Dialect dialect)
{
    if (dialect == Dialect::McEdit || readCell(entity, blockPlace)) {
        setCell(entity, blockPlace, attachment.cells().min);
    }
    if (entity.find("Rot", Type::Byte) != nullptr) {
        entity.set(Tag::number(
            "Rot", static_cast<std::uint8_t>(std::lround(attachment.yaw / degreesPerSkullStep) & 15)));
    }
}

Cell cellOfBlockEntity(const Tag& listed, Dialect dialect)
{
    if (dialect == Dialect::Indev) {
        const auto packed = listed.get<std::int32_t>("Pos", 0);
        return Cell(packed, packed >> 10, packed >> 20) & 1023;
    }
    return (dialect == Dialect::McEdit ? readCell(listed, blockPlace) : readCell(listed, "Pos"))
        .value_or(Cell(0));
}

Attachment attachmentOf(const Tag& listed, Kind kind, const EntityLayout& layout)
{
    const bool isNested = layout.dialect == Dialect::Sponge3;
    const Tag* const nested = listed.findCompound({"Data"});
    const Tag inner = nested != nullptr ? *nested : Tag();
    Tag entity{.children = isNested ? inner.children : listed.children};
    if (const Tag* const id = listed.find("Id", Type::String)) {
        entity.remove("Id");
        entity.set({Type::String, "id", id->payload});
    }
    Attachment attachment{.kind = kind, .dataVersion = layout.dataVersion};
    if (kind == Kind::BlockEntity) {
        attachment.point = glm::dvec3(cellOfBlockEntity(listed, layout.dialect)) + 0.5;
        attachment.yaw = static_cast<float>(entity.get<std::uint8_t>("Rot", 0)) * degreesPerSkullStep;
        entity.remove("Pos");
    } else {
        attachment.point = positionOf(listed) - glm::dvec3(isNested ? Cell(0) : layout.corner);
        attachment.yaw = static_cast<float>(numberIn(entity, "Rotation", 0));
        attachment.facing = facingOf(entity, layout.dataVersion);
        if (entity.find("Pos", Type::List) == nullptr) {
            entity.set(positionTag(attachment.point + glm::dvec3(layout.corner)));
        }
    }
    if (layout.dialect == Dialect::Indev) {
        entity.remove("Motion"); // Its floats are doubles in any later game.
    }
    attachment.data = Shared(bytesOf(nbt::serialise(entity)));
    return attachment;
}

template <typename Number>
Tag floatsTag(const char* name, glm::vec<3, Number> values)
{
    return listOf(name,
                  {static_cast<float>(values.x), static_cast<float>(values.y), static_cast<float>(values.z)});
}

void makeIndev(Tag& entity, const Attachment& attachment)
{
    if (attachment.kind == Kind::Entity) {
        entity.set(floatsTag("Pos", attachment.point));
        entity.set(floatsTag("Motion", Cell(0)));
    } else {
        const Cell cell = attachment.cells().min;
        entity.set(Tag::number("Pos", cell.x | cell.y << 10 | cell.z << 20));
    }
}

Tag listedTag(const Attachment& attachment, const EntityLayout& layout)
{
    Tag entity = nbt::parse(bytesOf(*attachment.data));
    entity.own();
    if (attachment.kind == Kind::Entity) {
        placeEntity(entity, attachment, layout.corner);
    } else {
        placeBlockEntity(entity, attachment, layout.dialect);
    }
    if (layout.dialect == Dialect::Indev) {
        makeIndev(entity, attachment);
    }
    if (layout.dialect <= Dialect::McEdit) {
        return entity;
    }
    Tag listed = entity;
    rename(listed, "id", "Id");
    if (layout.dialect == Dialect::Sponge3) {
        std::erase_if(listed.children, [](const Tag& tag) { return tag.name != "Id"; });
        entity.name = "Data";
        listed.set(std::move(entity));
    }
    if (attachment.kind == Kind::BlockEntity) {
        setCell(listed, "Pos", attachment.cells().min);
    } else if (layout.dialect == Dialect::Sponge3) {
        listed.set(positionTag(attachment.point));
    }
    return listed;
}

} // namespace

void readEntities(const Tag* list, Kind kind, const EntityLayout& layout, std::vector<Attachment>& out)
{
    if (list != nullptr && list->elementType == Type::Compound) {
        for (const Tag& listed : list->children) {
            if (layout.dialect != Dialect::Indev || listed.text("id") != indevPlayer) {
                out.push_back(attachmentOf(listed, kind, layout));
            }
        }
    }
}

Tag entityList(std::string name, const Attachments& all, Kind kind, const EntityLayout& layout)
{
    checkAttachmentBytes(all);
    Tag list{.type = Type::List, .name = std::move(name), .elementType = Type::Compound};
    for (const Attachment& each : *all) {
        if (each.kind == kind && (each.dataVersion == 0) == (layout.dataVersion == 0)) {
            list.children.push_back(listedTag(each, layout));
        }
    }
    return list;
}

void addIndevPlayers(const Tag* loaded, Cell offset, Tag& list)
{
    for (Tag entity : loaded != nullptr ? loaded->children : std::vector<Tag>()) {
        if (entity.text("id") == indevPlayer) {
            entity.set(floatsTag("Pos", positionOf(entity) + glm::dvec3(offset)));
            list.children.push_back(std::move(entity));
        }
    }
}

Cell entityCorner(const Tag* entities, Cell worldCorner, Size size)
{
    const auto countInside = [&](Cell corner) {
        return std::ranges::count_if(entities->children, [&](const Tag& entity) {
            return CellBox{corner, corner + size}.grown(1).contains(Cell(glm::floor(positionOf(entity))));
        });
    };
    return entities != nullptr && countInside(Cell(0)) > countInside(worldCorner) ? Cell(0) : worldCorner;
}

bool isLegacyEntity(const Attachment& attachment)
{
    return attachment.kind <= Kind::Entity && attachment.dataVersion == 0;
}

bool isModernEntity(const Attachment& attachment)
{
    return attachment.kind <= Kind::Entity && attachment.dataVersion != 0;
}

} // namespace loam
