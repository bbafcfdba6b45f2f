#include "core/edit/brush.h"
#include "core/edit/paint.h"
#include "core/edit/sculpt.h"
#include "core/edit/shapes.h"
#include "core/edit/step_rows.h"

namespace loam {
namespace {

using Name = const Message&;

Operation brush(Arguments& in, Name name)
{
    const Cell centre = in.cell();
    const Brush tool{in.choice<Brush::Tip>({"sphere", "cube", "cylinder", "disc"}),
                     in.number("RADIUS", 0, Brush::maxRadius)};
    const auto mode = in.choice<PaintMode>({"add", "erase", "recolour", "surface"});
    const TypedMix mix = mode == PaintMode::Erase ? TypedMix() : in.mix();
    return painting(name, [=](Edit& edit, StepContext& context) {
        CellSet cells(edit.level().grid());
        tool.stamp(cells, centre);
        return paint(context.workspace.mirror.withImages(std::move(cells)), mix.in(edit.level()), mode,
                     edit.before());
    });
}

template <Shape Kind>
Operation shape(Arguments& in, Name name)
{
    const Cell from = in.cell();
    const Cell to = in.cell();
    const TypedMix mix = in.mix();
    const bool hollow = Kind != Shape::Line && Kind != Shape::Walls && in.option("hollow");
    return painting(name, [=](Edit& edit, StepContext& context) {
        return paint(
            context.workspace.mirror.withImages(shapeCells(edit.level().grid(), Kind, from, to, hollow)),
            mix.in(edit.level()));
    });
}

Operation flood(Arguments& in, Name name)
{
    const Cell start = in.cell();
    const TypedMix mix = in.mix();
    const int reach = in.number("REACH", 0, maxSide, Flood().reach);
    return painting(name, [=, limits = Flood{reach, in.option("down")}](Edit& edit, StepContext& context) {
        Flood shown = limits;
        shown.ceiling = context.ceiling;
        return paint(
            context.workspace.mirror.withImages(floodedCells(edit.before(), start, shown, context.progress)),
            mix.in(edit.level()));
    });
}

Operation scatter(Arguments& in, Name name)
{
    const TypedMix mix = in.mix();
    const Scatter how{.percent = in.number("PERCENT", 1, 100),
                      .seed = in.number("SEED", 0, Arguments::maxCoordinate, 0)};
    return painting(name, [=, anywhere = in.option("anywhere")](Edit& edit, StepContext& context) {
        const TileMix tiles = mix.in(edit.level());
        const CellSet cells = scatteredCells(edit.level(), selectionOf(context).cells(edit.level().grid()),
                                             tiles, {how.percent, !anywhere, how.seed});
        return paint(cells, tiles);
    });
}

Operation sculpt(Arguments& in, Name name)
{
    SculptBrush tool{.mode =
                         in.choice<SculptBrush::Mode>({"raise", "lower", "smooth", "flatten", "roughen"})};
    const Cell centre = in.cell();
    tool.radius = in.number("RADIUS", 0, Brush::maxRadius);
    tool.strength = in.number("STRENGTH", 1, 100, tool.strength);
    tool.falloff = in.number("FALLOFF", 0, 100, tool.falloff);
    return painting(name, [=](Edit& edit, StepContext& context) {
        return Sculptor(tool, Ground(edit.state(), edit.level().tiles()), centre.y)
            .dab(edit.level(), context.workspace.mirror.images(centre, edit.level().size()));
    });
}

Operation mask(Arguments& in, Name /*name*/)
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

Operation mirror(Arguments& in, Name /*name*/)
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
         LOAM_TEXT("Core", "Paint"), LOAM_TEXT("Core", "Makes one dab of the paint brush."), brush},
        {"flood", "X,Y,Z TILES [REACH] [down]", LOAM_TEXT("Core", "Flood fill"),
         LOAM_TEXT("Core",
                   "Fills the joined blocks of one tile, up to 32 away; with \"down\", nothing higher."),
         flood},
        {"scatter", "TILES PERCENT [SEED] [anywhere]", LOAM_TEXT("Core", "Scatter"),
         LOAM_TEXT("Core", "Scatters tiles on the ground in the selection, where they would survive."),
         scatter},
        {"sculpt", "raise|lower|smooth|flatten|roughen X,Y,Z RADIUS [STRENGTH] [FALLOFF]",
         LOAM_TEXT("Core", "Sculpt"),
         LOAM_TEXT("Core", "Makes one dab of the sculpting brush. Y is the height to flatten to."), sculpt},
        {"line", "X,Y,Z X,Y,Z TILES", LOAM_TEXT("Core", "Line"),
         LOAM_TEXT("Core", "Draws a line between two cells."), shape<Shape::Line>},
        {"box", filledShape, LOAM_TEXT("Core", "Box"), LOAM_TEXT("Core", "Draws a box between two corners."),
         shape<Shape::Box>},
        {"walls", "X,Y,Z X,Y,Z TILES", LOAM_TEXT("Core", "Walls"),
         LOAM_TEXT("Core", "Draws the four sides of a box."), shape<Shape::Walls>},
        {"sphere", filledShape, LOAM_TEXT("Core", "Sphere"),
         LOAM_TEXT("Core", "Draws the ball that fills a box."), shape<Shape::Sphere>},
        {"cylinder", filledShape, LOAM_TEXT("Core", "Cylinder"),
         LOAM_TEXT("Core", "Draws the upright cylinder that fills a box."), shape<Shape::Cylinder>},
        {"mask", "off | [tiles LIST] [air] [exposed] [height LOW HIGH] [selection]",
         LOAM_TEXT("Core", "Mask"), LOAM_TEXT("Core", "Limits the cells that later steps may change."), mask},
        {"mirror", "off|x|z|xz", LOAM_TEXT("Core", "Mirror"),
         LOAM_TEXT("Core", "Repeats later brushes and shapes across the middle of the level."), mirror},
    };
}

} // namespace loam
