#include "core/formats/definition_list.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/file_io.h"
#include "core/tiles/stand_ins.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

namespace loam {
namespace {

using Json = nlohmann::ordered_json;

/// In the order of faces.
constexpr std::array textureKeys{"LeftTex", "RightTex", "BottomTex", "TopTex", "FrontTex", "BackTex"};
/// The server's Z is the height.
constexpr std::array cornerKeys{"MinX", "MinZ", "MinY", "MaxX", "MaxZ", "MaxY"};
constexpr std::array fogKeys{"FogDensity", "FogR", "FogG", "FogB"};

/// With the keys that hold them.
template <typename AnyDefinition>
auto bytesIn(AnyDefinition& definition)
{
    std::vector fields{std::pair("CollideType", &definition.collision),
                       std::pair("WalkSound", &definition.walkSound), std::pair("Shape", &definition.height),
                       std::pair("BlockDraw", &definition.draw)};
    for (std::size_t at = 0; const char* key : fogKeys) {
        fields.emplace_back(key, &definition.fog.at(at++));
    }
    for (std::size_t at = 0; const char* key : cornerKeys) {
        fields.emplace_back(key, &definition.corners.at(at++));
    }
    return fields;
}

Json parse(std::string_view text)
{
    if (std::ranges::all_of(linesOf(text), [](std::string_view line) { return trimmed(line).empty(); })) {
        return Json::array();
    }
    // The parser's time grows with the square of both counts.
    const auto limit = [lists = 0, keys = 0](int depth, Json::parse_event_t event, Json&) mutable {
        using enum Json::parse_event_t;
        keys = depth == 1 ? 0 : keys + (event == key ? 1 : 0);
        lists += event == object_start || event == array_start ? 1 : 0;
        if (depth > 16 || keys > 256 || lists > 8 * idCount) {
            throw Error(ErrorCode::NotADefinitionList, "it holds too many values");
        }
        return true;
    };
    try {
        if (Json list = Json::parse(text, limit, true, true); list.is_array()) {
            return list;
        }
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        throw Error(ErrorCode::NotADefinitionList, firstCharacters(cause.substr(cause.find(' ') + 1), 160));
    }
    throw Error(ErrorCode::NotADefinitionList, "it does not start with [");
}

/// As the entry spells it. The server ignores the case, and its keys have only letters.
std::string keyIn(const Json& entry, std::string_view key)
{
    const auto& members = entry.get_ref<const Json::object_t&>();
    std::string found(key);
    for (const auto& [name, value] : members) {
        if (std::ranges::equal(name, key, [](char a, char b) { return (a | ' ') == (b | ' '); })) {
            found = name;
        }
    }
    return found;
}

/// The server reads every value as text.
std::string textIn(const Json& entry, std::string_view key)
{
    const auto value = entry.find(keyIn(entry, key));
    if (value == entry.end() || value->is_null()) {
        return {};
    }
    if (value->is_number_float() && std::abs(value->get<double>()) < 1e9 &&
        std::fmod(value->get<double>(), 1) == 0) {
        return std::to_string(value->get<int>()); // Scripts write 66 as 66.0.
    }
    return value->is_string() ? value->get<std::string>() : value->dump();
}

int numberIn(const Json& entry, std::string_view key, int highest, int usual = 0)
{
    return static_cast<int>(
        std::clamp<std::int64_t>(toInteger(textIn(entry, key)).value_or(usual), usual, highest));
}

bool switchIn(const Json& entry, std::string_view key)
{
    return normalised(textIn(entry, key)) == "true";
}

/// 0 for an entry that defines nothing.
int idOf(const Json& entry)
{
    return entry.is_object() && !textIn(entry, "Name").empty() ? numberIn(entry, "BlockID", idCount) % idCount
                                                               : 0;
}

Definition definitionIn(const Json& entry)
{
    Definition definition{.name = textIn(entry, "Name")};
    const Json speed = Json::parse(textIn(entry, "Speed"), nullptr, false);
    definition.speed = speed.is_number() ? static_cast<float>(std::clamp(speed.get<double>(), 0.0, 1e6)) : 1;
    for (const auto& [key, field] : bytesIn(definition)) {
        *field = static_cast<std::uint8_t>(numberIn(entry, key, 255));
    }
    definition.fog[0] = std::min<std::uint8_t>(definition.fog[0], 254); // In a .cw, 255 is none.
    for (std::size_t face = 0; const char* key : textureKeys) {
        definition.textures.at(face++) = static_cast<AtlasCell>(numberIn(entry, key, 0xFFFF));
    }
    definition.transmitsLight = switchIn(entry, "BlocksLight") ? 0 : 1;
    const int light = numberIn(entry, "Brightness", Definition::fullLight, -1);
    const int allOrNothing = switchIn(entry, "FullBright") ? Definition::fullLight : 0;
    definition.setLight(light < 0 ? allOrNothing : light, switchIn(entry, "UseLampBrightness"));
    definition.fallback = static_cast<std::uint8_t>(numberIn(entry, "FallBack", lastStandardId));
    if (const int order = numberIn(entry, "InventoryOrder", 0xFFFF, -1); order >= 0) {
        definition.inventoryOrder = order;
    }
    return definition;
}

Json entryOf(int id, const Definition& definition)
{
    // The server's parser knows no exponents, and no escapes for most control characters.
    constexpr double precision = 1e4;
    std::string name = definition.name.empty() ? std::to_string(id) : definition.name;
    std::ranges::replace_if(name, [](unsigned char letter) { return letter < ' '; }, ' ');
    Json entry{
        {"BlockID", id},
        {"Name", name},
        {"Speed", std::round(std::clamp<double>(definition.speed, 0.01, 1e3) * precision) / precision}};
    for (const auto& [key, field] : bytesIn(definition)) {
        entry[key] = *field;
    }
    entry["FogDensity"] = definition.hasFog() ? definition.fog[0] : 0;
    for (std::size_t face = 0; const char* key : textureKeys) {
        entry[key] = definition.textures.at(face++);
    }
    entry["BlocksLight"] = definition.transmitsLight == 0;
    entry["FullBright"] = definition.light() > 0;
    entry["Brightness"] = definition.light();
    entry["UseLampBrightness"] = definition.isLamp();
    Tile tile = tileOf(id, definition);
    tile.key = TileKey::id(id);
    tile.name = name;
    entry["FallBack"] = definition.fallback.value_or(static_cast<std::uint8_t>(nearestId(tile)));
    entry["InventoryOrder"] = definition.inventoryOrder.value_or(-1);
    return entry;
}

/// By id. Of two, the later counts.
std::map<int, Json> entriesIn(const Json& list)
{
    std::map<int, Json> entries;
    for (const Json& entry : list) {
        if (const int id = idOf(entry); id != 0) {
            entries[id] = entry;
        }
    }
    return entries;
}

/// With only those keys changed whose meaning differs.
Json edited(Json entry, int id, Definition wanted)
{
    const Definition stored = definitionIn(entry);
    wanted.fallback = wanted.fallback ? wanted.fallback : stored.fallback;
    wanted.inventoryOrder = wanted.inventoryOrder ? wanted.inventoryOrder : stored.inventoryOrder;
    const Json before = entryOf(id, stored);
    const Json after = entryOf(id, wanted);
    for (const auto& [key, value] : after.get_ref<const Json::object_t&>()) {
        if (value != before.at(key)) {
            entry[keyIn(entry, key)] = value;
        }
    }
    return entry;
}

} // namespace

Definitions parseDefinitionList(std::string_view json)
{
    Definitions definitions;
    for (const auto& [id, entry] : entriesIn(parse(json))) {
        definitions.edit()[id] = definitionIn(entry);
    }
    return definitions;
}

Definitions loadDefinitionList(const std::filesystem::path& path)
{
    openFile(path); // It says why, if there is none.
    Definitions definitions = parseDefinitionList(readTextFile(path, maxServerFileBytes));
    if (definitions->empty()) {
        throw Error(ErrorCode::NotADefinitionList, "no entry has a BlockID and a Name");
    }
    return definitions;
}

std::string definitionListText(const Definitions& definitions)
{
    return editedDefinitionList({}, {}, definitions, {}).value_or("[]\n");
}

std::optional<std::string> editedDefinitionList(std::string_view own, std::string_view shared,
                                                const Definitions& changed, const std::vector<int>& removed)
{
    const Json before = parse(own);
    std::map<int, Json> stored = entriesIn(before);
    stored.merge(entriesIn(parse(shared)));
    std::map<int, Json> fresh;
    for (const auto& [id, definition] : *changed) {
        const auto old = stored.find(id);
        if (Json entry = old != stored.end() ? edited(old->second, id, definition) : entryOf(id, definition);
            old == stored.end() || entry != old->second) {
            fresh[id] = std::move(entry);
        }
    }
    Json after = Json::array();
    std::set<int> placed;
    for (const Json& entry : before) {
        if (const int id = idOf(entry); std::ranges::count(removed, id) == 0) {
            after.push_back(fresh.contains(id) ? fresh.at(id) : entry);
            placed.insert(id);
        }
    }
    for (const auto& [id, entry] : fresh) {
        if (!placed.contains(id)) {
            after.push_back(entry);
        }
    }
    // Laid out as the server does it.
    const auto textOf = [](const Json& entry) {
        return entry.dump(4, ' ', true, Json::error_handler_t::replace);
    };
    return after != before ? std::optional("[\n" + joined(after, ",\n", textOf) + "]\n") : std::nullopt;
}

} // namespace loam
