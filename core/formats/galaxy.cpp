// The .lvl of MCSharp and MCGalaxy. Server blocks (doors, portals) are shown as the tiles that they look
// like.

#include "core/formats/format.h"
#include "core/formats/gzip.h"

#include <map>

namespace loam {
namespace {

constexpr auto little = std::endian::little;
constexpr std::uint16_t magic = 1874;
constexpr std::size_t oldHeaderBytes = 14;
constexpr TileId lastPlainTile = 65;
/// Main ids that stand for a custom id from 0, 256 and 512.
constexpr std::array<TileId, 3> customMarkers{163, 198, 199};
constexpr int cubeSide = 16;
constexpr int cubeBytes = cubeSide * cubeSide * cubeSide;
constexpr std::uint8_t customSection = 0xBD;
constexpr std::uint8_t physicsSection = 0xFC;
constexpr std::uint8_t zoneSection = 0x51;

/// By id, from 66.
constexpr std::array<TileId, 190> serverLooks{
    0,  0,  0,  0,  39, 36, 36, 10, 46, 21, 22, 22, 22, 22, 4,  0,  22, 21, 0,  22, 23, 24, 22, 26,
    27, 28, 30, 31, 32, 33, 34, 35, 36, 22, 20, 49, 45, 1,  4,  0,  9,  11, 4,  19, 5,  17, 10, 49,
    20, 1,  18, 12, 5,  25, 46, 44, 17, 49, 20, 1,  18, 12, 5,  25, 36, 34, 0,  9,  11, 46, 44, 0,
    9,  11, 8,  10, 22, 27, 22, 8,  10, 28, 17, 49, 20, 1,  18, 12, 5,  25, 46, 44, 11, 9,  0,  9,
    11, 22, 0,  0,  9,  11, 0,  0,  0,  0,  0,  0,  0,  28, 22, 21, 11, 0,  0,  0,  46, 46, 10, 10,
    46, 20, 41, 42, 11, 9,  0,  8,  10, 10, 8,  0,  22, 22, 0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
    0,  21, 10, 0,  0,  0,  0,  0,  22, 22, 42, 3,  2,  29, 47, 0,  0,  0,  0,  0,  27, 46, 48, 24,
    22, 36, 34, 8,  10, 21, 29, 22, 10, 22, 22, 41, 19, 35, 21, 29, 49, 34, 16, 41, 0,  22};

struct Zone {
    std::array<int, 6> limits; ///< The lowest and highest x, then y, then z.
    std::string settings;
};

struct Details {
    std::uint16_t ranks = 0;
    bool hadCustomSection = false;
    std::string physics; ///< The whole section.
    std::optional<std::vector<Zone>> zones;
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

std::vector<Zone> readZones(ByteReader& in)
{
    std::vector<Zone> zones;
    for (auto left = in.read<std::int32_t>(); left > 0; --left) {
        if (zones.size() >= nbt::maxTags) {
            throw Error(ErrorCode::TooManyTags, nbt::maxTags);
        }
        Zone& zone = zones.emplace_back();
        std::ranges::generate(zone.limits, [&] { return in.read<std::uint16_t>(); });
        const Bytes start = in.rest();
        for (auto settings = in.read<std::int32_t>(); settings > 0; --settings) {
            in.take(in.read<std::uint16_t>());
        }
        zone.settings = textOf(start.first(start.size() - in.remaining()));
    }
    return zones;
}

void translateIds(std::span<TileId> blocks, Size size, const std::map<int, Bytes>& cubes, Origin& origin)
{
    for (int index = 0; index < std::ssize(blocks); ++index) {
        TileId& id = blocks[index];
        if (id <= lastPlainTile) {
            continue;
        }
        const auto page = static_cast<int>(std::ranges::find(customMarkers, id) - customMarkers.begin());
        if (page == std::ssize(customMarkers)) {
            keep(origin.nativeCells, index, id, serverLooks[id - lastPlainTile - 1]);
            id = serverLooks[id - lastPlainTile - 1];
            continue;
        }
        const Cell cell = CellBox{Cell(0), size}.cellOf(index);
        const auto cube = cubes.find(cubesOf(size).indexOf(cell / cubeSide));
        const TileId low = cube != cubes.end() && placeInCube(cell) < std::ssize(cube->second)
                               ? cube->second[placeInCube(cell)]
                               : 0;
        if (page > 0) {
            keep(origin.wideCells, index, page << 8 | low, wideStandIn);
        } else if (low <= lastPlainTile) {
            keep(origin.nativeCells, index, id, low);
        }
        id = page > 0 ? wideStandIn : low;
    }
}

void describe(const Details& details, Origin& origin)
{
    if (!origin.nativeCells.empty()) {
        origin.extras.emplace_back(LOAM_TEXT("Core", "the behaviour of server blocks (%1)"),
                                   origin.nativeCells.size());
    }
    if (details.zones && !details.zones->empty()) {
        origin.extras.emplace_back(LOAM_TEXT("Core", "the zones (%1)"), details.zones->size());
    }
    if (details.ranks != 0) {
        origin.extras.emplace_back(LOAM_TEXT("Core", "the ranks that may visit and build"));
    }
    origin.details = details;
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
    if (const Bytes start = sections.rest(); enters(physicsSection)) {
        sections.take(std::uint64_t{sections.read<std::uint32_t>()} * 8);
        details.physics = textOf(start.first(start.size() - sections.remaining()));
    }
    if (enters(zoneSection)) {
        details.zones = readZones(sections);
    }

    translateIds(content.blocksAt(blocks, size), size, cubes, content.origin);
    describe(details, content.origin);
    return content.finish({content.takeLevel(blocks, size), {.spawn = spawn}});
}

/// The section of custom ids. Unless it is `always` wanted, it is left out if no cube holds any.
Parts customParts(const SceneCopy& scene, const KeptCells& special, bool always)
{
    const CellBox level = scene.blocks.grid().cells();
    const CellBox cubes = cubesOf(level.size());
    TileSet custom;
    for (int id = lastPlainTile + 1; id < tileSlots; ++id) {
        custom.add(static_cast<TileId>(id));
    }
    std::multimap<int, std::pair<int, TileId>> overrides;
    for (const KeptCell& kept : special) {
        if (kept.stored > 255 || kept.stored == customMarkers[0]) {
            const Cell cell = level.cellOf(kept.index);
            overrides.emplace(cubes.indexOf(cell / cubeSide),
                              std::pair(placeInCube(cell),
                                        static_cast<TileId>(kept.stored > 255 ? kept.stored : kept.shown)));
        }
    }

    const auto fillCube = [custom, overrides, blocks = scene.blocks, cubes](Cell cube,
                                                                            std::span<TileId> out) {
        blocks.read({cube * cubeSide, (cube + 1) * cubeSide}, out);
        auto [entry, end] = overrides.equal_range(cubes.indexOf(cube));
        if (entry == end && !containsAny(out, custom)) {
            return false;
        }
        std::ranges::replace_if(out, [](TileId id) { return id <= lastPlainTile; }, 0);
        for (; entry != end; ++entry) {
            out[entry->second.first] = entry->second.second;
        }
        return true;
    };
    const auto shared = std::make_shared<const decltype(fillCube)>(fillCube);
    Parts parts;
    std::string flags(1, static_cast<char>(customSection));
    std::array<TileId, cubeBytes> scratch{};
    cubes.forEachCell([&](Cell cube) {
        const bool isUsed = fillCube(cube, scratch);
        flags += isUsed ? '\1' : '\0';
        if (isUsed) {
            parts.push_back(partOf(std::exchange(flags, {})));
            parts.push_back({cubeBytes, [shared, cube](std::span<TileId> out) { (*shared)(cube, out); }});
        }
    });
    if (always || !parts.empty()) {
        parts.push_back(partOf(flags));
    }
    return parts;
}

std::string zoneBytes(const std::vector<Zone>& zones, const SceneCopy& scene)
{
    std::string out(1, static_cast<char>(zoneSection));
    append(out, static_cast<std::int32_t>(zones.size()));
    for (const Zone& zone : zones) {
        for (int at = 0; const int limit : zone.limits) {
            const int axis = at++ / 2;
            const int moved =
                std::clamp(limit + scene.state.fileOrigin[axis], 0, scene.blocks.size()[axis] - 1);
            append(out, static_cast<std::uint16_t>(scene.isReshaped() ? moved : limit));
        }
        out += zone.settings;
    }
    return out;
}

Details detailsOf(const SceneCopy& scene)
{
    return scene.cameFrom(galaxyFormat) ? std::any_cast<Details>(scene.origin->details)
                                        : Details{.hadCustomSection = true};
}

void write(const SceneCopy& scene, const Sink& sink, const Progress& progress)
{
    const Details details = detailsOf(scene);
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

    KeptCells special;
    std::ranges::merge(scene.nativeCells(galaxyFormat), scene.wideCells(), std::back_inserter(special), {},
                       &KeptCell::index, &KeptCell::index);
    Parts parts = blockParts(
        scene.blocks,
        translating(tileMapOf([](TileId id) { return id > lastPlainTile ? customMarkers[0] : id; }), special,
                    [](int stored) {
                        return stored > 255 ? customMarkers[std::min(stored >> 8, 2)]
                                            : static_cast<TileId>(stored);
                    }));
    std::ranges::move(customParts(scene, special, details.hadCustomSection), std::back_inserter(parts));
    gzip(framed(head, std::move(parts),
                (scene.isReshaped() ? "" : details.physics) +
                    (details.zones ? zoneBytes(*details.zones, scene) : "")),
         sink, progress);
}

void check(const SceneCopy& scene, Losses& losses)
{
    constexpr unsigned highestCustomId = 767;
    if (const auto count = std::ranges::count_if(
            scene.wideCells(), [](const KeptCell& cell) { return cell.stored > highestCustomId; });
        count > 0) {
        losses.blocks.emplace_back(LOAM_TEXT("Core", "ids above 767 are lost (blocks: %1)"), count);
    }
    if (scene.isReshaped() && !detailsOf(scene).physics.empty()) {
        losses.data.emplace_back(LOAM_TEXT("Core", "the server's pending physics"));
    }
}

} // namespace

const Format galaxyFormat{"lvl", LOAM_TEXT("Core", "MCGalaxy"),    ".lvl",  recognises, read,
                          write, {.spawn = true, .wideIds = true}, nullptr, check,      claimedSize};

} // namespace loam
