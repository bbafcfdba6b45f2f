// Minecraft Classic's .dat and .mine. Version 1 is a plain header; version 2 is a serialised Java object.

#include "core/formats/format.h"
#include "core/formats/gzip.h"
#include "core/formats/java_stream.h"
#include "core/formats/java_text.h"
#include "core/tiles/stand_ins.h"

#include <cmath>

namespace loam {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view magic = "\x27\x1B\xB7\x88";
constexpr std::string_view levelClass = "com.mojang.minecraft.level.Level";
constexpr std::size_t longestName = 48; // ClassiCube refuses more.
constexpr std::array colourFields{"skyColor", "fogColor", "cloudColor"};

struct Details {
    std::int64_t createTime = 0;
    float yaw = 0; ///< Finer than a Spawn's.
};

/// Version 1 is given the fields of version 2.
JavaObject readFields(Bytes file, bool asFarAsPossible)
{
    ByteReader in(file.subspan(magic.size()));
    const int version = in.read<std::uint8_t>();
    if (version == 2) {
        return readJavaObject(in.take(in.remaining()), asFarAsPossible);
    }
    if (version != 1) {
        throw Error(ErrorCode::Damaged, "unknown Classic version " + std::to_string(version));
    }
    JavaObject level{std::string(levelClass)};
    for (const char* name : {"name", "creator"}) {
        level.fields[name] = fromJavaText(in.take(in.read<std::uint16_t>()));
    }
    level.fields["createTime"] = in.read<std::int64_t>();
    std::uint64_t volume = 1;
    for (const char* side : {"width", "height", "depth"}) {
        const std::int64_t length = in.read<std::uint16_t>();
        level.fields[side] = length;
        volume *= length;
    }
    level.fields["blocks"] = in.take(
        asFarAsPossible || volume > maxVolume ? std::min<std::uint64_t>(volume, in.remaining()) : volume);
    return level;
}

Cell cellOf(const JavaObject& level, const char* x, const char* y, const char* z)
{
    return {level.get<std::int64_t>(x), level.get<std::int64_t>(y), level.get<std::int64_t>(z)};
}

/// Classic's "depth" is the height, and its "height" the length.
Size sizeOf(const JavaObject& level)
{
    return cellOf(level, "width", "depth", "height");
}

std::uint8_t yawStep(float degrees)
{
    return Spawn::standingAt({}, std::isfinite(degrees) ? std::fmod(degrees, 360.0f) : 0).yaw;
}

TileKey standIn(const Tile& tile, const Origin& origin)
{
    return origin.hasStray(tile.key, classicFormat) ? tile.key : TileKey::id(nearestId(tile, lastClassicId));
}

bool recognises(const Content& content)
{
    return content.startsWith(magic);
}

std::optional<Size> claimedSize(const Content& head)
{
    return recognises(head) ? std::optional(sizeOf(readFields(head.bytes(), true))) : std::nullopt;
}

LevelFile read(Content& content)
{
    const JavaObject level = readFields(content.bytes(), content.intact.has_value());
    if (level.className != levelClass) {
        throw Error(ErrorCode::Damaged, "it holds no Level object");
    }
    SceneState state{.properties = {level.get<std::string>("name"), level.get<std::string>("creator")}};
    for (int colour = 0; const char* field : colourFields) {
        const auto rgb = static_cast<std::uint32_t>(level.get<std::int64_t>(field));
        state.environment.colours[colour++] = rgb != 0 ? std::optional(unpackRgb(rgb)) : std::nullopt;
    }
    const Details details{level.get<std::int64_t>("createTime"), level.get<float>("rotSpawn")};
    if (const Cell spawn = cellOf(level, "xSpawn", "ySpawn", "zSpawn"); spawn != Cell(0)) {
        state.spawn = Spawn{glm::clamp(spawn, -Spawn::furthest, Spawn::furthest), yawStep(details.yaw)};
    }
    const auto waterLevel = static_cast<int>(std::clamp<std::int64_t>(
        level.get<std::int64_t>("waterLevel"), -Environment::furthestHeight, Environment::furthestHeight));
    state.environment.waterLevel =
        waterLevel != 0 ? waterLevel : Environment::usualWaterLevel(sizeOf(level).y);
    content.origin.details = details;
    if (level.holdsEntities) {
        content.origin.unsavable.emplace_back(LOAM_TEXT("Core", "the mobs"));
    }
    const auto blocks = level.get<Bytes>("blocks");
    if (blocks.empty()) {
        throw Error(ErrorCode::BadTag, "blocks");
    }
    Scene scene{content.takeLevel(blocks, sizeOf(level)), std::move(state)};
    content.keepStrayIds(scene.level, lastClassicId);
    return content.finish(std::move(scene));
}

void appendText(std::string& out, std::string_view text)
{
    append(out, static_cast<std::uint16_t>(text.size()));
    out += text;
}

void write(const SceneCopy& scene, const Sink& sink, const Progress& progress)
{
    const auto* const kept =
        scene.cameFrom(classicFormat) ? std::any_cast<Details>(&scene.origin->details) : nullptr;
    const Details details = kept != nullptr ? *kept : Details();
    const Properties& properties = scene.state.properties;
    const Environment& environment = scene.state.environment;
    const Size size = scene.blocks.size();
    const Spawn spawn = kept != nullptr ? scene.state.spawn.value_or(Spawn()) : scene.spawn;

    // Primitive fields come before objects.
    std::string fields;
    std::string values;
    std::uint16_t fieldCount = 3;
    const auto add = [&](char type, std::string_view name, auto value) {
        fields += type;
        appendText(fields, name);
        append(values, value);
        ++fieldCount;
    };
    for (int colour = 0; const char* field : colourFields) {
        add('I', field, packRgb(environment.colours[colour++].value_or(Rgb(0))));
    }
    add('J', "createTime", details.createTime);
    add('F', "rotSpawn", yawStep(details.yaw) == spawn.yaw ? details.yaw : spawn.angles().yaw);
    // The game reads 0 as its usual level, and shows no ocean at -1 either.
    add('I', "waterLevel",
        environment.waterLevel == 0 && size.y > 1 ? -1 : environment.waterLevel.value_or(0));
    for (int axis = 0; axis < 3; ++axis) {
        add('I', std::array{"width", "depth", "height"}[axis], size[axis]);
        add('I', std::array{"xSpawn", "ySpawn", "zSpawn"}[axis], spawn.cell[axis]);
    }

    std::string head(magic);
    head += "\2\xAC\xED\0\5\x73\x72"sv;
    appendText(head, levelClass);
    head += "\0\0\0\0\0\0\0\0\2"sv;
    append(head, fieldCount);
    head += fields;
    head += "[\0\6blocks\x74\0\2[B"sv;
    head += "L\0\7creator\x74\0\x12Ljava/lang/String;"sv;
    head += "L\0\4name\x71\0\x7E\0\2\x78\x70"sv;
    head += values;
    head += "\x75\x72\0\2[B\xAC\xF3\x17\xF8\6\x08\x54\xE0\2\0\0\x78\x70"sv;
    append(head, volumeOf(size));
    std::string tail;
    for (const std::string& text : {properties.author, properties.name}) {
        tail += '\x74';
        appendText(tail, toJavaText(text, longestName));
    }
    const auto idOf = [&](const Tile& tile) { return standIn(tile, *scene.origin).number; };
    gzip(framed(head, blockParts(scene.blocks, numbersOf(scene.blocks, idOf)), tail), sink, progress);
}

Environment keptEnvironment(const Environment& environment, int /*levelHeight*/)
{
    Environment kept{.waterLevel = environment.waterLevel};
    std::copy_n(environment.colours.begin(), colourFields.size(), kept.colours.begin());
    return kept;
}

void check(const SceneCopy& scene, Losses& losses)
{
    const Properties& properties = scene.state.properties;
    const auto isCut = [](const std::string& text) {
        return fromJavaText(bytesOf(toJavaText(text, longestName))) != text;
    };
    if (isCut(properties.name) || isCut(properties.author)) {
        losses.data.emplace_back(LOAM_TEXT("Core", "the end of a name longer than %1 bytes"), longestName);
    }
}

} // namespace

const Format classicFormat{.key = "classic",
                           .name = LOAM_TEXT("Core", "Minecraft Classic"),
                           .extension = ".mine",
                           .sharedExtension = ".dat",
                           .recognises = recognises,
                           .read = read,
                           .write = write,
                           .holds = {.spawn = true, .names = true, .environment = keptEnvironment},
                           .standIn = standIn,
                           .check = check,
                           .claimedSize = claimedSize};

} // namespace loam
