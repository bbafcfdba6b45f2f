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

/// `low` is where the level's lowest corner lies among the placements.
void place(const vox::Placement& placement, const Source& file, const TileMap& tiles, glm::i64vec3 low,
           Size size, std::span<TileId> blocks)
{
    constexpr std::size_t piece = 1 << 16;
    const auto indexOf = [&](Cell voxel) {
        const glm::i64vec3 cell = toLoam(placement(voxel)) - low;
        return (cell.y * size.z + cell.z) * size.x + cell.x;
    };
    const std::int64_t first = indexOf(Cell(0));
    const glm::i64vec3 steps =
        glm::i64vec3(indexOf({1, 0, 0}), indexOf({0, 1, 0}), indexOf({0, 0, 1})) - first;
    const vox::Model model = placement.model;
    for (std::size_t done = 0; done < model.voxelCount; done += piece) {
        const Buffer held = file.take(model.offset + 4 * done, 4 * std::min(piece, model.voxelCount - done));
        for (Bytes voxel = held.bytes(); !voxel.empty(); voxel = voxel.subspan(4)) {
            if (voxel[0] < model.size.x && voxel[1] < model.size.y && voxel[2] < model.size.z) {
                blocks[first + voxel[0] * steps.x + voxel[1] * steps.y + voxel[2] * steps.z] =
                    tiles[voxel[3]];
            }
        }
    }
}

LevelFile read(Content& content)
{
    const Source file = content.whole.value_or(Source::of(content.bytes()));
    const vox::Scene scene = vox::parse(file, content.intact.has_value());
    glm::i64vec3 low(std::numeric_limits<std::int64_t>::max());
    glm::i64vec3 high = -low;
    std::uint64_t voxelCount = 0;
    for (const vox::Placement& placement : scene.placements) {
        for (const Cell corner : {Cell(0), placement.model.size - 1}) {
            low = glm::min(low, toLoam(placement(corner)));
            high = glm::max(high, toLoam(placement(corner)));
        }
        voxelCount += placement.model.voxelCount;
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
        place(placement, file, tiles, low, size, blocks.bytes());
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
    std::vector<std::uint32_t> voxels(tiles.size());
    const glm::uvec3 size = model.size();
    for (std::uint32_t y = 0; y < size.y; ++y) {
        const Cell corner = model.min + Cell(0, y, 0);
        blocks.read({corner, {model.max.x, corner.y + 1, model.max.z}}, tiles);
        std::uint32_t* end = voxels.data();
        for (std::uint32_t z = 0; z < size.z; ++z) {
            const TileId* const row = &tiles[std::size_t{z} * size.x];
            const std::uint32_t place = (size.z - 1 - z) << 8 | y << 16;
            for (std::uint32_t x = 0; x < size.x; ++x) {
                *end = place | x | std::uint32_t{row[x]} << 24;
                end += row[x] != tile::air ? 1 : 0;
            }
        }
        sink({reinterpret_cast<const std::uint8_t*>(voxels.data()),
              reinterpret_cast<const std::uint8_t*>(end)});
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

const Format voxFormat{
    "vox", LOAM_TEXT("Core", "MagicaVoxel"), ".vox", recognises, read, write, {}, nullptr, check, nullptr,
    true};

} // namespace loam
