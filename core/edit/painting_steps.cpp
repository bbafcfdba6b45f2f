#include "core/edit/painting_operations.h"
#include "core/edit/selection_operations.h"
#include "core/edit/step_rows.h"

namespace loam {
namespace {

Script brush(Arguments& in)
{
    const Cell centre = in.cell();
    const Brush tool{in.choice<Brush::Tip>({"sphere", "cube", "cylinder", "disc"}),
                     in.number("RADIUS", 0, Brush::maxRadius)};
    const auto mode = in.choice<PaintMode>({"add", "erase", "recolour", "surface"});
    const TypedMix mix = mode == PaintMode::Erase ? TypedMix() : in.mix();
    return performing(
        [=](Document& document) { return op::Dab{PaintBrush{tool, mode, mix.in(document)}, centre}; });
}

template <Shape Kind>
Script shape(Arguments& in)
{
    const Cell from = in.cell();
    const Cell to = in.cell();
    const TypedMix mix = in.mix();
    const bool hollow = Kind != Shape::Line && Kind != Shape::Walls && in.option("hollow");
    return performing(
        [=](Document& document) { return op::DrawShape{Kind, from, to, mix.in(document), hollow}; });
}

Script flood(Arguments& in)
{
    const Cell start = in.cell();
    const TypedMix mix = in.mix();
    const int reach = in.number("REACH", 0, maxSide, Flood().reach);
    const bool downward = in.option("down");
    return performing(
        [=](Document& document) { return op::FloodFill{start, mix.in(document), reach, downward}; });
}

Script scatter(Arguments& in)
{
    const TypedMix mix = in.mix();
    Scatter how{.percent = in.number("PERCENT", 1, 100),
                .seed = in.number("SEED", 0, Arguments::maxCoordinate, 0)};
    how.survivorsOnly = !in.option("anywhere");
    return performing([=](Document& document) { return op::ScatterOver{mix.in(document), how}; });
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
    enum class Condition : std::uint8_t { Off, Tiles, Air, Exposed, Height, Selection };
    Mask wanted;
    do {
        switch (in.choice<Condition>({"off", "tiles", "air", "exposed", "height", "selection"})) {
        case Condition::Off:
            break;
        case Condition::Tiles:
            wanted.tiles = in.tileList();
            break;
        case Condition::Air:
            wanted.tiles = {{"air"}};
            break;
        case Condition::Exposed:
            wanted.exposedOnly = true;
            break;
        case Condition::Height:
            wanted.lowest = in.number("LOW", 0, maxSide);
            wanted.highest = in.number("HIGH", wanted.lowest, maxSide);
            break;
        case Condition::Selection:
            wanted.insideSelection = true;
            break;
        }
    } while (!in.atEnd());
    return [wanted](StepContext& context) { context.workspace.mask = wanted; };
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
        {"brush", "X,Y,Z sphere|cube|cylinder|disc RADIUS add|erase|recolour|surface [TILES]",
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
        {"mask", "off | [tiles LIST] [air] [exposed] [height LOW HIGH] [selection]",
         LOAM_TEXT("Core", "Limits the cells that later steps may change."), mask, Step::Target::Workspace},
        {"mirror", "off|x|z|xz",
         LOAM_TEXT("Core", "Repeats later brushes and shapes across the middle of the level."), mirror,
         Step::Target::Workspace},
    };
}

} // namespace loam
