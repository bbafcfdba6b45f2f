#include "app/cli/files.h"
#include "core/formats/web_page.h"
#include "resources/installed.h"
#include "resources/textures.h"

namespace loam::cli {

void exportWebCommand(const Options& options)
{
    refuseToReplaceInput(options, options.output);
    checkOutput(options.output);
    const WebPlayer player = withFile(options.output, [] { return WebPlayer::in(installedFolder()); });
    const LevelFile file = loadInput(options);
    const Image atlas = loadTextures(options, file.scene);
    withFile(options.input, [&] { checkWebSize(file.scene.level.size()); });
    withFile(options.output, [&] {
        writeFile(options.output, [&](const Sink& sink) {
            writeWebPage({file.scene, file.origin}, player, atlas, zombieSkin(), sink,
                         terminalProgress("Writing"));
        });
    });
}

} // namespace loam::cli
