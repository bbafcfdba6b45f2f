#include "core/formats/legacy_tree.h"

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

constexpr std::array sideNames{"Width", "Height", "Length"};

bool isEntityList(const Tag& tag)
{
    return tag.type == Type::List && tag.name.ends_with("Entities");
}

bool isWrapper(const Tag& tag)
{
    return tag.type == Type::Compound && (tag.name == "Schematic" || tag.name == "Blocks");
}

} // namespace

std::optional<Size> statedSize(const Tag& tag)
{
    const bool stated = std::ranges::all_of(
        sideNames, [&](const char* name) { return tag.find(name, Type::Short) != nullptr; });
    return stated ? std::optional(requiredSize(tag)) : std::nullopt;
}

Size requiredSize(const Tag& tag)
{
    return {tag.get<std::uint16_t>(sideNames[0]), tag.get<std::uint16_t>(sideNames[1]),
            tag.get<std::uint16_t>(sideNames[2])};
}

void stateSize(Tag& tag, Size size)
{
    for (int axis = 0; axis < 3; ++axis) {
        tag.set(Tag::number(sideNames[axis], static_cast<std::int16_t>(size[axis])));
    }
}

bool holdsEntities(const Tag& tag)
{
    return std::ranges::any_of(tag.children, [](const Tag& child) {
        return isWrapper(child) ? holdsEntities(child) : isEntityList(child) && !child.children.empty();
    });
}

void dropEntities(Tag& tag)
{
    for (Tag& child : tag.children) {
        if (isWrapper(child)) {
            dropEntities(child);
        } else if (isEntityList(child)) {
            child.children.clear();
        } else if (child.name.starts_with("Biome")) {
            child.type = Type::End;
        }
    }
    std::erase_if(tag.children, [](const Tag& child) { return child.type == Type::End; });
}

void checkEntities(const Format& format, const SceneCopy& scene, Losses& losses)
{
    const auto& tree = scene.origin->tree;
    if (scene.cameFrom(format) && scene.isReshaped() && tree && holdsEntities(*tree)) {
        losses.data.emplace_back(LOAM_TEXT("Core", "the entities, and what blocks contain"));
    }
}

void describeSchematic(Content& content, std::int64_t guessed)
{
    Origin& origin = content.origin;
    if (guessed > 0) {
        origin.notes.emplace_back(
            LOAM_TEXT("Core", "the tile was guessed for blocks that Classic does not have (%1)"), guessed);
    }
    if (!origin.nativeCells.empty()) {
        origin.extras.emplace_back(
            LOAM_TEXT("Core", "the exact kind and state of later Minecraft's blocks (%1)"),
            origin.nativeCells.size());
    }
    if (holdsEntities(content.root())) {
        origin.extras.emplace_back(LOAM_TEXT("Core", "the entities, and what blocks contain"));
    }
}

} // namespace loam
