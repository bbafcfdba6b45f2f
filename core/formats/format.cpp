#include "core/formats/format.h"

#include "core/base/text.h"
#include "core/formats/gzip.h"
#include "core/formats/server_folder.h"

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

bool startsAs(const Format& format, const std::filesystem::path& path)
{
    constexpr std::size_t headBytes = 1 << 16;
    try {
        Buffer head = openFile(path).take(0, headBytes);
        if (isGzip(head.bytes())) {
            const std::string inflated = Inflater(head.bytes(), Wrapping::Gzip).read(headBytes);
            head = Buffer(bytesOf(inflated));
        }
        return format.recognises(Content{std::move(head)});
    } catch (const Error&) {
        return false; // There is no file to keep the format of.
    }
}

} // namespace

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

const Format* formatSharing(const std::filesystem::path& path)
{
    const std::string extension = normalised(path.extension().string());
    const auto found = std::ranges::find(formats(), extension, &Format::sharedExtension);
    return found == formats().end() || extension.empty() ? nullptr : *found;
}

const Format& formatForWriting(const std::filesystem::path& path)
{
    if (const Format* const other = formatSharing(path); other != nullptr && startsAs(*other, path)) {
        return *other;
    }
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
    if (const auto server = ServerFolder::of(path, format)) {
        server->save(scene, progress);
    } else {
        writeFile(path, [&](const Sink& sink) { format.write(scene, sink, progress); });
    }
}

} // namespace loam
