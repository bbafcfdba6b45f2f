#include "app/cli/files.h"

#include "core/base/text.h"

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
        if (!file.origin->notes.empty()) {
            complain(options.input + ": " + listOf(file.origin->notes));
        }
        return file;
    } catch (const Error& error) {
        const bool suggests = isSalvageable(error.code()) && !options.salvage;
        throw Failure(options.input, std::string(error.what()) +
                                         (suggests ? "; convert --salvage may recover part of it" : ""));
    }
}

void refuseToReplaceInput(const Options& options, const std::string& output)
{
    if (isSameFile(options.input, output)) {
        throw Failure(output, "this would replace the input; choose another name");
    }
}

Output::Output(const Options& options) : m_options(options)
{
    if (options.salvage) {
        refuseToReplaceInput(options, options.output);
    }
    if (options.format) {
        m_format = &formatByKey(*options.format);
        return;
    }
    try {
        m_format = &formatByExtension(options.output);
    } catch (const Error& error) {
        throw std::invalid_argument(options.output + ": " + error.what() + ", or give --format");
    }
}

void Output::write(const Scene& scene, const std::shared_ptr<const Origin>& origin) const
{
    const std::string& path = m_options.output;
    const SceneCopy copy(scene, origin);
    const Losses losses = withFile(path, [&] { return m_format->losses(copy); });
    if (!m_options.lossy && !losses.blocks.empty()) {
        throw Failure(path, "not written, because " + listOf(losses.blocks) + "; give --lossy to allow that");
    }
    if (!m_options.lossy && !losses.data.empty() && isSameFile(m_options.input, path)) {
        throw Failure(path, "not replaced, because it would lose " + listOf(losses.data) +
                                "; give --lossy to allow that");
    }
    withFile(path, [&] { saveLevel(path, copy, *m_format, terminalProgress("Writing")); });
    if (!losses.blocks.empty()) {
        complain(path + ": " + listOf(losses.blocks));
    }
    if (!losses.data.empty()) {
        complain(path + ": written without " + listOf(losses.data));
    }
}

} // namespace loam::cli
