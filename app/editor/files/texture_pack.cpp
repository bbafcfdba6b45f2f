#include "app/editor/files/texture_pack.h"

#include "core/formats/byte_io.h"
#include "core/formats/png.h"
#include "resources/textures.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"

#include <QFileDialog>

#include <zip.h>

namespace loam {
namespace {

struct Textures {
    Q_DECLARE_TR_FUNCTIONS(Textures)
};

constexpr int widestAtlas = 4096;
constexpr std::size_t largestPng = 100'000'000;

Buffer terrainIn(const QString& path)
{
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open(toPath(path).c_str(), ZIP_RDONLY, nullptr), zip_discard);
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

/// Packs older than CPE leave its cells empty, and none has Loam's placeholder.
void fillGaps(Image& atlas)
{
    const Image& own = standardAtlas();
    const int side = atlas.width / 16;
    for (int cell = 0; cell < 256; ++cell) {
        const CellBox pixels =
            CellBox{Cell(0), {side, 1, side}}.moved({cell % 16 * side, 0, cell / 16 * side});
        bool isEmpty = true;
        pixels.forEachCell([&](Cell at) { isEmpty = isEmpty && atlas.at(at.x, at.z).a == 0; });
        if (isEmpty || cell == placeholderTexture) {
            pixels.forEachCell([&](Cell at) {
                atlas.at(at.x, at.z) = own.at(at.x * own.width / atlas.width, at.z * own.width / atlas.width);
            });
        }
    }
}

Image loadAtlas(const QString& path)
{
    const Buffer file = readFile(toPath(path));
    Image atlas =
        textOf(file.bytes()).starts_with("PK") ? decodePng(terrainIn(path).bytes()) : decodePng(file.bytes());
    if (atlas.width % 16 != 0 || atlas.width > widestAtlas) {
        throw Error(ErrorCode::BadAtlas, atlas.width, widestAtlas);
    }
    atlas.height = atlas.width; // Some packs have more rows than 16, or fewer.
    atlas.pixels.resize(static_cast<std::size_t>(atlas.width) * atlas.width, Colour(0));
    fillGaps(atlas);
    return atlas;
}

} // namespace

void useTextures(Workbench& bench, const QString& path)
{
    reportingErrors(Textures::tr("The textures in “%1” could not be loaded.").arg(path), [&] {
        auto atlas = computeAsTask(Textures::tr("Loading the textures"), [&](const Progress&) {
            return path.isEmpty() ? standardAtlas() : loadAtlas(path);
        });
        if (atlas) {
            bench.user.atlas.set(std::make_shared<const Image>(std::move(*atlas)));
            bench.user.preferences.set(&Preferences::textures, path);
        }
        return true;
    });
}

void chooseTextures(QWidget& parent, Workbench& bench, const QString& folder)
{
    const QString path =
        QFileDialog::getOpenFileName(&parent, Textures::tr("Load Textures"), folder,
                                     Textures::tr("terrain.png, or a texture pack") + " (*.png *.zip)");
    if (!path.isEmpty()) {
        useTextures(bench, path);
    }
}

} // namespace loam
