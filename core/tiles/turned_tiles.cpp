#include "core/tiles/turned_tiles.h"

#include "core/base/text.h"
#include "core/tiles/later_tiles.h"
#include "core/tiles/legacy_blocks.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace loam {
namespace {

/// What the game assumes where a state is silent, by the end of the block's name.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> unstated{
    {{"stairs trapdoor", "[facing=north,half=bottom]"},
     {"slab", "[type=bottom]"},
     {"door", "[facing=north,hinge=left]"},
     {"gate ladder chest furnace bed wall_sign wall_torch", "[facing=north]"},
     {"log", "[axis=y]"}}};

/// Exchanges two words of a value such as "inner_left".
std::string exchanged(std::string_view value, std::string_view a, std::string_view b)
{
    return joined(split(value, "_"), "_", [&](std::string_view word) {
        const std::string_view other = word == a ? b : a;
        return word == a || word == b ? other : word;
    });
}

/// For a value such as "east", "south_west" or "ascending_north".
std::string turnedWords(std::string_view value, const Turn& turn)
{
    return joined(split(value, "_"), "_", [&](std::string_view word) {
        const auto face = faceNamed(word);
        return face ? nameOf(turn(*face)) : word;
    });
}

std::string turnedRail(std::string_view shape, const Turn& turn)
{
    if (shape.starts_with("ascending")) {
        return turnedWords(shape, turn.inverts() ? Turn::rotation(2) : turn);
    }
    const std::string both = turnedWords(shape, turn);
    const std::vector<std::string_view> ends = split(both, "_");
    const auto rank = [](std::string_view side) {
        return std::string_view("north south east west").find(side);
    };
    const bool isInOrder = ends.size() != 2 || !faceNamed(ends[0]) || rank(ends[0]) < rank(ends[1]);
    return isInOrder ? both : std::string(ends[1]) + '_' + std::string(ends[0]);
}

std::string invertedValue(const BlockState& state, std::string_view property, const std::string& value)
{
    if (property == "hanging" && state.endsWith("lantern")) {
        return exchanged(value, "true", "false");
    }
    return exchanged(exchanged(exchanged(value, "top", "bottom"), "upper", "lower"), "floor", "ceiling");
}

std::string turnedValue(const BlockState& state, std::string_view property, const std::string& value,
                        const Turn& turn)
{
    // A hopper cannot point up, nor a jigsaw on its side lie with its top down.
    const bool staysUpright = state.name == "hopper" || (property == "orientation" && value.ends_with("_up"));
    if (property == "facing" || property == "vertical_direction" || property == "orientation") {
        return turn.inverts() && staysUpright ? value : turnedWords(value, turn);
    }
    if (property == "axis") {
        return axisOf(turn(Face::East)) == 0 ? value : exchanged(value, "x", "z");
    }
    if (const auto sixteenths = toInteger(value); sixteenths && property == "rotation") {
        constexpr float degrees = 22.5f;
        return std::to_string(
            std::lround(turn.yaw(static_cast<float>(*sixteenths & 15) * degrees) / degrees));
    }
    if (property == "shape" && state.endsWith("rail")) {
        return turnedRail(value, turn);
    }
    if (turn.inverts()) {
        return invertedValue(state, property, value);
    }
    return turn.mirrors() ? exchanged(value, "left", "right") : value;
}

BlockState turnedAsStated(const BlockState& state, const Turn& turn)
{
    BlockState result{state.name};
    for (const auto& [property, value] : state.properties) {
        // A wall's "up" has no "down" to change places with.
        const auto side = faceNamed(property);
        const bool moves = side && (axisOf(*side) != 1 || (!state["up"].empty() && !state["down"].empty()));
        result.properties.emplace(moves ? nameOf(turn(*side)) : property,
                                  turnedValue(state, property, value, turn));
    }
    return result;
}

/// Of the data values that say so, the one that leaves the other bits alone.
std::optional<int> dataSaying(int block, const BlockState& wanted)
{
    std::optional<int> found;
    const auto changedBits = [block](int other) { return std::popcount<unsigned>(block ^ other); };
    for (int other = block & ~15; other <= (block | 15); ++other) {
        if (stateOfLegacy(other) == wanted && (!found || changedBits(other) < changedBits(*found))) {
            found = other;
        }
    }
    return found;
}

int turnedLegacy(int block, const Turn& turn)
{
    const auto state = stateOfLegacy(block);
    if (!state) {
        return block;
    }
    const BlockState wanted = turnedAsStated(*state, turn);
    // A lever on the floor has an axis, but no front.
    return dataSaying(block, wanted)
        .value_or(dataSaying(block, turnedAsStated(wanted, Turn::rotation(2))).value_or(block));
}

/// The sides that the letters after a name's last dash stand for, as bits. 0 if they are no such letters.
int sidesIn(std::string_view suffix, const Turn& turn)
{
    int bits = 0;
    for (const char letter : suffix) {
        const auto* const side =
            std::ranges::find_if(allFaces, [letter](Face face) { return nameOf(face).front() == letter; });
        if (side == allFaces.end() || suffix.size() > 2) {
            return 0;
        }
        bits |= 1 << indexOf(turn(*side));
    }
    return bits;
}

int turnedCustom(int id, const Turn& turn, const std::map<int, Definition>& definitions)
{
    const auto partsOf = [](const Definition& definition, const Turn& by) {
        std::string name = normalised(definition.name);
        int sides = 0;
        // Stairs have two endings, as in "-D-N".
        for (std::size_t dash = name.rfind('-'); dash != std::string::npos; dash = name.rfind('-')) {
            const int more = sidesIn(name.substr(dash + 1), by);
            if (more == 0) {
                break;
            }
            sides |= more;
            name.resize(dash);
        }
        return std::pair(name, sides);
    };
    const auto wanted = partsOf(definitions.at(id), turn);
    if (wanted != partsOf(definitions.at(id), Turn())) {
        for (const auto& [other, definition] : definitions) {
            if (partsOf(definition, Turn()) == wanted) {
                return other;
            }
        }
    }
    return id;
}

} // namespace

BlockState turned(BlockState state, const Turn& turn)
{
    const BlockState stated = state;
    for (const auto& [endings, properties] : unstated) {
        if (state.endsWith(endings)) {
            state.properties.merge(BlockState::parse(properties).properties);
        }
    }
    const BlockState result = turnedAsStated(state, turn);
    return result == state ? stated : result;
}

TileKey turned(const TileKey& key, const Turn& turn, const TileTable& table)
{
    if (key.kind == TileKey::Kind::State) {
        return keyOfState(turned(BlockState::parse(key.state), turn), key.dataVersion);
    }
    if (key.kind == TileKey::Kind::Legacy) {
        return keyOfLegacy(turnedLegacy(key.number, turn));
    }
    if (key.kind == TileKey::Kind::Id && table.definitions()->contains(key.number)) {
        return TileKey::id(turnedCustom(key.number, turn, *table.definitions()));
    }
    if (const auto state = stateOf(key); state && turned(*state, turn) != *state) {
        const BlockState wanted = turned(*state, turn);
        for (const Tile& tile : table.rows()) {
            if (const auto other = tile.key.isLater() ? stateOf(tile.key) : std::nullopt;
                other && wanted.describes(*other) && (*other)["waterlogged"] != "true") {
                return tile.key;
            }
        }
    }
    return key;
}

} // namespace loam
