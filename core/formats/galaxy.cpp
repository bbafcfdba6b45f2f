// The .lvl of MCSharp and MCGalaxy.

#include "core/formats/format.h"
#include "core/formats/gzip.h"
#include "core/formats/table_builder.h"
#include "core/formats/tile_records.h"
#include "core/tiles/server_blocks.h"
#include "core/tiles/stand_ins.h"

#include <map>

namespace loam {
namespace {

constexpr auto little = std::endian::little;
constexpr std::uint16_t magic = 1874;
constexpr std::size_t oldHeaderBytes = 14;
/// Main ids that stand for a custom id from 0, 256 and 512.
constexpr std::array<int, 3> customMarkers{163, 198, 199};
constexpr int cubeSide = 16;
constexpr int cubeBytes = cubeSide * cubeSide * cubeSide;
constexpr std::uint8_t customSection = 0xBD;
constexpr std::uint8_t physicsSection = 0xFC;
constexpr std::uint8_t zoneSection = 0x51;

/// A section that the file had is written again, even if it is empty.
struct Details {
    std::uint16_t ranks = 0;
    bool hadCustomSection = true;
    bool hadPhysicsSection = false;
    bool hadZoneSection = false;
};

Cell readXzy(ByteReader& in)
{
    Cell cell;
    for (const int axis : {0, 2, 1}) {
        cell[axis] = in.read<std::uint16_t>();
    }
    return cell;
}

bool hasMagic(const Content& content)
{
    return content.bytes().size() >= oldHeaderBytes + 4 &&
           ByteReader(content.bytes(), little).read<std::uint16_t>() == magic;
}

bool recognises(const Content& content)
{
    ByteReader in(content.bytes(), little);
    if (hasMagic(content) || in.remaining() <= oldHeaderBytes) {
        return hasMagic(content);
    }
    return std::ssize(content.bytes()) != volumeOf(gameSize) &&
           CellBox{Cell(0), readXzy(in)}.volume() + oldHeaderBytes == content.bytes().size();
}

std::optional<Size> claimedSize(const Content& head)
{
    ByteReader in(head.bytes().subspan(hasMagic(head) ? 2 : 0), little);
    return hasMagic(head) ? std::optional(readXzy(in)) : std::nullopt;
}

CellBox cubesOf(Size size)
{
    return {Cell(0), (size + cubeSide - 1) / cubeSide};
}

int placeInCube(Cell cell)
{
    return CellBox{Cell(0), Cell(cubeSide)}.indexOf(cell % cubeSide);
}

/// The section may end early.
std::map<int, Bytes> readCustomCubes(ByteReader& in, Size size)
{
    std::map<int, Bytes> cubes;
    for (int cube = 0; cube < cubesOf(size).volume() && in.remaining() > 0; ++cube) {
        if (in.read<std::uint8_t>() == 1) {
            cubes[cube] = in.take(std::min<std::size_t>(cubeBytes, in.remaining()));
        }
    }
    return cubes;
}

void readPhysics(ByteReader& in, Size size, std::vector<Attachment>& out, Origin& origin)
{
    constexpr std::size_t entryBytes = 8;
    const CellBox level{Cell(0), size};
    ByteReader entries(in.take(std::uint64_t{in.read<std::uint32_t>()} * entryBytes), little);
    if (const std::size_t count = entries.remaining() / entryBytes; count > maxAttachments / 2) {
        origin.unsavable.emplace_back(LOAM_TEXT("Core", "the server's pending physics (%1)"), count);
        return;
    }
    while (entries.remaining() > 0) {
        const auto index = entries.read<std::int32_t>();
        const Shared data(std::string(textOf(entries.take(4))));
        if (index >= 0 && index < level.volume()) {
            out.push_back({.kind = Attachment::Kind::PendingPhysics,
                           .point = glm::dvec3(level.cellOf(index)) + 0.5,
                           .data = data});
        }
    }
}

void readZones(ByteReader& in, std::vector<Attachment>& out)
{
    const auto count = in.read<std::int32_t>();
    if (count > nbt::maxTags) {
        throw Error(ErrorCode::TooManyTags, nbt::maxTags);
    }
    for (int zone = 0; zone < count; ++zone) {
        Cell lowest;
        Cell highest;
        for (int axis = 0; axis < 3; ++axis) {
            lowest[axis] = in.read<std::uint16_t>();
            highest[axis] = in.read<std::uint16_t>();
        }
        const Bytes start = in.rest();
        for (auto settings = in.read<std::int32_t>(); settings > 0; --settings) {
            in.take(in.read<std::uint16_t>());
        }
        out.emplace_back(Attachment::zone(CellBox::between(lowest, highest))).data =
            Shared(std::string(textOf(start.first(start.size() - in.remaining()))));
    }
}

/// By a main id, and the byte of its cube.
TileKey keyOf(int id, int custom)
{
    const auto page = static_cast<int>(std::ranges::find(customMarkers, id) - customMarkers.begin());
    if (page == std::ssize(customMarkers)) {
        return TileKey::server(id);
    }
    return page == 0 && custom <= lastStandardId ? TileKey::server(serverCustomBase + custom)
                                                 : TileKey::id(page << 8 | custom);
}

/// The inverse, as id << 8 | byte.
int numberOf(const TileKey& key)
{
    if (key.kind == TileKey::Kind::Server && key.number >= serverCustomBase) {
        return customMarkers[0] << 8 | (key.number - serverCustomBase);
    }
    const bool isCustom = key.kind == TileKey::Kind::Id && key.number > lastStandardId;
    return isCustom ? customMarkers.at(key.number >> 8) << 8 | (key.number & 0xFF) : key.number << 8;
}

bool isCustomMarker(int id)
{
    return std::ranges::count(customMarkers, id) > 0;
}

Level translated(BlockPlanes blocks, Size size, const std::map<int, Bytes>& cubes)
{
    constexpr int piece = 1 << 12;
    TileSet customIds;
    for (const auto& [cube, bytes] : cubes) {
        customIds = customIds | valuesIn(bytes);
    }
    TableBuilder table(customIds);
    std::vector<int> rows(1 << 16, -1);
    const auto customByte = [&](int index) {
        const Cell cell = CellBox{Cell(0), size}.cellOf(index);
        const auto cube = cubes.find(cubesOf(size).indexOf(cell / cubeSide));
        return cube != cubes.end() && placeInCube(cell) < std::ssize(cube->second)
                   ? cube->second[placeInCube(cell)]
                   : 0;
    };
    for (int first = 0; first < volumeOf(size); first += piece) {
        const Bytes ids = blocks.low().subspan(first, std::min(piece, volumeOf(size) - first));
        for (int index = first - 1; const int id : highestOf(ids) > lastStandardId ? ids : Bytes()) {
            if (++index; id > lastStandardId) {
                const int custom = isCustomMarker(id) ? customByte(index) : 0;
                int& row = rows[id << 8 | custom];
                row = row < 0 ? table.rowFor(keyOf(id, custom)) : row;
                blocks.setFresh(index, static_cast<TileId>(row));
            }
        }
    }
    return {size, std::move(blocks), table.finish()};
}

LevelFile read(Content& content)
{
    const bool isOld = !hasMagic(content);
    ByteReader in(content.bytes().subspan(isOld ? 0 : 2), little);
    const Size size = readXzy(in);
    checkSize(size);
    const Spawn spawn{readXzy(in), in.read<std::uint8_t>(), in.read<std::uint8_t>()};
    Details details{.ranks = isOld ? std::uint16_t{0} : in.read<std::uint16_t>()};
    const Bytes blocks = in.take(volumeOf(size));

    ByteReader sections(content.intact ? in.rest().first(0) : in.rest());
    const auto enters = [&](std::uint8_t section) {
        return sections.remaining() > 0 && sections.rest()[0] == section && !sections.take(1).empty();
    };
    details.hadCustomSection = enters(customSection);
    const auto cubes = details.hadCustomSection ? readCustomCubes(sections, size) : std::map<int, Bytes>();
    std::vector<Attachment> attachments;
    details.hadPhysicsSection = enters(physicsSection);
    if (details.hadPhysicsSection) {
        readPhysics(sections, size, attachments, content.origin);
    }
    details.hadZoneSection = enters(zoneSection);
    if (details.hadZoneSection) {
        readZones(sections, attachments);
    }

    if (details.ranks != 0) {
        content.origin.extras.emplace_back(LOAM_TEXT("Core", "the ranks that may visit and build"));
    }
    content.origin.details = details;
    Scene scene{translated(content.takeBlocks(blocks, size), size, cubes),
                {.spawn = spawn, .environment = {.waterLevel = Environment::usualWaterLevel(size.y)}}};
    scene.state.attachments = attachedTo(scene.level, std::move(attachments));
    return content.finish(std::move(scene));
}

TileKey standIn(const Tile& tile, const Origin& /*origin*/)
{
    return tile.key.isIdBelow(idCount) || tile.key.kind == TileKey::Kind::Server
               ? tile.key
               : TileKey::id(nearestId(tile));
}

/// The section of custom ids. Unless it is `always` wanted, it is left out if no cube holds any.
Parts customParts(const Snapshot& blocks, const std::vector<int>& numbers, bool always)
{
    TileSet custom;
    for (std::size_t row = 0; row < numbers.size(); ++row) {
        custom.put(static_cast<TileId>(row), isCustomMarker(numbers[row] >> 8));
    }
    using Cube = TileArray<std::array<std::uint8_t, cubeBytes>>;
    const auto shared = std::make_shared<const std::vector<int>>(numbers);
    Parts parts;
    std::string flags(1, static_cast<char>(customSection));
    Cube scratch;
    cubesOf(blocks.size()).forEachCell([&](Cell cube) {
        const CellBox box{cube * cubeSide, (cube + 1) * cubeSide};
        blocks.read(box, scratch);
        const bool isUsed = containsAny(scratch.span(), cubeBytes, custom);
        flags += isUsed ? '\1' : '\0';
        if (isUsed) {
            parts.push_back(partOf(std::exchange(flags, {})));
            parts.push_back({cubeBytes, [blocks, box, shared](std::span<std::uint8_t> out) {
                                 Cube tiles;
                                 blocks.read(box, tiles);
                                 for (int place = 0; place < cubeBytes; ++place) {
                                     out[place] = static_cast<std::uint8_t>((*shared)[tiles[place]]);
                                 }
                             }});
        }
    });
    if (always || !parts.empty()) {
        parts.push_back(partOf(flags));
    }
    return parts;
}

bool isServerAttachment(const Attachment& attachment)
{
    return attachment.kind == Attachment::Kind::PendingPhysics || attachment.kind == Attachment::Kind::Zone;
}

std::string sectionOf(const SceneCopy& scene, Attachment::Kind kind, bool always)
{
    const std::size_t count = countOf(scene.state.attachments, kind);
    std::string out(1, static_cast<char>(kind == Attachment::Kind::Zone ? zoneSection : physicsSection));
    append(out, static_cast<std::int32_t>(count));
    for (const Attachment& each : *scene.state.attachments) {
        const CellBox cells = each.cells();
        if (each.kind == kind && kind == Attachment::Kind::Zone) {
            for (int axis = 0; axis < 3; ++axis) {
                append(out, static_cast<std::uint16_t>(cells.min[axis]));
                append(out, static_cast<std::uint16_t>(cells.max[axis] - 1));
            }
        } else if (each.kind == kind) {
            append(
                out,
                scene.blocks.grid().cells().indexOf(glm::clamp(cells.min, Cell(0), scene.blocks.size() - 1)),
                little);
        }
        out += each.kind == kind ? *each.data : "";
    }
    return always || count > 0 ? out : "";
}

void write(const SceneCopy& scene, const Sink& sink, const Progress& progress)
{
    const Details details =
        scene.cameFrom(galaxyFormat) ? std::any_cast<Details>(scene.origin->details) : Details();
    checkAttachmentBytes(scene.state.attachments);
    std::string head;
    append(head, magic, little);
    for (const Cell cell : {scene.blocks.size(), glm::max(scene.spawn.cell, 0)}) {
        for (const int axis : {0, 2, 1}) {
            append(head, static_cast<std::uint16_t>(cell[axis]), little);
        }
    }
    append(head, scene.spawn.yaw);
    append(head, scene.spawn.pitch);
    append(head, details.ranks, little);

    const std::vector<int> numbers =
        numbersOf(scene.blocks, [&](const Tile& tile) { return numberOf(standIn(tile, *scene.origin)); });
    const std::string tail = sectionOf(scene, Attachment::Kind::PendingPhysics, details.hadPhysicsSection) +
                             sectionOf(scene, Attachment::Kind::Zone, details.hadZoneSection);
    // The server looks for the later sections only after this one.
    Parts parts = blockParts(scene.blocks, numbers, 8);
    std::ranges::move(customParts(scene.blocks, numbers, details.hadCustomSection || !tail.empty()),
                      std::back_inserter(parts));
    gzip(framed(head, std::move(parts), tail), sink, progress);
}

} // namespace

const Format galaxyFormat{.key = "lvl",
                          .name = LOAM_TEXT("Core", "MCGalaxy"),
                          .extension = ".lvl",
                          .recognises = recognises,
                          .read = read,
                          .write = write,
                          .holds = {.spawn = true, .attachment = isServerAttachment},
                          .standIn = standIn,
                          .claimedSize = claimedSize};

} // namespace loam
