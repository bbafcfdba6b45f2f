#include "app/cli/files.h"
#include "core/formats/definition_list.h"

namespace loam::cli {

void exportBlocksCommand(const Options& options)
{
    refuseToReplaceInput(options, options.output);
    const std::string list = definitionListText(loadInput(options).scene.level.tiles().definitions());
    withFile(options.output,
             [&] { writeFile(options.output, [&](const Sink& sink) { sink(bytesOf(list)); }); });
}

} // namespace loam::cli
