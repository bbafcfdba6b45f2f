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

std::string listOf(const std::vector<Message>& messages)
{
    return joined(messages, ", ", [](const Message& message) { return message.text(); });
}

} // namespace

void complain(std::string text)
{
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
    std::cerr << "loam-cli: " << text << '\n';
}

Progress terminalProgress(const std::string& activity)
{
    if (isatty(STDERR_FILENO) == 0) {
        return {};
    }
    return [line = std::make_shared<ProgressLine>(activity)](double fraction) { line->show(fraction); };
}

LevelFile loadInput(const Options& options)
{
    return withFile(options.input, [&] { return loadLevel(options.input, terminalProgress("Reading")); });
}

Output::Output(const Options& options) : m_options(options)
{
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
    if (!m_options.lossy && !losses.data.empty() && replacesInput()) {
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

bool Output::replacesInput() const
{
    std::error_code missing;
    return std::filesystem::equivalent(m_options.input, m_options.output, missing);
}

} // namespace loam::cli
