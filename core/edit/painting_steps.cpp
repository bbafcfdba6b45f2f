#include "core/edit/mask_text.h"
#include "core/edit/painting_operations.h"
#include "core/edit/selection_operations.h"
#include "core/edit/step_rows.h"

namespace loam {
namespace {

Script brush(Arguments& in)
{
    const Cell centre = in.cell();
    Brush tool{in.choice<Brush::Tip>({"sphere", "cube", "cylinder", "disc"}),
               in.number("RADIUS", 0, Brush::maxRadius)};
    const auto mode = in.choice<PaintMode>({"add", "erase", "recolour", "surface"});
    const TypedPattern typed = mode == PaintMode::Erase ? TypedPattern() : in.pattern();
    tool.softness = in.option("soft") ? in.number("PERCENT", 0, 100) : 0;
    return performing(
        typed, [=](const Pattern& pattern) { return op::Dab{PaintBrush{tool, mode, pattern}, centre}; });
}

template <Shape Kind>
Script shape(Arguments& in)
{
    const Cell from = in.cell();
    const Cell to = in.cell();
    const TypedPattern typed = in.pattern();
    const bool hollow = Kind != Shape::Line && Kind != Shape::Walls && in.option("hollow");
    return performing(typed,
                      [=](const Pattern& pattern) { return op::DrawShape{Kind, from, to, pattern, hollow}; });
}

Script flood(Arguments& in)
{
    const Cell start = in.cell();
    const TypedPattern typed = in.pattern();
    const int reach = in.number("REACH", 0, maxSide, Flood().reach);
    const bool downward = in.option("down");
    return performing(typed,
                      [=](const Pattern& pattern) { return op::FloodFill{start, pattern, reach, downward}; });
}

Script scatter(Arguments& in)
{
    const TypedPattern typed = in.pattern();
    Scatter how{.percent = in.number("PERCENT", 1, 100),
                .seed = in.number("SEED", 0, Arguments::maxCoordinate, 0)};
    how.survivorsOnly = !in.option("anywhere");
    return performing(typed, [=](const Pattern& pattern) { return op::ScatterOver{pattern, how}; });
}

Script sculpt(Arguments& in)
{
    SculptBrush tool{.mode =
                         in.choice<SculptBrush::Mode>({"raise", "lower", "smooth", "flatten", "roughen"})};
    const Cell centre = in.cell();
    tool.radius = in.number("RADIUS", 0, Brush::maxRadius);
    tool.strength = in.number("STRENGTH", 1, 100, tool.strength);
    tool.falloff = in.number("FALLOFF", 0, 100, tool.falloff);
    return performing(op::Dab{tool, centre});
}

Script mask(Arguments& in)
{
    return [wanted = parseMask(in)](StepContext& context) { context.workspace.mask = wanted; };
}

Script mirror(Arguments& in)
{
    return [axes = in.choice({"off", "x", "z", "xz"})](StepContext& context) {
        context.workspace.mirror = {axes % 2 == 1, axes >= 2};
    };
}

} // namespace

std::vector<Step> paintingSteps()
{
    constexpr auto filledShape = "X,Y,Z X,Y,Z TILES [hollow]";
    return {
        {"brush", "X,Y,Z sphere|cube|cylinder|disc RADIUS add|erase|recolour|surface [TILES] [soft PERCENT]",
         LOAM_TEXT("Core", "Makes one dab of the paint brush."), brush},
        {"flood", "X,Y,Z TILES [REACH] [down]",
         LOAM_TEXT("Core",
                   "Fills the joined blocks of one tile, up to 32 away; with \"down\", nothing higher."),
         flood},
        {"scatter", "TILES PERCENT [SEED] [anywhere]",
         LOAM_TEXT("Core", "Scatters tiles on the ground in the selection, where they would survive."),
         scatter},
        {"sculpt", "raise|lower|smooth|flatten|roughen X,Y,Z RADIUS [STRENGTH] [FALLOFF]",
         LOAM_TEXT("Core", "Makes one dab of the sculpting brush. Y is the height to flatten to."), sculpt},
        {"line", "X,Y,Z X,Y,Z TILES", LOAM_TEXT("Core", "Draws a line between two cells."),
         shape<Shape::Line>},
        {"box", filledShape, LOAM_TEXT("Core", "Draws a box between two corners."), shape<Shape::Box>},
        {"walls", "X,Y,Z X,Y,Z TILES", LOAM_TEXT("Core", "Draws the four sides of a box."),
         shape<Shape::Walls>},
        {"sphere", filledShape, LOAM_TEXT("Core", "Draws the ball that fills a box."), shape<Shape::Sphere>},
        {"cylinder", filledShape, LOAM_TEXT("Core", "Draws the upright cylinder that fills a box."),
         shape<Shape::Cylinder>},
        {"mask", maskUsage,
         LOAM_TEXT("Core",
                   "Limits the cells that later steps may change, as in: slope 45 90 and not underwater."),
         mask, Step::Target::Workspace},
        {"mirror", "off|x|z|xz",
         LOAM_TEXT("Core", "Repeats later brushes and shapes across the middle of the level."), mirror,
         Step::Target::Workspace},
    };
}

} // namespace loam
