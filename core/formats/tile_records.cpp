#include "core/formats/tile_records.h"

#include "core/tiles/server_blocks.h"
#include "core/world/size.h"

#include <cmath>

namespace loam {
namespace {

constexpr std::uint8_t noFacing = 255;
constexpr std::size_t attachmentBytes = 50; ///< Apart from its data.

void appendText(std::string& out, std::string_view text)
{
    append(out, static_cast<std::uint32_t>(text.size()));
    out += text;
}

std::string readText(ByteReader& in)
{
    return std::string(textOf(in.take(in.read<std::uint32_t>())));
}

bool isValid(const TileKey& key)
{
    using enum TileKey::Kind;
    const auto isWithin = [&](int lowest, int highest) {
        return key.number >= lowest && key.number <= highest;
    };
    switch (key.kind) {
    case Id:
        return isWithin(0, maxTiles - 1);
    case Server:
        return isWithin(firstServerBlock, lastServerBlock);
    case Legacy:
        return isWithin(0, 0xFFFFF);
    case State:
        return isWithin(0, 0);
    case Voxel:
        return isWithin(0, 0xFFFFFF);
    }
    return false;
}

bool hasLink(const Attachment& attachment)
{
    return attachment.kind == Attachment::Kind::Portal || attachment.kind == Attachment::Kind::Arrival;
}

Attachment readAttachment(ByteReader& in)
{
    const Attachment read{
        .kind = in.read<Attachment::Kind>(),
        .point = {in.read<double>(), in.read<double>(), in.read<double>()},
        .extent = {in.read<std::int32_t>(), in.read<std::int32_t>(), in.read<std::int32_t>()},
        .yaw = in.read<float>()};
    const auto facing = in.read<std::uint8_t>();
    const bool isSane =
        read.kind <= Attachment::Kind::Arrival && std::isfinite(read.yaw) &&
        glm::all(glm::lessThanEqual(glm::abs(read.point), glm::dvec3(2 * Attachment::furthest))) &&
        glm::clamp(read.extent, 1, 1 << 16) == read.extent &&
        (facing == noFacing || facing < allFaces.size());
    if (!isSane) {
        throw Error(ErrorCode::BadTag, "Attachments");
    }
    Attachment attachment = read;
    attachment.facing = facing == noFacing ? std::nullopt : std::optional(allFaces.at(facing));
    attachment.dataVersion = in.read<std::int32_t>();
    attachment.data = Shared(readText(in));
    if (hasLink(attachment)) {
        attachment.link = glm::clamp(
            Cell{in.read<std::int32_t>(), in.read<std::int32_t>(), in.read<std::int32_t>()}, 0, 0xFFFF);
    }
    return attachment;
}

} // namespace

void appendKey(std::string& out, const TileKey& key)
{
    append(out, key.kind);
    append(out, std::int32_t{key.number});
    append(out, std::int32_t{key.dataVersion});
    appendText(out, key.state);
}

TileKey readKey(ByteReader& in)
{
    TileKey key{in.read<TileKey::Kind>(), in.read<std::int32_t>()};
    key.dataVersion = in.read<std::int32_t>();
    key.state = readText(in);
    if (!isValid(key) || key.state.empty() == (key.kind == TileKey::Kind::State)) {
        throw Error(ErrorCode::BadTag, "Tiles");
    }
    return key;
}

std::string attachmentRecords(const Attachments& attachments)
{
    checkAttachmentBytes(attachments);
    std::string out;
    for (const Attachment& each : *attachments) {
        append(out, each.kind);
        for (const double coordinate : {each.point.x, each.point.y, each.point.z}) {
            append(out, coordinate);
        }
        for (const std::int32_t side : {each.extent.x, each.extent.y, each.extent.z}) {
            append(out, side);
        }
        append(out, each.yaw);
        append(out, each.facing ? static_cast<std::uint8_t>(*each.facing) : noFacing);
        append(out, std::int32_t{each.dataVersion});
        appendText(out, *each.data);
        for (int axis = 0; axis < 3 && hasLink(each); ++axis) {
            append(out, std::int32_t{each.link[axis]});
        }
    }
    return out;
}

std::vector<Attachment> readAttachments(Bytes records)
{
    std::vector<Attachment> attachments;
    for (ByteReader in(records); in.remaining() > 0 && attachments.size() <= maxAttachments;) {
        attachments.push_back(readAttachment(in));
    }
    return attachments;
}

void checkAttachmentBytes(const Attachments& attachments)
{
    constexpr std::size_t mostBytes = 100'000'000;
    std::size_t bytes = 0;
    for (const Attachment& each : *attachments) {
        bytes += attachmentBytes + each.data->size();
    }
    if (bytes > mostBytes) {
        throw Error(ErrorCode::TooLarge, mostBytes);
    }
}

} // namespace loam
