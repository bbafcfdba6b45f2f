#include "core/edit/stroke.h"

#include <glm/geometric.hpp>

namespace loam {
namespace {

/// Halvings of one move of the pointer: enough for a sweep across the widest level.
constexpr int maxDepth = 16;
/// Two misses say nothing of what lies between them, so the first halvings are always made.
constexpr int minDepthBetweenMisses = 6;

bool sharesFace(Cell a, Cell b)
{
    const Cell apart = glm::abs(a - b);
    return apart.x + apart.y + apart.z <= 1;
}

} // namespace

Stroke::Stroke(const Snapshot& before, const CellBox& visible)
    : m_blocks(before), m_tiles(before.tileTable()), m_visible(visible.clipped(before.grid().cells()))
{
}

std::vector<Hit> Stroke::moveTo(const Ray& ray)
{
    const Sample next = sample(ray);
    std::vector<Hit> hits;
    if (m_last) {
        bridge(*m_last, next, 0, hits);
    } else if (next.hit) {
        hits.push_back(*next.hit);
    }
    m_last = next;
    return hits;
}

Stroke::Sample Stroke::sample(const Ray& ray)
{
    const auto hit = castRay(ray, m_visible, *m_tiles, [this](Cell cell) { return m_blocks.at(cell); });
    return {ray, hit ? hit : hitFloor(ray, m_visible)};
}

void Stroke::bridge(const Sample& from, const Sample& to, int depth, std::vector<Hit>& hits)
{
    const bool bothHit = from.hit && to.hit;
    const bool joined = bothHit && sharesFace(from.hit->cell, to.hit->cell) &&
                        sharesFace(from.hit->adjacent(), to.hit->adjacent());
    if (joined || depth >= (from.hit || to.hit ? maxDepth : minDepthBetweenMisses)) {
        const bool isRepeat = bothHit && from.hit->cell == to.hit->cell && from.hit->face == to.hit->face;
        if (to.hit && !isRepeat) {
            hits.push_back(*to.hit);
        }
        return;
    }
    const Sample middle = sample(
        {(from.ray.origin + to.ray.origin) / 2.0f, glm::normalize(from.ray.direction + to.ray.direction)});
    bridge(from, middle, depth + 1, hits);
    bridge(middle, to, depth + 1, hits);
}

} // namespace loam
