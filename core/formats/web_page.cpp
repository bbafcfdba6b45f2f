#include "core/formats/web_page.h"

#include "core/formats/classic_world_tree.h"
#include "core/formats/gzip.h"

#include <nettle/base64.h>

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

constexpr std::string_view placeForData = "<!-- data -->";

Tag imageTag(std::string name, const Image& image)
{
    const Bytes pixels(reinterpret_cast<const std::uint8_t*>(image.pixels.data()),
                       std::span(image.pixels).size_bytes());
    return {.name = std::move(name),
            .children = {Tag::number("Width", image.width), {Type::ByteArray, "Pixels", pixels}}};
}

Tag pageTree(SceneCopy scene, const Image& atlas, const Image& skin)
{
    scene.state.attachments = {}; // Play needs none, and what signs say or chests hold may be private.
    scene.state.pasteOrigin.reset();
    scene.state.blockProperties = {};
    scene.state.environment.textureAddress.clear();
    scene.state.environment.textureFile.clear();
    Tag root = classicWorldTree(scene, std::nullopt);
    Tag& metadata = root.compound("Metadata");
    metadata.compound("Loam").remove("Recipe");
    metadata.compound("Loam").remove("HandWork");
    root.set({.name = "Page", .children = {imageTag("Atlas", atlas), imageTag("Skin", skin)}});
    return root;
}

void writeData(const std::string& id, Bytes bytes, const Sink& sink)
{
    std::string text(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0');
    base64_encode_raw(text.data(), bytes.size(), bytes.data());
    sink(bytesOf(R"(<script type="application/gzip" id=")" + id + R"(">)"));
    sink(bytesOf(text));
    sink(bytesOf("</script>\n"));
}

} // namespace

WebPlayer WebPlayer::in(const std::filesystem::path& folder)
{
    if (std::error_code unknown; !std::filesystem::exists(folder / "player.html", unknown)) {
        throw Error(ErrorCode::NoWebPlayer);
    }
    return {readFile(folder / "player.html"), readFile(folder / "player.wasm.gz")};
}

void checkWebSize(Size size)
{
    if (volumeOf(size) > maxWebVolume) {
        throw Error(ErrorCode::TooLargeForWeb, sizeText(size), maxWebVolume);
    }
}

void writeWebPage(const SceneCopy& scene, const WebPlayer& player, const Image& atlas, const Image& skin,
                  const Sink& sink, const Progress& progress)
{
    checkWebSize(scene.blocks.size());
    const std::string_view page = textOf(player.page.bytes());
    const std::size_t place = page.find(placeForData);
    if (place == std::string_view::npos) {
        throw Error(ErrorCode::NoWebPlayer);
    }
    std::string level;
    gzip(
        nbt::serialise(pageTree(scene, atlas, skin)), [&](Bytes bytes) { level += textOf(bytes); }, progress);
    sink(bytesOf(page.substr(0, place)));
    writeData("module", player.module.bytes(), sink);
    writeData("level", bytesOf(level), sink);
    sink(bytesOf(page.substr(place + placeForData.size())));
}

} // namespace loam
