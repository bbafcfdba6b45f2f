#include "core/terrain/noise.h"

#include "core/terrain/random.h"

#include <algorithm>
#include <bit>
#include <span>

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/terrain/noise.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace loam::HWY_NAMESPACE {
namespace {

using Values = std::vector<std::int32_t>;

/// One sweep of the game over a grid: `rowCount` rows of `rowLength` draws, after `drawsBefore` others.
struct Sweep {
    std::int64_t drawsBefore;
    int rowLength;
    int rowCount;
    int bits; ///< Each draw is nextInt(2^bits), which takes exactly one step.
};

void draw(Random random, int bits, std::span<std::int32_t> out)
{
    constexpr int batch = 128;
    static constexpr LeapTable<batch> leaps(1, 1);
    const std::int32_t half = 1 << (bits - 1);
    for (; !out.empty(); random = random.after(leaps[batch - 1])) {
        const int count = static_cast<int>(std::min<std::size_t>(out.size(), batch));
        for (int i = 0; i < count; ++i) {
            out[i] = static_cast<std::int32_t>(leaps[i](random.state()) >> (64 - bits)) - half;
        }
        out = out.subspan(count);
    }
}

/// The draws of `count` rows from `first`, which wrap around the grid, centred on zero.
Values drawRows(const Noise& noise, const Sweep& sweep, int first, int count)
{
    Values draws(static_cast<std::size_t>(count) * sweep.rowLength);
    for (int done = 0; done < count;) {
        const int row = ((first + done) % sweep.rowCount + sweep.rowCount) % sweep.rowCount;
        const int rows = std::min(count - done, sweep.rowCount - row);
        draw(Random(noise.seed).after(Leap::over(sweep.drawsBefore + std::int64_t{row} * sweep.rowLength)),
             sweep.bits, std::span(draws).subspan(done * sweep.rowLength, rows * sweep.rowLength));
        done += rows;
    }
    return draws;
}

Values jitterRows(const Noise& noise, const Sweep& sweep, int first, int count)
{
    Values jitter = drawRows(noise, sweep, first, count);
    if (const int percent = noise.roughness; percent != 100) {
        for (std::int32_t& value : jitter) {
            value = value * percent / 100;
        }
    }
    return jitter;
}

/// The centres of the squares between two rows of `n` corners, added to their jitter in place.
void diamond(const std::int32_t* HWY_RESTRICT north, const std::int32_t* HWY_RESTRICT south, int n,
             std::int32_t* HWY_RESTRICT centres)
{
    const auto centre = [&](int x, int east) {
        centres[x] += (north[x] + north[east] + south[x] + south[east]) / 4;
    };
    for (int x = 0; x < n - 1; ++x) {
        centre(x, x + 1);
    }
    centre(n - 1, 0);
}

/// Two rows of the finer grid: the corners with the midpoints east of them, then the midpoints south of
/// them with the centres. `corners` continues with the next row, and `centres` is preceded by the last.
void square(const std::int32_t* HWY_RESTRICT corners, const std::int32_t* HWY_RESTRICT centres,
            const std::int32_t* HWY_RESTRICT jitter, int n, std::int32_t* HWY_RESTRICT even,
            std::int32_t* HWY_RESTRICT odd)
{
    const auto eastward = [&](int x, int east) {
        even[2 * x] = corners[x];
        even[2 * x + 1] = (corners[x] + corners[east] + centres[x] + centres[x - n]) / 4 + jitter[2 * x];
    };
    const auto southward = [&](int x, int west) {
        odd[2 * x] = (corners[x] + corners[x + n] + centres[x] + centres[west]) / 4 + jitter[2 * x + 1];
        odd[2 * x + 1] = centres[x];
    };
    for (int x = 0; x < n - 1; ++x) {
        eastward(x, x + 1);
    }
    eastward(n - 1, 0);
    southward(0, n - 1);
    for (int x = 1; x < n; ++x) {
        southward(x, x - 1);
    }
}

/// Rows of the grid whose points lie `step` apart, unscaled. Each grid refines one twice as coarse.
Values gridRows(const Noise& noise, int step, int first, int count)
{
    const int width = noise.width / step;
    const int length = noise.length / step;
    if (step == noise.period >> noise.levels) {
        Values coarse = drawRows(noise, {0, width, length, 8}, first, count);
        for (std::int32_t& value : coarse) {
            value *= noise.fuzz;
        }
        return coarse;
    }

    // Every point takes one draw, so the coarser grid's points count the draws made before this one's.
    const int n = width / 2;
    const int m = length / 2;
    const std::int64_t coarsePoints = std::int64_t{n} * m;
    const int bits = std::countr_zero(static_cast<unsigned>(2 * 256 * (2 * step << noise.levels)));
    const int firstPair = first >> 1;
    const int pairCount = ((first + count + 1) >> 1) - firstPair;

    const Values corners = gridRows(noise, 2 * step, firstPair - 1, pairCount + 2);
    Values centres = jitterRows(noise, {coarsePoints, n, m, bits}, firstPair - 1, pairCount + 1);
    for (int z = 0; z <= pairCount; ++z) {
        diamond(&corners[z * n], &corners[(z + 1) * n], n, &centres[z * n]);
    }
    const Values jitter = jitterRows(noise, {2 * coarsePoints, width, m, bits}, firstPair, pairCount);
    Values rows(static_cast<std::size_t>(2 * pairCount) * width);
    for (int z = 0; z < pairCount; ++z) {
        square(&corners[(z + 1) * n], &centres[(z + 1) * n], &jitter[z * width], n, &rows[2 * z * width],
               &rows[(2 * z + 1) * width]);
    }
    rows.erase(rows.begin(), rows.begin() + (first & 1) * width);
    rows.resize(static_cast<std::size_t>(count) * width);
    return rows;
}

Values scaledRows(const Noise& noise, int first, int count)
{
    Values rows = gridRows(noise, 1, first, count);
    for (std::int32_t& value : rows) {
        value = value / 512 + 128;
    }
    if (const int shown = noise.shownWidth; shown > 0 && shown < noise.width) {
        for (int row = 1; row < count; ++row) {
            std::copy(&rows[row * noise.width], &rows[row * noise.width + shown], &rows[row * shown]);
        }
        rows.resize(static_cast<std::size_t>(count) * shown);
    }
    return rows;
}

} // namespace
} // namespace loam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace loam {

HWY_EXPORT(scaledRows);

std::vector<std::int32_t> noiseRows(const Noise& noise, int first, int count)
{
    return HWY_DYNAMIC_DISPATCH(scaledRows)(noise, first, count);
}

} // namespace loam
#endif
