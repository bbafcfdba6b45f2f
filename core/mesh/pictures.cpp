#include "core/mesh/pictures.h"

#include "core/base/parallel.h"
#include "core/mesh/faces.h"
#include "core/mesh/rebuild.h"

#include <glm/matrix.hpp>

namespace loam {
namespace {

Colour shaded(Colour colour, glm::vec3 brightness)
{
    return {glm::min(glm::vec3(colour) * brightness, 255.0f), colour.a};
}

Colour over(Colour front, Colour behind)
{
    const float cover = static_cast<float>(front.a) / 255;
    const float rest = static_cast<float>(behind.a) / 255 * (1 - cover);
    return cover + rest == 0 ? Colour(0)
                             : Colour((glm::vec3(front) * cover + glm::vec3(behind) * rest) / (cover + rest),
                                      (cover + rest) * 255 + 0.5f);
}

Colour colourOfColumn(const Level& level, const AtlasColours& colours, int x, int z, int stride)
{
    constexpr int deepestSeen = 6;
    const int depth = level.lightDepth(x, z);
    Colour colour(0);
    for (int y = depth + 1; y >= std::max(depth - deepestSeen, 0) && colour.a < 255; --y) {
        if (const Tile& tile = level.tileAt({x, y, z}); tile.isSeen()) {
            colour = over(colour, shaded(colours[tile.texture(Face::Up)], glm::vec3(tile.tint) / 255.0f));
        }
    }
    const int behind =
        level.lightDepth(std::max(x - stride, 0), z) + level.lightDepth(x, std::max(z - stride, 0));
    const float slope =
        std::clamp(static_cast<float>(2 * depth - behind) / static_cast<float>(stride), -3.0f, 3.0f);
    colour.a = colour.a > 0 ? 255 : 0;
    return shaded(colour,
                  glm::vec3(0.7f + 0.5f * static_cast<float>(depth) / static_cast<float>(level.size().y) +
                            0.09f * slope));
}

/// Which of the `count` pixels to the right of `start` can lie in a patch. A slanted one fills little of its
/// box.
std::pair<int, int> spanOfRow(const glm::mat2& toPatch, glm::vec2 start, int count)
{
    const glm::vec2 within = toPatch * start;
    glm::vec2 span(0, count);
    for (int axis = 0; axis < 2; ++axis) {
        if (const float step = toPatch[0][axis]; step != 0) {
            const glm::vec2 edges = (glm::vec2(0, 1) - within[axis]) / step;
            span = {std::max(span.x, std::min(edges.x, edges.y) - 0.1f),
                    std::min(span.y, std::max(edges.x, edges.y) + 1.1f)};
        }
    }
    return {static_cast<int>(span.x), static_cast<int>(span.y)};
}

/// Draws quads with a depth buffer.
class IsometricCanvas {
public:
    IsometricCanvas(Size size, const Image& atlas) : m_means(meanColours(atlas))
    {
        for (AtlasCell cell = 0; cell < atlasCellCount; ++cell) {
            m_cells.push_back(cellImage(atlas, cell));
        }
        constexpr float longestSide = 4096;
        constexpr float largestBlock = 16;
        const glm::vec2 extent(size.x + size.z,
                               static_cast<float>(size.x + size.z) / 2 + static_cast<float>(size.y) * 1.25f);
        m_scale = std::min(largestBlock,
                           std::exp2(std::floor(std::log2(longestSide / std::max(extent.x, extent.y)))));
        m_origin = glm::vec2(size.z, static_cast<float>(size.y) * 1.25f) * m_scale;
        picture = Image(static_cast<int>(std::ceil(extent.x * m_scale)),
                        static_cast<int>(std::ceil(extent.y * m_scale)));
        m_nearness = Raster<float>(picture.width, picture.height, -1);
    }

    /// On all cores, each with a band of rows.
    void draw(const MeshBatch& batch)
    {
        constexpr int bandRows = 128;
        parallelFor((picture.height + bandRows - 1) / bandRows, [&](std::size_t band) {
            const int top = static_cast<int>(band) * bandRows;
            const Rows rows{top, std::min(top + bandRows, picture.height)};
            for (const auto& [chunk, mesh] : batch.meshes) {
                const CellBox cells = batch.grid.cellsOf(chunk);
                if (!mayTouch(cells, rows)) {
                    continue;
                }
                for (const auto& group : std::span(mesh.groups).first(ChunkMesh::markerGroup)) {
                    std::ranges::for_each(group, [&](const Quad& quad) { draw(quad, cells.min, rows); });
                }
            }
        });
    }

    Image picture;

private:
    struct Rows {
        int first;
        int end;
    };

    bool mayTouch(const CellBox& cells, Rows rows) const
    {
        const Box box = cells.grown(1).box();
        return m_origin.y + project({box.min.x, box.max.y, box.min.z}).y < static_cast<float>(rows.end) &&
               m_origin.y + project({box.max.x, box.min.y, box.max.z}).y > static_cast<float>(rows.first);
    }

    void draw(const Quad& quad, Cell corner, Rows rows)
    {
        const Box box =
            Box{glm::vec3(quad.min) / float{quadUnits}, glm::vec3(quad.max) / float{quadUnits}}.moved(corner);
        const auto at = [&](int turn) {
            return glm::mix(box.min, box.max, glm::bvec3(cornersOf(quad.face)[turn]));
        };
        const glm::vec3 light = glm::vec3(quad.tint) / 255.0f * (quad.lit ? 1 : shadowShade);
        if (quad.isCross) {
            const glm::vec3 right(0.7f, 0, -0.7f);
            drawPatch(glm::vec3(box.centre().x, box.max.y, box.centre().z) - right / 2.0f, right,
                      {0, box.min.y - box.max.y, 0}, {0, 0}, quad.texture, light, rows);
        } else if (isPositive(quad.face)) {
            const glm::vec2 start(glm::dot(at(3), glm::vec3(textureRight(quad.face))),
                                  glm::dot(at(3), glm::vec3(textureDown(quad.face))));
            drawPatch(at(3), at(2) - at(3), at(0) - at(3), start, quad.texture, light * shadeOf(quad.face),
                      rows);
        }
    }

    glm::vec2 project(glm::vec3 way) const
    {
        return glm::vec2(way.x - way.z, (way.x + way.z) / 2 - way.y * 1.25f) * m_scale;
    }

    Colour sample(AtlasCell cell, glm::vec2 blocks) const
    {
        const int side = m_cells[cell].width;
        const glm::ivec2 texel =
            glm::min(glm::ivec2(glm::fract(blocks) * static_cast<float>(side)), side - 1);
        const Colour exact = m_cells[cell].at(texel.x, texel.y);
        // Small blocks lean toward their mean colour, in place of mipmaps.
        return {glm::mix(glm::vec3(m_means[cell]), glm::vec3(exact), std::min(m_scale / 12, 1.0f)), exact.a};
    }

    void drawPatch(glm::vec3 start, glm::vec3 right, glm::vec3 down, glm::vec2 textureStart, AtlasCell cell,
                   glm::vec3 light, Rows rows)
    {
        const glm::vec2 corner = m_origin + project(start);
        const glm::mat2 axes(project(right), project(down));
        const glm::mat2 toPatch = glm::inverse(axes);
        const glm::vec2 sides(glm::length(right), glm::length(down));
        const glm::ivec2 low =
            glm::max(glm::ivec2(corner + glm::min(axes[0], 0.0f) + glm::min(axes[1], 0.0f)),
                     glm::ivec2(0, rows.first));
        const glm::ivec2 high =
            glm::min(glm::ivec2(corner + glm::max(axes[0], 0.0f) + glm::max(axes[1], 0.0f)) + 1,
                     glm::ivec2(picture.width, rows.end));
        for (int y = low.y; y < high.y; ++y) {
            const auto [first, end] = spanOfRow(toPatch, glm::vec2(low.x, y) + 0.5f - corner, high.x - low.x);
            for (int x = low.x + first; x < low.x + end; ++x) {
                const glm::vec2 within = toPatch * (glm::vec2(x, y) + glm::vec2(0.501f, 0.503f) - corner);
                const float nearness = glm::dot(start + right * within.x + down * within.y, glm::vec3(1));
                if (glm::clamp(within, 0.0f, 1.0f) != within || nearness < m_nearness.at(x, y)) {
                    continue;
                }
                const Colour texel = shaded(sample(cell, textureStart + within * sides), light);
                picture.at(x, y) = texel.a == 255 ? texel : over(texel, picture.at(x, y));
                m_nearness.at(x, y) = texel.a == 255 ? nearness : m_nearness.at(x, y);
            }
        }
    }

    std::vector<Image> m_cells;
    AtlasColours m_means;
    float m_scale = 1; ///< Pixels for half a block's width.
    glm::vec2 m_origin{0};
    Raster<float> m_nearness;
};

} // namespace

AtlasColours meanColours(const Image& atlas)
{
    AtlasColours means{};
    for (AtlasCell cell = 0; cell < atlasCellCount; ++cell) {
        const Image image = cellImage(atlas, cell);
        glm::dvec4 sum(0);
        for (const glm::dvec4 pixel : image.pixels) {
            sum += glm::dvec4(glm::dvec3(pixel), 1) * pixel.a;
        }
        means[cell] =
            Colour(glm::dvec3(sum) / std::max(sum.a, 1.0), sum.a / static_cast<double>(image.pixels.size()));
    }
    return means;
}

void drawTopView(Image& picture, const Level& level, const AtlasColours& colours, const CellBox& columns,
                 int stride)
{
    const Cell first = (glm::max(columns.min, 0) + stride - 1) / stride;
    const Cell end = (glm::min(columns.max, level.size()) + stride - 1) / stride;
    for (int y = first.z; y < end.z; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            picture.at(x, y) = colourOfColumn(level, colours, x * stride, y * stride, stride);
        }
    }
}

Image topView(const Level& level, const Image& atlas)
{
    const AtlasColours colours = meanColours(atlas);
    Image picture(level.size().x, level.size().z);
    parallelFor(picture.height, [&](std::size_t row) {
        drawTopView(picture, level, colours, {Cell(0, 0, row), Cell(picture.width, 1, row + 1)}, 1);
    });
    return picture;
}

Image isometricView(const Level& level, const Image& atlas, const Progress& progress)
{
    IsometricCanvas canvas(level.size(), atlas);
    // File order is back to front, as see-through faces need.
    const Snapshot blocks = level.snapshot();
    constexpr int batch = 256;
    for (ChunkIndex first = 0; first < level.grid().count(); first += batch) {
        report(progress, static_cast<double>(first) / level.grid().count());
        MeshJob job{blocks, maxSide, {}};
        for (ChunkIndex chunk = first; chunk < std::min(first + batch, level.grid().count()); ++chunk) {
            job.items.push_back({chunk, Detail::Full, ChunkLight(level, chunk, maxSide)});
        }
        canvas.draw(job.run());
    }
    return std::move(canvas.picture);
}

HeightMap heightView(const Level& level)
{
    const int top = std::max(level.size().y - 1, 1);
    HeightMap map(level.size().x, level.size().z);
    for (int z = 0; z < map.height; ++z) {
        for (int x = 0; x < map.width; ++x) {
            map.at(x, z) = static_cast<std::uint16_t>((level.lightDepth(x, z) * 65'535 + top / 2) / top);
        }
    }
    return map;
}

} // namespace loam
