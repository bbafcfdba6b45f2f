#include "app/cli/files.h"

#include "core/base/text.h"
#include "core/edit/tile_import.h"
#include "core/formats/definition_list.h"
#include "core/formats/server_folder.h"
#include "core/formats/texture_pack.h"
#include "resources/textures.h"

#include <chrono>
#include <iostream>
#include <mutex>
#include <unistd.h>

namespace loam::cli {
namespace {

class ProgressLine {
public:
    explicit ProgressLine(std::string activity) : m_activity(std::move(activity)) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { std::cerr << (m_shown ? "\r\x1B[K" : ""); }

    void show(double fraction)
    {
        const std::scoped_lock lock(m_mutex);
        if (Clock::now() >= m_due) {
            m_due = Clock::now() + interval;
            m_shown = true;
            std::cerr << '\r' << m_activity << ' ' << static_cast<int>(fraction * 100) << '%';
        }
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds interval{200};

    std::string m_activity;
    std::mutex m_mutex;
    Clock::time_point m_due = Clock::now() + interval;
    bool m_shown = false;
};

bool isSameFile(const std::string& a, const std::string& b)
{
    std::error_code missing;
    return std::filesystem::equivalent(a, b, missing);
}

std::string listOf(const std::vector<Message>& messages)
{
    return joined(messages, "; ", [](const Message& message) { return message.text(); });
}

void addDefinitions(const Options& options, LevelFile& file)
{
    Level& level = file.scene.level;
    if (options.blocks) {
        Definitions all = withFile(*options.blocks, [&] { return loadDefinitionList(*options.blocks); });
        all.edit().insert(level.tiles().definitions()->begin(), level.tiles().definitions()->end());
        level.define(all);
    }
    if (file.origin->format == &galaxyFormat) {
        if (const std::string ids = undefinedIds(level.tiles(), level.snapshot().countTiles());
            !ids.empty()) {
            complain(options.input + ": nothing defines the custom blocks " + ids +
                     (file.origin->server ? "" : "; read it in its server's folder, or give --blocks"));
        }
    }
}

} // namespace

std::string printable(std::string text)
{
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 127; }, ' ');
    return text;
}

void complain(const std::string& text)
{
    std::cerr << "loam-cli: " << printable(text) << '\n';
}

void complain(const std::string& file, const std::vector<Message>& messages)
{
    if (!messages.empty()) {
        complain(file + ": " + listOf(messages));
    }
}

Progress terminalProgress(const std::string& activity)
{
    if (isatty(STDERR_FILENO) == 0) {
        return [](double) { HeldInterrupts::check(); };
    }
    return [line = std::make_shared<ProgressLine>(activity)](double fraction) {
        HeldInterrupts::check();
        line->show(fraction);
    };
}

void print(const std::string& text)
{
    if (!(std::cout << text << std::flush)) {
        throw Failure("standard output", "it cannot be written");
    }
}

LevelFile loadInput(const Options& options)
{
    try {
        LevelFile file = loadLevel(options.input, terminalProgress("Reading"),
                                   options.salvage ? Reading::Salvage : Reading::Strict);
        complain(options.input, file.origin->notes);
        addDefinitions(options, file);
        return file;
    } catch (const Error& error) {
        const bool suggests = isSalvageable(error.code()) && !options.salvage;
        throw Failure(options.input, std::string(error.what()) +
                                         (suggests ? "; convert --salvage may recover part of it" : ""));
    }
}

Image loadTextures(const Options& options, const Scene& scene)
{
    const std::string& name = scene.state.environment.textureFile;
    const auto pack = options.textures ? std::optional<std::filesystem::path>(*options.textures)
                                       : packBeside(options.input, name);
    if (!pack && !name.empty()) {
        complain(options.input + ": its texture pack " + name + " is not beside it; give --textures");
    }
    return pack ? withFile(pack->string(), [&] { return loadAtlas(*pack, standardAtlas()); })
                : standardAtlas();
}

void refuseToReplaceInput(const Options& options, const std::string& output)
{
    if (isSameFile(options.input, output)) {
        throw Failure(output, "this would replace the input; choose another name");
    }
}

void checkOutput(const std::string& output)
{
    withFile(output, [&] { checkWritable(output); });
}

Output::Output(const Options& options) : m_options(options)
{
    if (options.salvage) {
        refuseToReplaceInput(options, options.output);
    }
    m_format = options.format ? &formatByKey(*options.format) : nullptr;
    try {
        m_format = m_format != nullptr ? m_format : &formatForWriting(options.output);
    } catch (const Error& error) {
        throw std::invalid_argument(options.output + ": " + error.what() + ", or give --format");
    }
    checkOutput(options.output);
}

void Output::checkSize(Size size) const
{
    try {
        m_format->checkSize(size);
    } catch (const Error& error) {
        const Format* const other = formatSharing(m_options.output);
        throw Failure(m_options.output,
                      error.what() +
                          (other != nullptr ? ", or give --format " + std::string(other->key) : ""));
    }
}

std::string Output::advice(const SceneCopy& scene) const
{
    const Format* const other = formatSharing(m_options.output);
    if (other != nullptr && other != m_format && other->losses(scene).blocks.empty()) {
        return "give --format " + std::string(other->key) + " to keep them";
    }
    return "write a .cw file to keep them";
}

Losses Output::check(const SceneCopy& scene) const
{
    const std::string& path = m_options.output;
    checkSize(scene.blocks.size());
    Losses losses = withFile(path, [&] { return m_format->losses(scene, path); });
    if (!m_options.lossy && !losses.blocks.empty()) {
        throw Failure(path, "not written, because " + listOf(losses.blocks) + "; " + advice(scene) +
                                ", or --lossy to change them");
    }
    if (!m_options.lossy && !losses.data.empty() && isSameFile(m_options.input, path)) {
        throw Failure(path, "not replaced, because it would lose " + listOf(losses.data) +
                                "; give --lossy to allow that");
    }
    return losses;
}

void Output::write(const Scene& scene, const std::shared_ptr<const Origin>& origin) const
{
    const std::string& path = m_options.output;
    const SceneCopy copy(scene, origin);
    const Losses losses = check(copy);
    withFile(path, [&] { saveLevel(path, copy, *m_format, terminalProgress("Writing")); });
    complain(path, losses.blocks);
    if (const auto server = ServerFolder::of(path, *m_format); server && server->hasRun()) {
        complain(path +
                 ": a running server must have unloaded this level, or it will write its own copy over it");
    }
    if (!losses.data.empty()) {
        complain(path + ": written without " + listOf(losses.data));
    }
}

} // namespace loam::cli
