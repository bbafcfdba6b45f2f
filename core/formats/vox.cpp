// MagicaVoxel's .vox. Its z is up: Loam's (x, y, z) is its (x, z, -1 - y), since a plain exchange would
// mirror.

#include "core/formats/format.h"
#include "core/formats/vox_scene.h"

#include <glm/geometric.hpp>

#include <limits>

namespace loam {
namespace {

constexpr auto little = std::endian::little;

/// By id. Permanent: a file with exactly this palette is known to hold Loam's ids.
constexpr std::array<std::uint32_t, 66> tileColours{
    0x000000, 0x808286, 0x66A544, 0x7C5939, 0x808080, 0x9B7646, 0x497B32, 0x404146, 0x3978DB, 0x3978DB,
    0xE8731A, 0xE8731A, 0xDBCB97, 0x7C756F, 0x8E8A7D, 0x888484, 0x74757A, 0x9A794C, 0x418631, 0xD5C34B,
    0xC8E0E9, 0xCD3939, 0xDC822D, 0xE2D13A, 0x90D23C, 0x3DBB43, 0x39C58C, 0x42CCD2, 0x60A0DC, 0x686CD8,
    0x813ECD, 0xA650D8, 0xD146CE, 0xDC4A89, 0x36363A, 0x8F8F97, 0xE7E7E7, 0xB0B436, 0x914D33, 0xA68667,
    0xCA5850, 0xE8C03D, 0xD0D3D7, 0xA0A2A5, 0xA0A2A5, 0xB0735E, 0xAD3123, 0x9B7646, 0x69805F, 0x2A1F3E,
    0x808080, 0xA4834D, 0xDDCC98, 0xEEF4FA, 0xF49F3F, 0xE59DB4, 0x3D5D20, 0x5E3E28, 0x283893, 0x287C96,
    0xA3CAF4, 0xCCD6DC, 0x8C451C, 0xDFDCD3, 0x997647, 0x717477};

vox::Palette loamPalette()
{
    vox::Palette palette{};
    for (std::uint32_t id = 1; id < tileSlots; ++id) {
        palette[id] = {
            Properties::unpack(id < tileColours.size() ? tileColours[id] : 0x9600A0 + (id / 2 << 8)), 255};
    }
    return palette;
}

TileId nearestCube(glm::u8vec4 colour)
{
    const TileTable& tiles = *TileTable::standard();
    TileId nearest = tile::rock;
    float least = std::numeric_limits<float>::max();
    for (TileId id = 1; id < TileId{tileColours.size()}; ++id) {
        const glm::vec3 apart = glm::vec3(colour) - glm::vec3(Properties::unpack(tileColours[id]));
        const float distance = glm::dot(apart * apart, glm::vec3(3, 4, 2));
        if (tiles.occluders().contains(id) && tiles[id].solid && distance < least) {
            least = distance;
            nearest = id;
        }
    }
    return nearest;
}

glm::i64vec3 toLoam(glm::i64vec3 point)
{
    return {point.x, point.z, -1 - point.y};
}

bool recognises(const Content& content)
{
    return content.startsWith("VOX ");
}

LevelFile read(Content& content)
{
    const vox::Scene scene = vox::parse(content.bytes(), content.intact.has_value());
    glm::i64vec3 low(std::numeric_limits<std::int64_t>::max());
    glm::i64vec3 high = -low;
    std::uint64_t voxelCount = 0;
    for (const vox::Placement& placement : scene.placements) {
        for (const Cell corner : {Cell(0), placement.model.size - 1}) {
            low = glm::min(low, toLoam(placement(corner)));
            high = glm::max(high, toLoam(placement(corner)));
        }
        voxelCount += placement.model.voxels.size() / 4;
    }
    if (scene.placements.empty()) {
        throw Error(ErrorCode::Damaged, "it shows no model");
    }
    const Size size(glm::min(high - low + std::int64_t{1}, std::int64_t{1} << 30));
    checkSize(size);
    constexpr std::uint64_t freeOverlap = 50'000'000;
    if (voxelCount > freeOverlap + volumeOf(size)) {
        throw Error(ErrorCode::Damaged, "its models overlap without end");
    }

    const bool isOurs = scene.palette == loamPalette();
    const TileMap tiles = tileMapOf(
        [&](TileId colour) { return isOurs || colour == 0 ? colour : nearestCube(scene.palette[colour]); });
    Buffer blocks(volumeOf(size));
    std::ranges::fill(blocks.bytes(), tile::air);
    for (const vox::Placement& placement : scene.placements) {
        for (Bytes voxel = placement.model.voxels; !voxel.empty(); voxel = voxel.subspan(4)) {
            if (const Cell at(voxel[0], voxel[1], voxel[2]);
                CellBox{Cell(0), placement.model.size}.contains(at)) {
                blocks.bytes()[CellBox{Cell(0), size}.indexOf(toLoam(placement(at)) - low)] = tiles[voxel[3]];
            }
        }
    }
    if (!isOurs) {
        content.origin.unsavable.emplace_back(
            LOAM_TEXT("Core", "the file's own colours, materials and separate models"));
    }
    return content.finish({Level(size, std::move(blocks)), {}});
}

std::string integers(std::initializer_list<std::int64_t> values)
{
    std::string out;
    for (const std::int64_t value : values) {
        append(out, static_cast<std::int32_t>(value), little);
    }
    return out;
}

std::string chunk(const char* id, const std::string& content)
{
    return id + integers({std::ssize(content), 0}) + content;
}

/// The level's cells that each model holds.
std::vector<CellBox> modelsOf(Size size)
{
    constexpr int side = vox::longestModelSide;
    std::vector<CellBox> models;
    CellBox{Cell(0), (size + side - 1) / side}.forEachCell(
        [&](Cell at) { models.push_back(CellBox{at * side, (at + 1) * side}.clipped({Cell(0), size})); });
    return models;
}

std::string sceneGraph(const std::vector<CellBox>& models)
{
    std::string group = integers({1, 0, std::ssize(models)});
    std::string nodes;
    for (int index = 0; const CellBox& model : models) {
        const int node = 2 + 2 * index;
        const Size size = model.size();
        const std::string place = std::to_string(model.min.x + size.x / 2) + ' ' +
                                  std::to_string(size.z / 2 - model.max.z) + ' ' +
                                  std::to_string(model.min.y + size.y / 2);
        group += integers({node});
        nodes += chunk("nTRN", integers({node, 0, node + 1, -1, 0, 1, 1, 2}) + "_t" +
                                   integers({std::ssize(place)}) + place);
        nodes += chunk("nSHP", integers({node + 1, 0, 1, index++, 0}));
    }
    return chunk("nTRN", integers({0, 0, 1, -1, -1, 1, 0})) + chunk("nGRP", group) + nodes;
}

std::int64_t voxelsIn(const Snapshot& blocks, const CellBox& box)
{
    return box.volume() - Selection(box).countTiles(blocks)[tile::air];
}

void check(const SceneCopy& scene, Losses& /*losses*/)
{
    constexpr std::int64_t mostVoxels = 500'000'000; // Four bytes each, in a file whose length is an int32.
    if (scene.blocks.grid().cells().volume() > mostVoxels &&
        voxelsIn(scene.blocks, scene.blocks.grid().cells()) > mostVoxels) {
        throw Error(ErrorCode::TooManyVoxels, mostVoxels);
    }
}

void writeVoxels(const Snapshot& blocks, const CellBox& model, const Sink& sink)
{
    std::vector<TileId> tiles(static_cast<std::size_t>(model.size().x) * model.size().z);
    std::vector<glm::u8vec4> voxels(tiles.size());
    for (int y = model.min.y; y < model.max.y; ++y) {
        const CellBox layer{{model.min.x, y, model.min.z}, {model.max.x, y + 1, model.max.z}};
        blocks.read(layer, tiles);
        std::size_t count = 0;
        auto id = tiles.begin();
        layer.forEachCell([&](Cell cell) {
            voxels[count] = {cell.x - model.min.x, model.max.z - 1 - cell.z, y - model.min.y, *id};
            count += *id++ != tile::air ? 1 : 0;
        });
        sink({reinterpret_cast<const std::uint8_t*>(voxels.data()), count * sizeof(glm::u8vec4)});
    }
}

void write(const SceneCopy& scene, const Sink& sink, const Progress& progress)
{
    Losses ignored;
    check(scene, ignored);
    const std::vector<CellBox> models = modelsOf(scene.blocks.size());
    vox::Palette palette = loamPalette();
    std::ranges::rotate(palette, palette.begin() + 1); // Colour c is entry c - 1.
    const std::string tail =
        sceneGraph(models) + chunk("RGBA", {reinterpret_cast<const char*>(palette.data()), sizeof palette});

    std::vector<std::string> heads;
    std::int64_t length = std::ssize(tail);
    for (const CellBox& model : models) {
        const std::int64_t count = voxelsIn(scene.blocks, model);
        heads.push_back(chunk("SIZE", integers({model.size().x, model.size().z, model.size().y})) + "XYZI" +
                        integers({4 + 4 * count, 0, count}));
        length += std::ssize(heads.back()) + 4 * count;
    }
    sink(bytesOf("VOX " + integers({150}) + "MAIN" + integers({0, length})));
    for (std::size_t index = 0; index < models.size(); ++index) {
        report(progress, static_cast<double>(index) / static_cast<double>(models.size()));
        sink(bytesOf(heads[index]));
        writeVoxels(scene.blocks, models[index], sink);
    }
    sink(bytesOf(tail));
}

} // namespace

const Format voxFormat{"vox", LOAM_TEXT("Core", "MagicaVoxel"), ".vox", recognises, read, write, {}, nullptr,
                       check};

} // namespace loam
