#include "tests/bench/bench.h"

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

Scene largeScene()
{
    Recipe recipe = standardRecipe();
    recipe.size = recipe.size == gameSize ? largeSize : recipe.size;
    return generateScene(recipe);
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
