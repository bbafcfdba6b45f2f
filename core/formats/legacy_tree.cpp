#include "core/formats/legacy_tree.h"

#include "core/edit/attachments.h"

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

constexpr std::array sideNames{"Width", "Height", "Length"};

std::optional<Cell> ifSane(Cell cell)
{
    return glm::clamp(cell, -Attachment::furthest, Attachment::furthest) == cell ? std::optional(cell)
                                                                                 : std::nullopt;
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

std::optional<Cell> readCell(const Tag& tag, const CellNames& names)
{
    const auto at = [&](int axis) { return tag.get<std::int32_t>(names[axis], Attachment::furthest + 1); };
    return ifSane({at(0), at(1), at(2)});
}

std::optional<Cell> readCell(const Tag& tag, std::string_view name)
{
    const Tag* const array = tag.find(name, Type::IntArray);
    ByteReader in(array != nullptr ? array->bytes() : Bytes());
    return in.remaining() == sizeof(Cell)
               ? ifSane({in.read<std::int32_t>(), in.read<std::int32_t>(), in.read<std::int32_t>()})
               : std::nullopt;
}

void setCell(Tag& tag, const CellNames& names, Cell cell)
{
    for (int axis = 0; axis < 3; ++axis) {
        tag.set(Tag::number(names[axis], cell[axis]));
    }
}

void setCell(Tag& tag, const char* name, Cell cell)
{
    std::string bytes;
    for (int axis = 0; axis < 3; ++axis) {
        append(bytes, cell[axis]);
    }
    tag.set({Type::IntArray, name, bytes});
}

} // namespace loam
