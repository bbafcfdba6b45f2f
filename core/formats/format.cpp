#include "core/formats/format.h"

#include "core/base/text.h"

namespace loam {
namespace {

const Format* findByExtension(std::string_view extension)
{
    const auto found = std::ranges::find(formats(), extension, &Format::extension);
    return found == formats().end() ? nullptr : *found;
}

void requireWriter(const Format& format)
{
    if (format.write == nullptr) {
        throw Error(ErrorCode::ReadOnlyFormat, format.name);
    }
}

void addBlockLosses(const Format& format, const SceneCopy& scene, Losses& lost)
{
    const KeptCells wide = scene.wideCells();
    if (!format.holds.wideIds && !wide.empty()) {
        lost.blocks.emplace_back(LOAM_TEXT("Core", "ids above 255 are lost (blocks: %1)"), wide.size());
    }
    if (format.standIn == nullptr) {
        return;
    }
    const TileMap map = format.standIns(*scene.origin);
    TileCounts counts = scene.blocks.countTiles();
    for (const KeptCell& cell : scene.nativeCells(format)) {
        --counts[cell.shown];
    }
    for (int id = 0; id < tileSlots; ++id) {
        if (counts[id] > 0 && map[id] != id) {
            lost.blocks
                .emplace_back(LOAM_TEXT("Core", "%1 becomes %2 (blocks: %3)"),
                              tileText(static_cast<TileId>(id)), tileText(map[id]), counts[id])
                .tileArguments = 2;
        }
    }
}

void addDataLosses(const Format& format, const SceneCopy& scene, Losses& lost)
{
    const SceneState& state = scene.state;
    const Properties& properties = state.properties;
    const Format::Holds& holds = format.holds;
    const auto lose = [&](bool isLost, const Message& what) {
        if (isLost) {
            lost.data.push_back(what);
        }
    };
    lose(!holds.loamData && !state.simulation.zombies->empty(),
         Message(LOAM_TEXT("Core", "the zombies (%1)"), state.simulation.zombies->size()));
    lose(!holds.loamData && state.recipe, Message(LOAM_TEXT("Core", "the terrain recipe")));
    lose(!holds.loamData && state.simulation.settings != SimulationSettings(),
         Message(LOAM_TEXT("Core", "the simulation settings")));
    lose(!holds.spawn && state.spawn, Message(LOAM_TEXT("Core", "the spawn")));
    lose(!holds.names && !(properties.name + properties.author).empty(),
         Message(LOAM_TEXT("Core", "the name and author")));
    lose(!holds.colours && properties.colours != Properties().colours,
         Message(LOAM_TEXT("Core", "the colours")));

    const Origin& origin = *scene.origin;
    lost.data.insert(lost.data.end(), origin.unsavable.begin(), origin.unsavable.end());
    if (!scene.cameFrom(format)) {
        lost.data.insert(lost.data.end(), origin.extras.begin(), origin.extras.end());
    }
}

} // namespace

TileMap Format::standIns(const Origin& origin) const
{
    return tileMapOf([&](TileId id) {
        return standIn == nullptr || (origin.format == this && origin.strayIds.contains(id)) ? id
                                                                                             : standIn(id);
    });
}

Losses Format::losses(const SceneCopy& scene) const
{
    Losses lost;
    if (check != nullptr) {
        check(scene, lost);
    }
    addBlockLosses(*this, scene, lost);
    addDataLosses(*this, scene, lost);
    return lost;
}

std::span<const Format* const> formats()
{
    // A raw level is known only by its length, so it comes after all that have a signature or a structure.
    static constexpr std::array table{&classicWorldFormat, &classicFormat, &galaxyFormat,
                                      &schematicFormat,    &spongeFormat,  &voxFormat,
                                      &fcraftFormat,       &indevFormat,   &rawFormat};
    return table;
}

std::vector<const Format*> writableFormats()
{
    std::vector<const Format*> found;
    std::ranges::copy_if(formats(), std::back_inserter(found),
                         [](const Format* format) { return format->write != nullptr; });
    return found;
}

const Format& formatByKey(std::string_view key)
{
    const std::string word = normalised(key);
    const Format* format = findByExtension(word.starts_with('.') ? word : '.' + word);
    if (format == nullptr) {
        std::vector<std::string_view> keys;
        std::ranges::transform(formats(), std::back_inserter(keys), &Format::key);
        format = formats()[parseChoice(key, keys)];
    }
    requireWriter(*format);
    return *format;
}

const Format& formatByExtension(const std::filesystem::path& path)
{
    const Format* const format = findByExtension(normalised(path.extension().string()));
    if (format == nullptr) {
        throw Error(ErrorCode::UnknownFormat, joined(writableFormats(), ", ", &Format::extension));
    }
    requireWriter(*format);
    return *format;
}

void saveLevel(const std::filesystem::path& path, const SceneCopy& scene, const Format& format,
               const Progress& progress)
{
    requireWriter(format);
    writeFile(path, [&](const Sink& sink) { format.write(scene, sink, progress); });
}

} // namespace loam
