#include "tests/bench/bench.h"

#include "core/base/text.h"

#include <zlib.h>

#include <chrono>

namespace loam::bench {

double median(const std::function<void()>& work, const std::function<void()>& prepare)
{
    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + std::chrono::milliseconds(500);
    std::vector<double> times;
    while (times.size() < 5 || (Clock::now() < deadline && times.size() < 1001)) {
        if (prepare) {
            prepare();
        }
        const auto start = Clock::now();
        work();
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void require(bool isRight, const char* what)
{
    if (!isRight) {
        throw std::runtime_error(std::string("wrong result: ") + what);
    }
}

const std::map<std::string, std::string>& stepPatterns()
{
    static const std::map<std::string, std::string> steps{{"brush", "brush %1 sphere 8 add wood"},
                                                          {"wide_brush", "brush %1 sphere 64 add wood,brick"},
                                                          {"flood", "flood %1 sand"},
                                                          {"scatter", "scatter bush 20"},
                                                          {"sculpt", "sculpt raise %1 24"},
                                                          {"smooth", "sculpt smooth %1 24 100"},
                                                          {"shape", "sphere %2 wood hollow"},
                                                          {"replace", "replace dirt sand"},
                                                          {"hollow", "hollow"},
                                                          {"strata", "strata"},
                                                          {"move", "move 5,1,5"},
                                                          {"stack", "stack 2 +x"},
                                                          {"paste", "copy\nrotate 90\npaste %1"},
                                                          {"crop", "crop"},
                                                          {"extend", "extend -x 5"}};
    return steps;
}

StepTrial stepTrial(const Level& level, const std::string& pattern)
{
    const Cell middle = level.size() / 2;
    const Cell ground(middle.x, level.lightDepth(middle.x, middle.z), middle.z);
    const std::string box = cellText(ground - Cell(24, 12, 24)) + ' ' + cellText(ground + Cell(24, 12, 24));
    return {"select " + box + "\ncopy", Message(pattern.c_str(), cellText(ground), box).text()};
}

std::vector<const Format*> formatsOfAnySize()
{
    std::vector<const Format*> found = writableFormats();
    std::erase(found, &rawFormat);
    return found;
}

std::uint32_t checksumOf(const Level& level)
{
    return static_cast<std::uint32_t>(crc32_z(0, level.blocks().data(), level.blocks().size()));
}

Buffer encode(const Scene& scene, const Format& format)
{
    std::string bytes;
    format.write(SceneCopy(scene, std::make_shared<const Origin>()),
                 [&](Bytes part) { bytes += textOf(part); }, {});
    return Buffer(bytesOf(bytes));
}

} // namespace loam::bench
