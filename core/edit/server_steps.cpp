// Steps for what a server adds to a level.

#include "core/base/text.h"
#include "core/edit/server_operations.h"
#include "core/edit/step_rows.h"
#include "core/edit/zones.h"
#include "core/tiles/stand_ins.h"

namespace loam {
namespace {

using Assignments = std::vector<std::pair<std::string, std::string>>;

/// One row for each key of `define`.
struct DefinitionKey {
    std::string_view key; ///< Permanent: scripts hold it.
    std::function<void(Definition&, std::string_view value, std::string_view key)> set;
};

template <std::size_t Count>
auto choosing(std::uint8_t Definition::* field, std::array<std::string_view, Count> choices)
{
    return [=](Definition& block, std::string_view value, std::string_view) {
        block.*field = static_cast<std::uint8_t>(parseChoice(value, choices));
    };
}

auto texturing(const std::vector<Face>& faces)
{
    return [=](Definition& block, std::string_view value, std::string_view key) {
        for (const Face face : faces) {
            block.textures.at(indexOf(face)) =
                static_cast<AtlasCell>(parseInteger(value, key, 0, firstSwatch - 1));
        }
    };
}

auto cornering(Cell CellBox::* corner)
{
    return [=](Definition& block, std::string_view value, std::string_view key) {
        CellBox box = block.box();
        box.*corner = parseCell(value);
        for (int axis = 0; axis < 3; ++axis) {
            parseInteger(std::to_string((box.*corner)[axis]), key, -128, 127);
        }
        block.setBox(box);
    };
}

const std::vector<DefinitionKey>& definitionKeys()
{
    using enum Face;
    using Text = std::string_view;
    static const std::vector<DefinitionKey> table{
        {"name",
         [](Definition& block, Text value, Text) {
             if (trimmed(value).empty() || firstCharacters(value, Definition::longestName) != value) {
                 throw Error(ErrorCode::TextTooLong, Definition::longestName);
             }
             block.name = trimmed(value);
         }},
        {"texture", texturing({allFaces.begin(), allFaces.end()})},
        {"sides", texturing({West, East, North, South})},
        {"top", texturing({Up})},
        {"bottom", texturing({Down})},
        {"west", texturing({West})},
        {"east", texturing({East})},
        {"north", texturing({North})},
        {"south", texturing({South})},
        {"from", cornering(&CellBox::min)},
        {"to", cornering(&CellBox::max)},
        {"sprite", [](Definition& block, Text value, Text key) { block.setSprite(parseSwitch(value, key)); }},
        {"draw", choosing<5>(&Definition::draw, {"opaque", "cutout", "leaves", "translucent", "invisible"})},
        {"collide", choosing<8>(&Definition::collision,
                                {"none", "liquid", "solid", "ice", "slippery", "water", "lava", "rope"})},
        {"light",
         [](Definition& block, Text value, Text key) {
             block.setLight(static_cast<int>(parseInteger(value, key, 0, Definition::fullLight)),
                            block.isLamp());
         }},
        {"shadow", [](Definition& block, Text value,
                      Text key) { block.transmitsLight = parseSwitch(value, key) ? 0 : 1; }},
        {"speed",
         [](Definition& block, Text value, Text key) {
             block.speed = static_cast<float>(parseInteger(value, key, 25, 396)) / 100;
         }},
        {"tint",
         [](Definition& block, Text value, Text key) {
             block.setTint(normalised(value) == "none" ? std::nullopt : std::optional(parseRgb(value, key)));
         }},
        {"fog", [](Definition& block, Text value, Text key) { block.setFogColour(parseRgb(value, key)); }},
        {"fog_density",
         [](Definition& block, Text value, Text key) {
             block.fog[0] = static_cast<std::uint8_t>(parseInteger(value, key, 0, 254));
         }},
        {"fallback",
         [](Definition& block, Text value, Text) {
             block.fallback = static_cast<std::uint8_t>(nearestId(tileOf(parseTileKey(value))));
         }},
    };
    return table;
}

Assignments assignmentsIn(Arguments& in)
{
    Assignments all;
    do {
        all.push_back(in.assignment());
    } while (!in.atEnd());
    return all;
}

Script environment(Arguments& in)
{
    const auto changed = [assignments = assignmentsIn(in)](Environment environment, int levelHeight) {
        for (const auto& [key, value] : assignments) {
            environment.set(key, value, levelHeight);
        }
        return environment;
    };
    changed({}, 1); // So that a fault is found before any step runs.
    return performing([=](Document& document) {
        return op::ChangeEnvironment{changed(document.state().environment, document.level().size().y)};
    });
}

Script define(Arguments& in)
{
    const int id = in.number("ID", 1, idCount - 1);
    const auto changed = [assignments = assignmentsIn(in)](Definition definition) {
        for (const auto& [key, value] : assignments) {
            const DefinitionKey& row = rowByKey(definitionKeys(), key);
            row.set(definition, value, row.key);
        }
        return definition;
    };
    changed({});
    return performing([=](Document& document) {
        const TileTable& tiles = document.level().tiles();
        return op::DefineBlocks{Definitions(
            std::map<int, Definition>{{id, changed(op::definitionOf(tiles, tiles.rowOfId(id)))}})};
    });
}

Script undefine(Arguments& in)
{
    return performing(op::UndefineBlock{in.number("ID", 1, idCount - 1)});
}

Script variants(Arguments& in)
{
    const TileKey key = in.tile();
    const auto kind = in.choice<VariantKind>({"copy", "slabs", "walls", "stairs"});
    return performing(
        [=](Document& document) { return op::AddVariants{document.addTiles({&key, 1}).front(), kind}; });
}

Script portal(Arguments& in)
{
    const Selection entry(CellBox::of(in.cell()));
    const Cell exit = in.cell();
    return performing(op::PlaceTrigger::portal(entry, exit, in.atEnd() ? "" : in.word()));
}

Script message(Arguments& in)
{
    const Selection place(CellBox::of(in.cell()));
    return performing(op::PlaceTrigger::message(place, in.text()));
}

Script zone(Arguments& in)
{
    if (!in.isAtCell()) {
        in.choice({"remove"});
        return performing(op::RemoveAttachments{[name = normalised(in.text())](const Attachment& each) {
            return each.kind == Attachment::Kind::Zone && normalised(zoneSetting(each, "Name")) == name;
        }});
    }
    const Cell corner = in.cell();
    return performing(op::PlaceZone{CellBox::between(corner, in.cell()), in.text()});
}

} // namespace

std::vector<Step> serverSteps()
{
    return {
        {"environment", "KEY=VALUE ...",
         LOAM_TEXT("Core",
                   "Sets the sky, the ocean or the weather, as in sky=336699 water_level=20 ocean=lava."),
         environment},
        {"define", "ID KEY=VALUE ...",
         LOAM_TEXT("Core",
                   "Defines or changes a custom block, as in name=Post texture=4 from=6,0,6 to=10,16,10."),
         define},
        {"undefine", "ID", LOAM_TEXT("Core", "Removes a custom block's definition."), undefine},
        {"variants", "TILE copy|slabs|walls|stairs",
         LOAM_TEXT("Core", "Defines a copy of a block, or its parts, under free ids."), variants},
        {"portal", "X,Y,Z X,Y,Z [LEVEL]",
         LOAM_TEXT("Core", "Places a portal that puts the player's feet at the second place."), portal},
        {"message", "X,Y,Z \"TEXT\"", LOAM_TEXT("Core", "Places a message block."), message},
        {"zone", "X,Y,Z X,Y,Z NAME | remove NAME", LOAM_TEXT("Core", "Adds or removes a zone."), zone},
    };
}

} // namespace loam
