#include "core/mesh/sight.h"

namespace loam {
namespace {

FaceSet bitOf(Face face)
{
    return static_cast<FaceSet>(1 << indexOf(face));
}

const ChunkBits& sideOf(Face face)
{
    static const auto sides = [] {
        std::array<ChunkBits, allFaces.size()> all{};
        std::ranges::transform(allFaces, all.begin(),
                               [](Face each) { return shifted({}, ~ChunkBits{}, each); });
        return all;
    }();
    return sides[indexOf(face)];
}

/// Among the chunks, from -1 to their number: those two stand for anywhere beyond the level.
Cell placeOf(const Camera& camera, Size chunks)
{
    const glm::vec3 far = -camera.angles.forward() * 1e9f;
    return glm::floor(
        glm::clamp((camera.position + (camera.parallelHeight ? far : glm::vec3(0))) / float{chunkSide},
                   glm::vec3(-1), glm::vec3(chunks)));
}

/// The numbers below `count`, each after those between it and `from`.
std::vector<int> outwardFrom(int from, int count)
{
    std::vector<int> order;
    for (int at = std::max(from, 0); at < count; ++at) {
        order.push_back(at);
    }
    for (int at = from - 1; at >= 0; --at) {
        order.push_back(at);
    }
    return order;
}

} // namespace

Interior interiorOf(const Surroundings& opaque)
{
    const ChunkBits open = ~opaque.own;
    Interior interior{.passages = {}, .pockets = open};
    for (const Face entry : allFaces) {
        const ChunkBits seen = spread(open, sideOf(entry) & ~opaque.across(entry));
        for (const Face exit : allFaces) {
            interior.passages[indexOf(entry)] |= any(seen & sideOf(exit)) ? bitOf(exit) : FaceSet{0};
        }
        interior.pockets = interior.pockets & ~seen;
    }
    return interior;
}

std::vector<bool> chunksInSight(const ChunkGrid& grid, std::span<const Passages> passages,
                                const Camera& camera)
{
    const CellBox& chunks = grid.chunks();
    const Cell eye = placeOf(camera, chunks.size());
    std::vector<FaceSet> exits(grid.count());
    std::vector<bool> inSight(grid.count());

    // A line only moves away from the eye, so it enters a chunk from one of at most three others.
    const auto visit = [&](Cell chunk) {
        const ChunkIndex index = chunks.indexOf(chunk);
        bool isEntered = chunk == eye;
        exits[index] = isEntered ? everyFace : 0;
        for (int axis = 0; axis < 3; ++axis) {
            const Face entry = faceAlong(axis, eye[axis] > chunk[axis]);
            const Cell before = chunk + normalOf(entry);
            if (eye[axis] != chunk[axis] &&
                (!chunks.contains(before) ||
                 (exits[chunks.indexOf(before)] & bitOf(faceAlong(axis, !isPositive(entry)))) != 0)) {
                isEntered = true;
                exits[index] |= passages[index][indexOf(entry)];
            }
        }
        inSight[index] = isEntered;
    };
    const std::vector<int> xs = outwardFrom(eye.x, chunks.max.x);
    const std::vector<int> zs = outwardFrom(eye.z, chunks.max.z);
    for (const int y : outwardFrom(eye.y, chunks.max.y)) {
        for (const int z : zs) {
            for (const int x : xs) {
                visit({x, y, z});
            }
        }
    }
    return inSight;
}

} // namespace loam
