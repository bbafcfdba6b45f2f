#pragma once

#include "core/terrain/recipe.h"
#include "widgets/common/worker.h"

#include <QTimer>
#include <QWidget>

class QToolButton;

namespace loam {

/// The same recipe with other seeds, drawn in the background.
class SeedGallery : public QWidget {
    Q_OBJECT

public:
    SeedGallery();

    void showRecipe(const Recipe& recipe);

signals:
    void chosen(std::int64_t seed);

private:
    void roll();
    void draw(std::size_t position);

    std::optional<Recipe> m_recipe;
    std::array<std::int64_t, 5> m_seeds{};
    std::array<QToolButton*, 5> m_buttons{};
    QTimer m_rest; ///< The pictures wait until a slider has come to rest.
    Worker m_worker;
};

} // namespace loam
