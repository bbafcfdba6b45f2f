#pragma once

#include "core/base/image.h"
#include "core/formats/file_io.h"
#include "core/formats/origin.h"

namespace loam {

/// A browser holds the level several times over while it loads or saves it, within 2 GB.
inline constexpr int maxWebVolume = 1 << 27;

/// What `./dev build` makes of app/web.
struct WebPlayer {
    Buffer page;   ///< HTML with a place for the data.
    Buffer module; ///< WebAssembly, gzipped.

    /// Throws if it has not been built.
    static WebPlayer in(const std::filesystem::path& folder);
};

/// Throws if a browser could not hold the level.
void checkWebSize(Size size);

/// One HTML file that plays the scene. The level travels as a .cw file that holds only what play needs, and
/// the two textures under `Page`. So its name and author never become markup.
void writeWebPage(const SceneCopy& scene, const WebPlayer& player, const Image& atlas, const Image& skin,
                  const Sink& sink, const Progress& progress = {});

} // namespace loam
