#include "core/formats/format.h"

#include "core/base/text.h"
#include "core/formats/gzip.h"

namespace loam {
namespace {

std::string extensionList()
{
    return joined(formats(), ", ", &Format::extension);
}

const Format* findByExtension(std::string_view extension)
{
    const auto found = std::ranges::find(formats(), extension, &Format::extension);
    return found == formats().end() ? nullptr : *found;
}

} // namespace

SceneCopy::SceneCopy(const Scene& scene, std::shared_ptr<const Origin> loadedFrom)
    : blocks(scene.level.snapshot()), state(scene.state), spawn(scene.spawn()), origin(std::move(loadedFrom))
{
}

std::vector<WideCell> SceneCopy::wideCells() const
{
    SnapshotReader reader(blocks);
    std::vector<WideCell> cells;
    for (const WideCell& wide : origin->wideCells) {
        const Cell cell = CellBox{Cell(0), origin->size}.cellOf(wide.index);
        if (reader.at(cell) == wideStandIn) {
            cells.push_back({blocks.grid().cells().indexOf(cell), wide.id});
        }
    }
    return cells;
}

std::span<const Format* const> formats()
{
    static constexpr std::array table{&classicWorldFormat, &rawFormat};
    return table;
}

const Format& formatByKey(std::string_view key)
{
    const std::string word = normalised(key);
    if (const Format* const format = findByExtension(word.starts_with('.') ? word : '.' + word)) {
        return *format;
    }
    std::vector<std::string_view> keys;
    std::ranges::transform(formats(), std::back_inserter(keys), &Format::key);
    return *formats()[parseChoice(key, keys)];
}

const Format& formatByExtension(const std::filesystem::path& path)
{
    const Format* const format = findByExtension(normalised(path.extension().string()));
    if (format == nullptr) {
        throw Error(ErrorCode::UnknownFormat, extensionList());
    }
    return *format;
}

LevelFile decodeLevel(Buffer file, const Progress& progress)
{
    Content content{isGzip(file.bytes()) ? gunzip(file.bytes()) : std::move(file), std::nullopt};
    report(progress, 0.7);
    if (content.buffer.bytes().empty()) {
        throw Error(ErrorCode::EmptyFile);
    }

    // A raw level may begin like NBT, and NBT may be as long as a raw level, so a failed parse is not yet an
    // error.
    std::exception_ptr notNbt;
    if (const Bytes bytes = content.buffer.bytes();
        textOf(bytes).starts_with(std::string_view("\x0A\0", 2))) {
        try {
            content.tree = nbt::parse(bytes);
        } catch (const Error&) {
            notNbt = std::current_exception();
        }
    }
    for (const Format* format : formats()) {
        if (format->recognises(content)) {
            return format->read(std::move(content));
        }
    }
    if (notNbt) {
        std::rethrow_exception(notNbt);
    }
    if (content.tree && content.tree->findCompound({"Data"}) != nullptr) {
        throw Error(ErrorCode::ModernLevel);
    }
    throw Error(ErrorCode::NotALevel, joined(formats(), ", ", &Format::name));
}

LevelFile loadLevel(const std::filesystem::path& path, const Progress& progress)
{
    return decodeLevel(readFile(path), progress);
}

void saveLevel(const std::filesystem::path& path, const SceneCopy& scene, const Format& format,
               const Progress& progress)
{
    writeFile(path, [&](const Sink& sink) { format.write(scene, sink, progress); });
}

} // namespace loam
