#pragma once

#include "core/formats/format.h"

#include <functional>
#include <string>
#include <vector>

namespace loam::bench {

inline constexpr Size largeSize{1024, 256, 1024};
/// What the yardstick took on the machine that gave the peers' figures and the targets.
inline constexpr double referenceYardstick = 15.8;

struct Row {
    std::string name;
    std::function<double()>
        measure;       ///< Milliseconds, or MB if the name ends in _mb. Throws if the result is wrong.
    double target = 0; ///< On the reference machine, as is the next. 0 if there is none.
    double game = 0;
    bool needsDisplay = false;
};

using Rows = std::vector<Row>;

void addCoreRows(Rows& rows);
/// Each tool, stage, format and analysis, on the standard level and as large_NAME on the large one.
void addFeatureRows(Rows& rows);
void addDrawingRows(Rows& rows);
/// Launching, how long each feature holds the window's thread, and the editor's memory.
void addWindowRows(Rows& rows);
/// What the row `launch` starts this program again to do.
void showFirstFrame();

/// The median milliseconds of `work`, over at least 5 runs and about half a second. `prepare` runs before
/// each, untimed.
double median(const std::function<void()>& work, const std::function<void()>& prepare = {});
void require(bool isRight, const char* what);

/// Seed 1, unless --recipe or --level names another.
Scene standardScene();
Recipe standardRecipe();
/// Of that recipe, and 1024x256x1024 unless it states another size than the game's.
Scene largeScene();
std::uint32_t checksumOf(const Level& level);

Buffer encode(const Scene& scene, const Format& format);

} // namespace loam::bench
