#include "core/formats/texture_pack.h"

#include "core/base/error.h"
#include "core/formats/file_io.h"
#include "core/formats/png.h"
#include "core/tiles/standard_tiles.h"
#include "core/tiles/swatches.h"

#include <algorithm>
#include <set>
#include <zip.h>

namespace loam {
namespace {

constexpr int widestAtlas = 4096;
constexpr std::size_t largestPng = 100'000'000;

Buffer terrainIn(const std::filesystem::path& path)
{
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open(path.c_str(), ZIP_RDONLY, nullptr),
                                                                 zip_discard);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(
        archive ? zip_fopen(archive.get(), "terrain.png", ZIP_FL_NOCASE | ZIP_FL_NODIR) : nullptr,
        zip_fclose);
    Buffer png(largestPng);
    const zip_int64_t length = entry ? zip_fread(entry.get(), png.bytes().data(), largestPng) : -1;
    if (length < 0) {
        throw Error(ErrorCode::NoTerrainInPack);
    }
    png.keepOnly(png.bytes().first(length));
    return png;
}

std::set<AtlasCell> cellsOfTiles(int firstId, int lastId)
{
    std::set<AtlasCell> cells;
    for (int id = firstId; id <= lastId; ++id) {
        cells.insert(standardTile(id).textures.begin(), standardTile(id).textures.end());
    }
    return cells;
}

void copyCell(const Image& from, AtlasCell cell, Image& to)
{
    const Image image = cellImage(from, cell);
    const int side = to.width / atlasColumns;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            to.at(cell % atlasColumns * side + x, cell / atlasColumns * side + y) =
                image.at(x * image.width / side, y * image.width / side);
        }
    }
}

/// Any other cell that is clear is so on purpose.
void fillGaps(Image& atlas, const Image& own)
{
    const int given = cellsIn(atlas);
    std::set<AtlasCell> gaps = cellsOfTiles(lastClassicId + 1, lastStandardId);
    std::erase_if(gaps, [classic = cellsOfTiles(tile::rock, lastClassicId)](AtlasCell cell) {
        return classic.contains(cell);
    });
    const auto isClear = [&](AtlasCell cell) {
        return cell >= given ||
               std::ranges::all_of(cellImage(atlas, cell).pixels, [](Colour pixel) { return pixel.a == 0; });
    };
    if (!std::ranges::all_of(gaps, isClear)) {
        gaps.clear();
    }
    for (int cell = given; cell < cellsIn(own); ++cell) {
        gaps.insert(static_cast<AtlasCell>(cell));
    }
    atlas.height = std::max(given, cellsIn(own)) / atlasColumns * (atlas.width / atlasColumns);
    atlas.pixels.resize(static_cast<std::size_t>(atlas.width) * atlas.height);
    for (const AtlasCell cell : gaps) {
        copyCell(own, cell, atlas);
    }
}

} // namespace

Image loadAtlas(const std::filesystem::path& path, const Image& own, const Progress& progress)
{
    const Source file = openFile(path);
    const Buffer png = textOf(file.take(0, 2).bytes()) == "PK" ? terrainIn(path) : file.take(0, largestPng);
    report(progress, 0.3);
    Image atlas = decodePng(png.bytes());
    if (atlas.width % atlasColumns != 0 || atlas.width > widestAtlas) {
        throw Error(ErrorCode::BadAtlas, atlas.width, widestAtlas);
    }
    report(progress, 0.9);
    fillGaps(atlas, own);
    return atlas;
}

std::optional<std::filesystem::path> packBeside(const std::filesystem::path& level, std::string_view name)
{
    // A level may come from anyone, so it cannot name another folder.
    const std::filesystem::path pack = level.parent_path() / std::filesystem::path(name).filename();
    std::error_code missing;
    return std::filesystem::is_regular_file(pack, missing) ? std::optional(pack) : std::nullopt;
}

} // namespace loam
