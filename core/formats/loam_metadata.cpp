#include "core/formats/loam_metadata.h"

#include "core/base/pieces.h"
#include "core/formats/tile_records.h"

#include <cmath>

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

constexpr std::int32_t formatVersion = 2;
constexpr std::size_t zombieBytes = 61;
constexpr std::size_t handWorkBytes = sizeof(std::int32_t) + sizeof(ChunkBits);

template <typename Number>
Number getInRange(const Tag& parent, std::string_view name, Number min, Number max)
{
    const auto value = parent.get<Number>(name);
    if (std::isunordered(value, min) || value < min || value > max) {
        throw Error(ErrorCode::BadTag, name);
    }
    return value;
}

/// The bytes of an array of records, which may be missing.
ByteReader records(const Tag& parent, std::string_view name, std::size_t recordBytes)
{
    const Tag* const array = parent.find(name, Type::ByteArray);
    if (array != nullptr && array->bytes().size() % recordBytes != 0) {
        throw Error(ErrorCode::BadTag, name);
    }
    return ByteReader(array != nullptr ? array->bytes() : Bytes());
}

/// The twelve floats of a zombie's record, in order.
template <typename AnyZombie>
auto floatsOf(AnyZombie& zombie)
{
    auto& [min, max] = zombie.body.box;
    auto& velocity = zombie.body.velocity;
    return std::array{&min.x,      &min.y,      &min.z,      &max.x,       &max.y,        &max.z,
                      &velocity.x, &velocity.y, &velocity.z, &zombie.turn, &zombie.phase, &zombie.heading};
}

Zombie readZombie(ByteReader& in)
{
    Zombie zombie;
    bool sane = true;
    for (float* value : floatsOf(zombie)) {
        *value = in.read<float>();
        sane = sane && std::abs(*value) < 1e9f;
    }
    zombie.random = Random::fromState(in.read<std::uint64_t>());
    zombie.number = in.read<std::int32_t>();
    Body& body = zombie.body;
    const auto flags = in.read<std::uint8_t>();
    body.onGround = (flags & 1) != 0;
    zombie.frozen = (flags & 2) != 0;
    body.previousFeet = body.feet();

    // A huge box or speed would make one tick search the whole level.
    const glm::vec3 extent = glm::max(glm::abs(body.box.max - body.box.min), glm::abs(body.velocity));
    if (!sane || std::max({extent.x, extent.y, extent.z}) > 100) {
        throw Error(ErrorCode::BadTag, "Zombies");
    }
    return zombie;
}

std::string zombieRecords(const std::vector<Zombie>& zombies)
{
    std::string out;
    for (const Zombie& zombie : zombies) {
        for (const float* value : floatsOf(zombie)) {
            append(out, *value);
        }
        append(out, zombie.random.state());
        append(out, std::int32_t{zombie.number});
        append(out, static_cast<std::uint8_t>((zombie.body.onGround ? 1 : 0) | (zombie.frozen ? 2 : 0)));
    }
    return out;
}

template <typename Settings>
auto switchesOf(Settings& settings)
{
    return std::array{std::pair("Grass", &settings.rules.grass), std::pair("Bushes", &settings.rules.bushes),
                      std::pair("ZombiesMove", &settings.zombiesMove),
                      std::pair("Particles", &settings.particles)};
}

Simulation readSimulation(const Tag& tag)
{
    Simulation simulation;
    simulation.settings.density = getInRange(tag, "Density", 0, SimulationSettings::maxDensity);
    for (const auto& [name, isOn] : switchesOf(simulation.settings)) {
        *isOn = tag.get<std::int8_t>(name) != 0;
    }
    for (const PhysicsConstant& constant : physicsConstants()) {
        simulation.settings.physics.*constant.field =
            getInRange(tag, constant.key, constant.min, constant.max);
    }
    simulation.seed = tag.get<std::int64_t>("Seed");
    simulation.zombiesFallen = getInRange(tag, "ZombiesFallen", 0, 1 << 30);
    simulation.tickCount = getInRange<std::int64_t>(tag, "Ticks", 0, std::int64_t{1} << 62);
    simulation.random = Random::fromState(tag.get<std::uint64_t>("Generator"));
    simulation.pickRemainder = getInRange(tag, "PickRemainder", 0, Simulation::pickCost - 1);
    if (tag.find("PicksAhead", Type::Long) != nullptr) {
        simulation.picksAhead = getInRange<std::int64_t>(tag, "PicksAhead", 0, std::int64_t{1} << 62);
    }
    simulation.zombiesSpawned = getInRange(tag, "ZombiesSpawned", 0, 1 << 30);

    ByteReader in = records(tag, "Zombies", zombieBytes);
    if (in.remaining() / zombieBytes > maxZombies) {
        throw Error(ErrorCode::TooManyZombies, in.remaining() / zombieBytes, maxZombies);
    }
    while (in.remaining() > 0) {
        simulation.zombies.edit().push_back(readZombie(in));
    }
    return simulation;
}

void writeSimulation(Tag& tag, const Simulation& simulation)
{
    tag.set(Tag::number("Density", simulation.settings.density));
    for (const auto& [name, isOn] : switchesOf(simulation.settings)) {
        tag.set(Tag::number(name, *isOn));
    }
    for (const PhysicsConstant& constant : physicsConstants()) {
        tag.set(Tag::number(std::string(constant.key), simulation.settings.physics.*constant.field));
    }
    tag.set(Tag::number("Seed", simulation.seed));
    tag.set(Tag::number("ZombiesFallen", simulation.zombiesFallen));
    tag.set(Tag::number("Ticks", simulation.tickCount));
    tag.set(Tag::number("Generator", simulation.random.state()));
    tag.set(Tag::number("PickRemainder", simulation.pickRemainder));
    if (simulation.isMidTick()) {
        tag.set(Tag::number("PicksAhead", simulation.picksAhead));
    } else {
        tag.remove("PicksAhead");
    }
    tag.set(Tag::number("ZombiesSpawned", simulation.zombiesSpawned));
    tag.set({Type::ByteArray, "Zombies", zombieRecords(*simulation.zombies)});
}

void readHandWork(const Tag& loam, Level& level)
{
    std::map<ChunkIndex, Bytes> marks;
    Rewrite mark{.edit = [&](ChunkIndex index, Chunk& chunk) {
        ByteReader rows(marks.at(index));
        std::ranges::generate(chunk.handWork, [&] { return rows.read<RowBits>(); });
        chunk.handWork = chunk.handWork & level.grid().bitsOf(index, level.bounds());
    }};
    for (ByteReader in = records(loam, "HandWork", handWorkBytes); in.remaining() > 0;) {
        const auto index = in.read<std::int32_t>();
        if (index < 0 || index >= level.grid().count() ||
            !marks.emplace(index, in.take(sizeof(ChunkBits))).second) {
            throw Error(ErrorCode::BadTag, "HandWork");
        }
        mark.chunks.push_back(index);
    }
    level.rewrite(mark, Author::Hand);
}

Parts handWorkRecords(const Snapshot& blocks)
{
    constexpr std::size_t chunksPerPart = 64;
    std::vector<ChunkIndex> chunks = blocks.grid().chunksIn(blocks.grid().cells());
    std::erase_if(chunks, [&](ChunkIndex index) { return !blocks.handWork(index); });
    Parts parts;
    for (const std::span some : piecesOf(std::span(chunks), chunksPerPart)) {
        parts.push_back(
            {some.size() * handWorkBytes,
             [blocks, indices = std::vector(some.begin(), some.end())](std::span<std::uint8_t> out) {
                 std::string records;
                 for (const ChunkIndex index : indices) {
                     append(records, std::int32_t{index});
                     for (const RowBits row : blocks.handWork(index).value_or(ChunkBits{})) {
                         append(records, row);
                     }
                 }
                 std::ranges::copy(records, out.begin());
             }});
    }
    return parts;
}

} // namespace

void readLoamState(const Tag& loam, SceneState& state)
{
    if (const auto version = loam.get<std::int32_t>("Version"); version > formatVersion) {
        throw Error(ErrorCode::NewerVersion, version);
    }
    if (const Tag* const recipe = loam.find("Recipe", Type::ByteArray)) {
        state.recipe = parseRecipe(textOf(recipe->bytes()));
    }
    if (const Tag* const simulation = loam.findCompound({"Simulation"})) {
        state.simulation = readSimulation(*simulation);
    }
    state.environment.fogDistance = std::clamp(loam.get<std::int32_t>("FogDistance", 0), 0, 0xFFFFFF);
    state.environment.textureFile = textOf(loam.array("TextureFile"));
    state.blockProperties = parseBlockProperties(textOf(loam.array("BlockProperties")));
    if (const Tag* const origin = loam.findCompound({"PasteOrigin"})) {
        const auto at = [origin](const char* name) {
            return getInRange(*origin, name, -2 * Attachment::furthest, 2 * Attachment::furthest);
        };
        state.pasteOrigin = {at("X"), at("Y"), at("Z")};
    }
}

void writeLoamState(Tag& loam, const SceneState& state)
{
    loam.set(Tag::number("Version", formatVersion));
    if (state.recipe) {
        // Bytes, not a string: ClassiCube refuses a file with a string over 256 bytes.
        loam.set({Type::ByteArray, "Recipe", recipeText(*state.recipe)});
    } else {
        loam.remove("Recipe");
    }
    writeSimulation(loam.compound("Simulation"), state.simulation);
    for (const auto& [name, text] :
         {std::pair("TextureFile", state.environment.textureFile),
          std::pair("BlockProperties", blockPropertiesText(state.blockProperties))}) {
        loam.remove(name);
        if (!text.empty()) {
            loam.set({Type::ByteArray, name, text});
        }
    }
    loam.remove("FogDistance");
    if (state.environment.fogDistance != 0) {
        loam.set(Tag::number("FogDistance", state.environment.fogDistance));
    }
    loam.remove("PasteOrigin");
    if (const auto& origin = state.pasteOrigin) {
        loam.set({.name = "PasteOrigin",
                  .children = {Tag::number("X", origin->x), Tag::number("Y", origin->y),
                               Tag::number("Z", origin->z)}});
    }
}

void takeLoamMetadata(Tag& loam, Scene& scene)
{
    readLoamState(loam, scene.state);
    readHandWork(loam, scene.level);
    scene.state.attachments = attachedTo(scene.level, readAttachments(loam.array("Attachments")));
    loam.set({Type::ByteArray, "HandWork"});
    loam.remove("Attachments");
}

void writeLoamMetadata(Tag& loam, const SceneCopy& scene)
{
    writeLoamState(loam, scene.state);
    loam.set({Type::ByteArray, "HandWork", handWorkRecords(scene.blocks)});
    if (!scene.state.attachments->empty()) {
        loam.set({Type::ByteArray, "Attachments", attachmentRecords(scene.state.attachments)});
    }
}

} // namespace loam
