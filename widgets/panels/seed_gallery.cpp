#include "widgets/panels/seed_gallery.h"

#include "widgets/common/controls.h"
#include "widgets/panels/terrain_pictures.h"

#include <QRandomGenerator>

namespace loam {

SeedGallery::SeedGallery()
{
    setObjectName("gallery");
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    for (std::size_t position = 0; QToolButton * &button : m_buttons) {
        button = makeIconButton("thumbnail", {}, {}, [this, position] { emit chosen(m_seeds.at(position)); });
        button->setIcon({});
        button->setIconSize({42, 42});
        row->addWidget(button, 1);
        ++position;
    }
    row->addWidget(makeIconButton("more", "dice", tr("Show other seeds"), [this] { roll(); }));
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, [this] { draw(0); });
    roll();
}

void SeedGallery::showRecipe(const Recipe& recipe)
{
    Recipe seedless = recipe;
    seedless.seed = 0;
    if (std::exchange(m_recipe, seedless) != seedless) {
        m_worker.cancel();
        m_rest.start(200);
    }
}

void SeedGallery::roll()
{
    for (std::size_t position = 0; position < m_seeds.size(); ++position) {
        m_seeds.at(position) = QRandomGenerator::global()->bounded(1'000'000);
        m_buttons.at(position)->setToolTip(tr("Take seed %1").arg(m_seeds.at(position)));
        m_buttons.at(position)->setAccessibleName(m_buttons.at(position)->toolTip());
    }
    m_worker.cancel();
    m_rest.start(0);
}

void SeedGallery::draw(std::size_t position)
{
    if (!m_recipe || position == m_seeds.size()) {
        return;
    }
    Recipe recipe = *m_recipe;
    recipe.seed = m_seeds.at(position);
    m_worker.request(
        [recipe](const Progress& progress) {
            constexpr int longestSide = 84;
            const QImage picture = reliefPicture(
                survey(recipe, (std::max(recipe.size.x, recipe.size.z) + longestSide - 1) / longestSide,
                       false, progress));
            return picture.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        },
        [this, position](const QImage& picture) {
            m_buttons.at(position)->setIcon(QPixmap::fromImage(picture));
            draw(position + 1);
        });
}

} // namespace loam
