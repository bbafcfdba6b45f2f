#pragma once

#include "core/terrain/survey.h"
#include "widgets/session/workbench.h"

#include <QWidget>

namespace loam {

/// The land of a survey from above, coloured by height and shaded by slope.
QImage reliefPicture(const Survey& survey);

/// Why the land looks as it does: its four maps, the height that they give, a section through the strata,
/// and a histogram of heights. Pointing at a picture marks the place in the viewport.
class TerrainPictures : public QWidget {
    Q_OBJECT

public:
    explicit TerrainPictures(Workbench& bench);

    void showRecipe(const Recipe& recipe);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Pictures {
        Survey survey;
        std::array<QImage, mapCount + 1> images; ///< The relief, then the maps.
    };

    QRect frameOf(int picture) const;
    QRect sectionFrame() const;
    QRect histogramFrame() const;
    void drawSection(QPainter& painter, const Survey& survey) const;
    void drawHistogram(QPainter& painter, const Survey& survey) const;

    Workbench& m_bench;
    std::optional<Pictures> m_pictures;
    double m_sectionAt = 0.5; ///< From 0 to 1 along z.
    Worker m_worker;
};

} // namespace loam
