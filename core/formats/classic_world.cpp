// ClassicWorld (.cw), which is also Loam's own format.

#include "core/formats/classic_world_tree.h"
#include "core/formats/format.h"
#include "core/formats/gzip.h"

namespace loam {
namespace {

bool recognises(const Content& content)
{
    return content.has("BlockArray", nbt::Type::ByteArray);
}

void write(const SceneCopy& scene, const Sink& sink, const Progress& progress)
{
    gzip(nbt::serialise(
             classicWorldTree(scene, scene.cameFrom(classicWorldFormat) ? scene.origin->tree : std::nullopt)),
         sink, progress);
}

} // namespace

const Format classicWorldFormat{.key = "cw",
                                .name = LOAM_TEXT("Core", "ClassicWorld"),
                                .extension = ".cw",
                                .recognises = recognises,
                                .read = readClassicWorld,
                                .write = write,
                                .holds = {.spawn = true,
                                          .names = true,
                                          .environment = wholeEnvironment,
                                          .pasteOrigin = true,
                                          .definitions = true,
                                          .loamData = true,
                                          .attachment = [](const Attachment&) { return true; }},
                                .claimedSize = claimedClassicWorldSize};

} // namespace loam
