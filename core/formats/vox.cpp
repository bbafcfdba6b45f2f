// MagicaVoxel's .vox. Its z is up: Loam's (x, y, z) is its (x, z, -1 - y), since a plain exchange would
// mirror.

#include "core/formats/format.h"
#include "core/formats/table_builder.h"
#include "core/formats/vox_palette.h"

#include <limits>

namespace loam {
namespace {

constexpr auto little = std::endian::little;

/// Gives a colour its row when it is first met, so that the unused ones take none.
class ColourRows {
public:
    explicit ColourRows(const vox::Palette& palette) : m_keys(vox::keysOf(palette)) { m_rows.fill(-1); }

    TileId operator[](std::uint8_t colour)
    {
        if (m_rows[colour] < 0) {
            m_rows[colour] = table.rowFor(m_keys[colour]);
        }
        return static_cast<TileId>(m_rows[colour]);
    }

    TableBuilder table;

private:
    std::vector<TileKey> m_keys;
    std::array<int, narrowTiles> m_rows{};
};

glm::i64vec3 toLoam(glm::i64vec3 point)
{
    return {point.x, point.z, -1 - point.y};
}

bool recognises(const Content& content)
{
    return content.startsWith("VOX ");
}

/// `low` is where the level's lowest corner lies among the placements.
void place(const vox::Placement& placement, const Source& file, ColourRows& rows, glm::i64vec3 low, Size size,
           BlockPlanes& blocks)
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
                blocks.set(
                    static_cast<int>(first + voxel[0] * steps.x + voxel[1] * steps.y + voxel[2] * steps.z),
                    rows[voxel[3]]);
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

    ColourRows rows(scene.palette);
    BlockPlanes blocks(Buffer(volumeOf(size)));
    std::ranges::fill(blocks.low(), tile::air);
    for (const vox::Placement& placement : scene.placements) {
        place(placement, file, rows, low, size, blocks);
    }
    if (vox::keysOf(scene.palette)[tile::rock].kind != TileKey::Kind::Id) {
        content.origin.unsavable.emplace_back(
            LOAM_TEXT("Core", "the file's materials, unused colours and separate models"));
    }
    return content.finish({Level(size, std::move(blocks), rows.table.finish()), {}});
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

std::int64_t voxelsIn(const Snapshot& blocks, const CellBox& box, const std::vector<int>& colours)
{
    const TileCounts counts = Selection(box).countTiles(blocks);
    std::int64_t voxels = 0;
    for (std::size_t row = 0; row < counts.size(); ++row) {
        voxels += colours[row] != 0 ? counts[row] : 0;
    }
    return voxels;
}

void checkVoxelCount(const Snapshot& blocks, const std::vector<int>& colours)
{
    constexpr std::int64_t mostVoxels = 500'000'000; // Four bytes each, in a file whose length is an int32.
    if (blocks.grid().cells().volume() > mostVoxels &&
        voxelsIn(blocks, blocks.grid().cells(), colours) > mostVoxels) {
        throw Error(ErrorCode::TooManyVoxels, mostVoxels);
    }
}

void check(const SceneCopy& scene, Losses& losses)
{
    const vox::Colouring colouring(scene.blocks);
    checkVoxelCount(scene.blocks, colouring.numbers);
    if (colouring.crowdedOut > 0) {
        losses.blocks.emplace_back(
            LOAM_TEXT("Core", "the palette is full, so some tiles take a similar colour (blocks: %1)"),
            colouring.crowdedOut);
    }
}

void writeVoxels(const Snapshot& blocks, const CellBox& model, const std::vector<int>& colours,
                 const Sink& sink)
{
    TileVector tiles{std::vector<std::uint8_t>(static_cast<std::size_t>(model.size().x) * model.size().z)};
    std::vector<std::uint32_t> voxels(tiles.low.size());
    const glm::uvec3 size = model.size();
    for (std::uint32_t y = 0; y < size.y; ++y) {
        const Cell corner = model.min + Cell(0, y, 0);
        blocks.read({corner, {model.max.x, corner.y + 1, model.max.z}}, tiles);
        std::uint32_t* end = voxels.data();
        for (std::uint32_t z = 0; z < size.z; ++z) {
            const TileSpan row = tiles.span() + std::ptrdiff_t{z} * size.x;
            const std::uint32_t place = (size.z - 1 - z) << 8 | y << 16;
            for (std::uint32_t x = 0; x < size.x; ++x) {
                const std::uint32_t colour = colours[row[x]];
                *end = place | x | colour << 24;
                end += colour != 0 ? 1 : 0;
            }
        }
        sink({reinterpret_cast<const std::uint8_t*>(voxels.data()),
              reinterpret_cast<const std::uint8_t*>(end)});
    }
}

void write(const SceneCopy& scene, const Sink& sink, const Progress& progress)
{
    const vox::Colouring colouring(scene.blocks);
    checkVoxelCount(scene.blocks, colouring.numbers);
    const std::vector<CellBox> models = modelsOf(scene.blocks.size());
    vox::Palette palette = colouring.palette;
    std::ranges::rotate(palette, palette.begin() + 1); // Colour c is entry c - 1.
    const std::string tail =
        sceneGraph(models) + chunk("RGBA", {reinterpret_cast<const char*>(palette.data()), sizeof palette});

    std::vector<std::string> heads;
    std::int64_t length = std::ssize(tail);
    for (const CellBox& model : models) {
        const std::int64_t count = voxelsIn(scene.blocks, model, colouring.numbers);
        heads.push_back(chunk("SIZE", integers({model.size().x, model.size().z, model.size().y})) + "XYZI" +
                        integers({4 + 4 * count, 0, count}));
        length += std::ssize(heads.back()) + 4 * count;
    }
    sink(bytesOf("VOX " + integers({150}) + "MAIN" + integers({0, length})));
    for (std::size_t index = 0; index < models.size(); ++index) {
        report(progress, static_cast<double>(index) / static_cast<double>(models.size()));
        sink(bytesOf(heads[index]));
        writeVoxels(scene.blocks, models[index], colouring.numbers, sink);
    }
    sink(bytesOf(tail));
}

} // namespace

const Format voxFormat{.key = "vox",
                       .name = LOAM_TEXT("Core", "MagicaVoxel"),
                       .extension = ".vox",
                       .recognises = recognises,
                       .read = read,
                       .write = write,
                       .standIn = [](const Tile& tile, const Origin&) { return vox::keyFor(tile); },
                       .check = check,
                       .readsInPieces = true};

} // namespace loam
