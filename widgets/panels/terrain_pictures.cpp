#include "widgets/panels/terrain_pictures.h"

#include "core/mesh/pictures.h"
#include "widgets/common/art.h"

#include <QMouseEvent>
#include <QPainter>

namespace loam {
namespace {

constexpr int gap = 3;
constexpr int stripHeight = 54;
constexpr QColor sky(128, 204, 255);
constexpr QColor warning(213, 60, 0);

QImage pictureOf(const Raster<int>& values, const std::function<QRgb(int x, int y)>& colourAt)
{
    QImage image(values.width, values.height, QImage::Format_RGB32);
    for (int y = 0; y < values.height; ++y) {
        for (int x = 0; x < values.width; ++x) {
            reinterpret_cast<QRgb*>(image.scanLine(y))[x] = colourAt(x, y);
        }
    }
    return image;
}

/// The selector is tinted where it lets plateaus stand.
QImage mapPicture(const Survey& survey, int map)
{
    const Raster<int>& values = survey.maps[map];
    return pictureOf(values, [&](int x, int y) {
        const int grey = std::clamp(values.at(x, y) * 3 / 4 + 32, 0, 255);
        const bool isTinted =
            map == static_cast<int>(Map::Selector) && values.at(x, y) >= survey.recipe.threshold;
        return isTinted ? qRgb(std::min(grey + 70, 255), grey, grey / 3) : qRgb(grey, grey, grey);
    });
}

void drawCaption(QPainter& painter, const QRect& frame, const QString& text,
                 Qt::Alignment where = Qt::AlignLeft | Qt::AlignTop, const QColor& ground = {0, 0, 0, 130})
{
    const QString fitted = painter.fontMetrics().elidedText(text, Qt::ElideRight, frame.width() - 4);
    const QRect box = painter.boundingRect(frame.adjusted(2, 0, -2, 0), static_cast<int>(where), fitted);
    painter.fillRect(box.adjusted(-2, 0, 2, 0), ground);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, fitted);
}

} // namespace

QImage reliefPicture(const Survey& survey)
{
    static constexpr std::array<glm::vec3, 5> ramp{
        {{40, 100, 60}, {95, 160, 70}, {190, 185, 95}, {165, 120, 80}, {245, 245, 245}}};
    const Raster<int>& heights = survey.surface;
    const int lowest = std::max(std::ranges::min(heights.pixels), 0);
    const auto span = static_cast<float>(std::max(std::ranges::max(heights.pixels) - lowest + 1, 36));
    return pictureOf(heights, [&](int x, int y) {
        const int height = heights.at(x, y);
        if (height < 0) {
            return sky.rgb();
        }
        const float place = static_cast<float>(height - lowest) / span * (ramp.size() - 1);
        const int rise = 2 * height - heights.at(std::max(x - 1, 0), y) - heights.at(x, std::max(y - 1, 0));
        const float light =
            1 +
            std::clamp(static_cast<float>(rise) / static_cast<float>(survey.stride) * 0.16f, -0.45f, 0.35f);
        const Cell colour(glm::min(
            glm::mix(ramp[static_cast<int>(place)], ramp[static_cast<int>(place) + 1], glm::fract(place)) *
                light,
            255.0f));
        return qRgb(colour.r, colour.g, colour.b);
    });
}

TerrainPictures::TerrainPictures(Workbench& bench) : m_bench(bench)
{
    setObjectName("pictures");
    setAccessibleName(tr("Pictures of the terrain's maps"));
    setMouseTracking(true);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    setFont(small);
    setMinimumHeight(TerrainPictures::heightForWidth(240));
}

void TerrainPictures::showRecipe(const Recipe& recipe)
{
    m_worker.request(
        [recipe](const Progress& progress) {
            constexpr int longestSide = 128;
            Pictures made{survey(recipe,
                                 (std::max(recipe.size.x, recipe.size.z) + longestSide - 1) / longestSide,
                                 true, progress)};
            made.images[0] = reliefPicture(made.survey);
            for (int map = 0; map < mapCount; ++map) {
                made.images[map + 1] = mapPicture(made.survey, map);
            }
            return made;
        },
        [this](Pictures pictures) {
            m_pictures = std::move(pictures);
            update();
        });
}

int TerrainPictures::heightForWidth(int width) const
{
    return std::min(width / 2, 200) + gap + stripHeight;
}

QRect TerrainPictures::frameOf(int picture) const
{
    const QSize large(width() / 2 - gap, height() - gap - stripHeight);
    if (picture == 0) {
        return {QPoint(), large};
    }
    const QSize small((width() / 2 - gap) / 2, (large.height() - gap) / 2);
    return {QPoint(width() / 2 + (picture - 1) % 2 * (small.width() + gap),
                   (picture - 1) / 2 * (small.height() + gap)),
            small};
}

QRect TerrainPictures::sectionFrame() const
{
    return {0, height() - stripHeight, frameOf(2).left() - gap - frameOf(2).width() / 3, stripHeight};
}

QRect TerrainPictures::histogramFrame() const
{
    return {QPoint(sectionFrame().right() + gap + 1, height() - stripHeight), rect().bottomRight()};
}

void TerrainPictures::drawSection(QPainter& painter, const Survey& survey) const
{
    const QRect frame = sectionFrame();
    const AtlasColours colours = meanColours(**m_bench.user.atlas);
    const int row =
        std::min(static_cast<int>(m_sectionAt * survey.surface.height), survey.surface.height - 1);
    QImage section(survey.surface.width, stripHeight, QImage::Format_RGB32);
    for (int y = 0; y < stripHeight; ++y) {
        // A row of pixels may stand for several layers, and the top one must not fall between rows.
        const int low = (stripHeight - 1 - y) * survey.recipe.size.y / stripHeight;
        const int high = std::max((stripHeight - y) * survey.recipe.size.y / stripHeight - 1, low);
        for (int x = 0; x < section.width(); ++x) {
            const int surface = survey.surface.at(x, row);
            const TileId id =
                survey.recipe.strata().at(std::clamp(surface, low, high), surface, survey.rockTop.at(x, row));
            section.setPixel(x, y,
                             id == tile::air
                                 ? sky.rgb()
                                 : toQColor(colours[(*TileTable::standard())[id].texture(Face::Up)]).rgb());
        }
    }
    painter.drawImage(frame, section);
    drawCaption(painter, frame, tr("Section"));
}

void TerrainPictures::drawHistogram(QPainter& painter, const Survey& survey) const
{
    const QRect frame = histogramFrame();
    const auto most = static_cast<double>(std::max<std::int64_t>(std::ranges::max(survey.heightCounts), 1));
    const double thickness =
        static_cast<double>(frame.height()) / static_cast<double>(survey.heightCounts.size());
    painter.fillRect(frame, palette().base());
    for (int y = 0; const std::int64_t count : survey.heightCounts) {
        const double length =
            count > 0 ? std::max(static_cast<double>(count) / most * frame.width(), 1.0) : 0;
        painter.fillRect(
            QRectF(frame.left(), frame.bottom() + 1 - ++y * thickness, length, std::max(thickness, 1.0)),
            QColor(0, 130, 200));
    }
    const auto share = [&](std::int64_t count) {
        return std::max<std::int64_t>(100 * count / survey.recipe.size.x / survey.recipe.size.z, 1);
    };
    if (survey.aboveTop > 0) {
        drawCaption(painter, frame, tr("%1% cut off").arg(share(survey.aboveTop)),
                    Qt::AlignRight | Qt::AlignTop, warning);
    } else {
        drawCaption(painter, frame, tr("Heights"), Qt::AlignRight | Qt::AlignTop);
    }
    if (survey.belowFloor > 0) {
        drawCaption(painter, frame, tr("%1% sunk").arg(share(survey.belowFloor)),
                    Qt::AlignRight | Qt::AlignBottom, warning);
    }
}

void TerrainPictures::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_pictures) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const QStringList names{tr("Result"), "A", "B", tr("Selector"), tr("Rock")};
    for (int picture = 0; picture <= mapCount; ++picture) {
        painter.drawImage(frameOf(picture), m_pictures->images[picture]);
        drawCaption(painter, frameOf(picture), names[picture]);
    }
    const int line = frameOf(0).top() + static_cast<int>(m_sectionAt * frameOf(0).height());
    painter.setPen(QPen(QColor(255, 255, 255, 170), 1, Qt::DashLine));
    painter.drawLine(frameOf(0).left(), line, frameOf(0).right(), line);
    drawSection(painter, m_pictures->survey);
    drawHistogram(painter, m_pictures->survey);
}

void TerrainPictures::mouseMoveEvent(QMouseEvent* event)
{
    std::optional<glm::ivec2> column;
    for (int picture = 0; m_pictures && picture <= mapCount + 1; ++picture) {
        const QRectF frame = picture <= mapCount ? frameOf(picture) : sectionFrame();
        if (frame.contains(event->position())) {
            const QPointF within = event->position() - frame.topLeft();
            const Size size = m_pictures->survey.recipe.size;
            m_sectionAt = picture <= mapCount ? within.y() / frame.height() : m_sectionAt;
            column = glm::ivec2(within.x() / frame.width() * size.x, m_sectionAt * size.z);
        }
    }
    m_bench.view.markedColumn.set(column);
    update();
}

void TerrainPictures::leaveEvent(QEvent* /*event*/)
{
    m_bench.view.markedColumn.set(std::nullopt);
}

} // namespace loam
