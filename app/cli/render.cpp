#include "app/cli/files.h"
#include "core/base/text.h"
#include "core/formats/png.h"

namespace loam::cli {

void renderCommand(const Options& options)
{
    constexpr std::array<std::string_view, 3> views{"top", "iso", "height"};
    const auto view = static_cast<Picture>(parseChoice(options.view, views));
    refuseToReplaceInput(options, options.output);
    checkOutput(options.output);
    const LevelFile file = loadInput(options);
    const Image atlas = loadTextures(options, file.scene);
    withFile(options.output, [&] {
        savePicture(options.output, file.scene.level, view, atlas, terminalProgress("Drawing"));
    });
}

} // namespace loam::cli
