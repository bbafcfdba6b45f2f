#include "core/tiles/later_shapes.h"

#include "core/base/text.h"
#include "core/tiles/swatches.h"
#include "core/tiles/turn.h"

#include <algorithm>

namespace loam {
namespace {

constexpr std::array sides{Face::North, Face::East, Face::South, Face::West};

Box sixteenths(Cell min, Cell max)
{
    return {glm::vec3(min) / 16.0f, glm::vec3(max) / 16.0f};
}

/// Upright in the middle of the cell, and `half` its width to each side.
Box post(int half, int top, int bottom = 0)
{
    return sixteenths({8 - half, bottom, 8 - half}, {8 + half, top, 8 + half});
}

/// The part of `box` within `depth` of a side of the cell.
Box against(Face side, int depth, Box box = wholeCell)
{
    const float share = static_cast<float>(depth) / 16;
    box.min[axisOf(side)] = isPositive(side) ? 1 - share : 0;
    box.max[axisOf(side)] = isPositive(side) ? 1 : share;
    return box;
}

Face facingOf(const BlockState& state)
{
    return faceNamed(state["facing"]).value_or(Face::North);
}

Face leftOf(Face side)
{
    return Turn::rotation(3)(side);
}

/// The side of the cell that a button or the like is fixed to.
Face mountOf(const BlockState& state)
{
    if (state["face"] == "floor" || state["face"] == "ceiling") {
        return state["face"] == "floor" ? Face::Down : Face::Up;
    }
    return opposite(facingOf(state));
}

void cutOut(Tile& tile, Swatch swatch)
{
    paintWith(tile, swatch, tile.colour);
    tile.draw = DrawClass::CutOut;
}

void slab(const BlockState& state, Tile& tile)
{
    tile.box =
        state["type"] == "double" ? wholeCell : against(state["type"] == "top" ? Face::Up : Face::Down, 8);
}

void stairs(const BlockState& state, Tile& tile)
{
    const Face base = state["half"] == "top" ? Face::Up : Face::Down;
    const Face back = facingOf(state);
    const Face corner = state["shape"].ends_with("left") ? leftOf(back) : opposite(leftOf(back));
    const Box step = against(opposite(base), 8);
    tile.box = against(base, 8);
    tile.parts = {against(back, 8, state["shape"].starts_with("outer") ? against(corner, 8, step) : step)};
    if (state["shape"].starts_with("inner")) {
        tile.parts.push_back(against(opposite(back), 8, against(corner, 8, step)));
    }
}

void door(const BlockState& state, Tile& tile)
{
    const Face hinge =
        state["hinge"] == "right" ? opposite(leftOf(facingOf(state))) : leftOf(facingOf(state));
    tile.box = against(state["open"] == "true" ? hinge : opposite(facingOf(state)), 3);
    tile.solid = false; // A player would open it.
    if (state["facing"].empty() && state["half"] == "upper") {
        tile.draw = DrawClass::Cross; // Before 1.13, only the lower half said which way a door faces.
        tile.box = wholeCell;
    }
}

void trapdoor(const BlockState& state, Tile& tile)
{
    const Face closed = state["half"] == "top" ? Face::Up : Face::Down;
    tile.box = against(state["open"] == "true" ? opposite(facingOf(state)) : closed, 3);
}

/// A post with arms toward its neighbours. `arm` is their cross-section.
void joined(const BlockState& state, Tile& tile, int half, const Box& arm, bool joinsAllIfUnstated)
{
    tile.box = post(half, 16);
    for (const Face side : sides) {
        const std::string_view link = state[nameOf(side)];
        if (link.empty() ? joinsAllIfUnstated : link != "false" && link != "none") {
            tile.parts.push_back(against(side, 8 - half, arm));
        }
    }
}

void pane(const BlockState& state, Tile& tile)
{
    if (state.endsWith("bars")) {
        cutOut(tile, Swatch::Bars);
    }
    joined(state, tile, 1, post(1, 16), true);
}

void gate(const BlockState& state, Tile& tile)
{
    tile.box = against(leftOf(facingOf(state)), state["open"] == "true" ? 2 : 16, post(1, 15, 5));
    tile.solid = false;
}

void rod(const BlockState& state, Tile& tile)
{
    const std::string_view axis = state["axis"];
    const Face lying = axis == "x" ? Face::East : Face::South;
    const Face along = faceNamed(state["facing"]).value_or(axis.empty() || axis == "y" ? Face::Up : lying);
    tile.box = against(along, 16, post(1, 9, 7));
}

void creeper(const BlockState& state, Tile& tile)
{
    const auto* const side =
        std::ranges::find_if(allFaces, [&](Face face) { return state[nameOf(face)] == "true"; });
    tile.box = against(side != allFaces.end() ? *side : Face::Up, 1);
    cutOut(tile, Swatch::Leaves);
}

void sign(const BlockState& state, Tile& tile)
{
    const std::int64_t rotation = toInteger(state["rotation"]).value_or(0) & 7;
    const bool hangs = state.mentions("hanging");
    const Face along = rotation > 2 && rotation < 6 ? Face::South : Face::East;
    tile.box = against(state["facing"].empty() ? along : leftOf(facingOf(state)), 16,
                       hangs ? post(1, 10) : post(1, 16, 8));
    tile.parts = {hangs ? post(1, 16, 10) : post(1, 8)};
}

void cross(Tile& tile, Swatch swatch)
{
    paintWith(tile, swatch, tile.colour);
    tile.draw = DrawClass::Cross;
}

enum class Body : std::uint8_t { Solid, Passable, Climbable };

struct Family {
    std::string_view endings;
    Body body;
    void (*shape)(const BlockState&, Tile&);
};

template <int Half, int Top>
void standing(const BlockState& /*state*/, Tile& tile)
{
    tile.box = post(Half, Top);
}

template <int Depth, int Half, int Top, int Bottom>
void mounted(const BlockState& state, Tile& tile)
{
    tile.box = against(mountOf(state), Depth, post(Half, Top, Bottom));
}

using enum Body;

/// The first that fits counts.
constexpr std::array families = std::to_array<Family>({
    {"sea_lantern jack_o_lantern snow_block crimson_stem warped_stem mushroom_stem mangrove_roots azalea", Solid, standing<8, 16>},
    {"powder_snow end_gateway", Passable, standing<8, 16>},
    {"slab", Solid, slab},
    {"stairs", Solid, stairs},
    {"door", Solid, door},
    {"trapdoor", Solid, trapdoor},
    {"pane bars", Solid, pane},
    {"fence", Solid, [](const BlockState& state, Tile& tile) { joined(state, tile, 2, post(1, 14, 9), false); }},
    {"wall", Solid, [](const BlockState& state, Tile& tile) { joined(state, tile, 4, post(3, 14), false); }},
    {"fence_gate", Solid, gate},
    {"chain rod bamboo", Solid, rod},
    {"wall_torch", Passable, mounted<3, 1, 13, 3>},
    {"torch", Passable, standing<1, 10>},
    {"wall_sign", Passable, mounted<2, 8, 12, 4>},
    {"wall_banner", Passable, mounted<2, 7, 16, 0>},
    {"sign banner", Passable, sign},
    {"wall_head wall_skull piston_head", Solid, mounted<8, 4, 12, 4>},
    {"shelf", Solid, mounted<5, 8, 16, 0>},
    {"button lever hook", Passable, mounted<2, 2, 10, 6>},
    {"head skull cocoa conduit heavy_core egg statue ghast bell", Solid, standing<4, 8>},
    {"lantern flower_pot candle pickle", Solid, standing<3, 7>},
    {"carpet lily_pad", Passable, standing<8, 1>},
    {"plate", Passable, standing<7, 1>},
    {"repeater comparator end_portal", Passable, standing<8, 2>},
    {"wire tripwire", Passable, standing<3, 1>},
    {"snow", Passable,
     [](const BlockState& state, Tile& tile) {
         tile.box = post(8, 2 * static_cast<int>(std::clamp<std::int64_t>(toInteger(state["layers"]).value_or(1), 2, 8)));
     }},
    {"bed detector sensor shrieker stonecutter campfire cake enchanting_table", Solid, standing<8, 8>},
    {"chest anvil decorated_pot grindstone lectern", Solid, standing<7, 14>},
    {"brewing_stand dripstone chorus_plant", Solid, standing<3, 16>},
    {"path farmland", Solid, standing<8, 15>},
    {"nether_portal", Passable,
     [](const BlockState& state, Tile& tile) { tile.box = against(state["axis"] == "z" ? Face::South : Face::East, 16, post(2, 16)); }},
    {"ladder", Climbable,
     [](const BlockState& state, Tile& tile) {
         mounted<1, 8, 16, 0>(state, tile);
         cutOut(tile, Swatch::Rungs);
     }},
    {"scaffolding", Climbable, [](const BlockState&, Tile& tile) { cutOut(tile, Swatch::Rungs); }},
    {"rail", Passable,
     [](const BlockState& state, Tile& tile) {
         const std::string_view shape = state["shape"];
         const bool runsEast = shape == "east_west" || shape == "ascending_east" || shape == "ascending_west";
         tile.box = against(runsEast ? Face::East : Face::South, 16, post(5, 1));
         paintWith(tile, Swatch::Planks, tile.colour);
     }},
    {"vine", Climbable, creeper},
    {"lichen vein clump", Passable, creeper},
    {"petals litter wildflowers frogspawn", Passable,
     [](const BlockState&, Tile& tile) {
         tile.box = post(8, 1);
         cutOut(tile, Swatch::Leaves);
     }},
    {"vines vines_plant", Climbable, [](const BlockState&, Tile& tile) { cross(tile, Swatch::Leaves); }},
    {"cobweb sapling propagule bush hanging_moss", Passable,
     [](const BlockState& state, Tile& tile) { cross(tile, state.mentions("dead") ? Swatch::Tuft : Swatch::Leaves); }},
    {"tulip orchid allium bluet daisy cornflower valley rose sunflower lilac peony torchflower eyeblossom blossom "
     "dandelion cactus_flower fungus",
     Passable, [](const BlockState&, Tile& tile) { cross(tile, Swatch::Flower); }},
    {"grass fern seagrass kelp plant crop wheat carrots potatoes beetroots nether_wart sugar_cane roots sprouts stem "
     "dripleaf coral fan bud cluster soul_fire",
     Passable, [](const BlockState&, Tile& tile) { cross(tile, Swatch::Tuft); }},
});

} // namespace

void shapeAs(const BlockState& state, Tile& tile)
{
    const BlockState named = state.mentions("potted") ? BlockState{"flower_pot"} : state;
    const auto* const family =
        std::ranges::find_if(families, [&](const Family& each) { return named.endsWith(each.endings); });
    if (family != families.end()) {
        tile.solid = family->body == Solid;
        tile.medium = family->body == Climbable ? Medium::Rope : Medium::None;
        family->shape(state, tile);
        const glm::vec3 size = tile.box.max - tile.box.min;
        tile.blocksLight = tile.solid && tile.draw == DrawClass::Opaque && size.x * size.z == 1;
    }
}

} // namespace loam
