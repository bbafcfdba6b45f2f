#pragma once

#include "core/formats/format.h"
#include "core/world/size.h"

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
/// Launching, each feature through the window, and the editor's memory.
void addWindowRows(Rows& rows);
/// How long each feature holds the window's thread.
void addHeldRows(Rows& rows);
/// Each command of loam-cli as a new process, and its memory.
void addCliRows(Rows& rows);
/// What the row `launch` starts this program again to do.
void showFirstFrame();

/// The median milliseconds of `work`, over at least 5 runs and about half a second. `prepare` runs before
/// each, untimed.
double median(const std::function<void()>& work, const std::function<void()>& prepare = {});
void require(bool isRight, const char* what);

/// Seed 1, unless --recipe or --level names another.
Scene standardScene();
Recipe standardRecipe();
/// The same, but generated at 1024x256x1024 unless the recipe states another size than the game's.
Scene largeScene();

using MakeScene = Scene (*)();

struct Scale {
    const char* prefix; ///< Of its rows' names.
    MakeScene make;
    Size size;
};

inline constexpr std::array scales{Scale{"", standardScene, gameSize},
                                   Scale{"large_", largeScene, largeSize}};

/// By name. %1 is a cell, and %2 the corners of a box.
const std::map<std::string, std::string>& stepPatterns();

struct StepTrial {
    std::string setup; ///< Selects and copies the box.
    std::string script;
};

/// The same cells on any level, around the ground in its middle: a tool's cost must not follow the volume.
StepTrial stepTrial(const Level& level, const std::string& pattern);
std::vector<const Format*> formatsOfAnySize();

std::uint32_t checksumOf(const Level& level);

Buffer encode(const Scene& scene, const Format& format);

} // namespace loam::bench
