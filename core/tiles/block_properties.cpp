#include "core/tiles/block_properties.h"

#include "core/base/text.h"
#include "core/tiles/server_blocks.h"

namespace loam {
namespace {

constexpr std::size_t fewestFields = 9;
constexpr std::string_view plainBlock =
    "False:False:False:False:False:False:False:False::0:0:False:255:False:255:255";

std::size_t fieldOf(BlockRole role)
{
    return role == BlockRole::Message ? 3 : 4;
}

bool hasRoleByDefault(int number, BlockRole role)
{
    return role == BlockRole::Message ? number >= 130 && number <= 134
                                      : (number >= 160 && number <= 162) || number == 175 || number == 176;
}

} // namespace

std::optional<int> serverNumberOf(const TileKey& key)
{
    if (key.kind == TileKey::Kind::Server) {
        return key.number;
    }
    return key.isIdBelow(idCount) ? std::optional(serverNumberOfId(key.number)) : std::nullopt;
}

int serverNumberOfId(int id)
{
    return id <= lastStandardId ? id : id + serverCustomBase;
}

int idOfServerNumber(int number)
{
    return number < serverCustomBase ? number : number - serverCustomBase;
}

bool hasRole(const BlockProperties& properties, const TileKey& key, BlockRole role)
{
    const int number = serverNumberOf(key).value_or(0);
    const auto found = properties->find(number);
    return found != properties->end() ? normalised(split(found->second, ":").at(fieldOf(role))) == "true"
                                      : hasRoleByDefault(number, role);
}

void giveRole(BlockProperties& properties, const TileKey& key, BlockRole role)
{
    if (const auto number = serverNumberOf(key); number && !hasRole(properties, key, role)) {
        std::string& line = properties.edit().try_emplace(*number, plainBlock).first->second;
        std::vector<std::string_view> fields = split(line, ":");
        fields.at(fieldOf(role)) = "True";
        line = joined(fields, ":");
    }
}

TileKey usualBlockFor(BlockRole role)
{
    return TileKey::server(role == BlockRole::Message ? 132 : 160);
}

BlockProperties parseBlockProperties(std::string_view text)
{
    BlockProperties properties;
    for (const std::string_view line : linesOf(text)) {
        const std::vector<std::string_view> fields = split(trimmed(line), ":");
        if (const auto number = toInteger(fields.front()).value_or(-1);
            fields.size() > fewestFields && number >= 0 && number < idCount + serverCustomBase) {
            properties.edit()[static_cast<int>(number)] = trimmed(line).substr(fields.front().size() + 1);
        }
    }
    return properties;
}

std::string blockPropertiesText(const BlockProperties& properties)
{
    return joined(*properties, "",
                  [](const auto& entry) { return std::to_string(entry.first) + ':' + entry.second + '\n'; });
}

} // namespace loam
