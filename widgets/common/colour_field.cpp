#include "widgets/common/colour_field.h"

#include "widgets/common/art.h"
#include "widgets/common/controls.h"

#include <QColorDialog>
#include <QPainter>

namespace loam {

ColourField::ColourField(const QString& name, const QString& label, QString unsetText)
    : m_button(makeButton("choose", {}, [this] { choose(); })),
      m_reset(makeIconButton("reset", "revert", tr("Back to the default"),
                             [this] { emit finished(std::nullopt); })),
      m_unsetText(std::move(unsetText))
{
    setObjectName(name);
    m_button->setAccessibleName(label);
    m_button->setIconSize({28, 14});
    auto* const layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(m_button, 1);
    layout->addWidget(m_reset);
}

void ColourField::showColour(std::optional<Rgb> colour, Rgb usual)
{
    m_colour = colour;
    m_usual = usual;
    const QColor shown = toQColor({colour.value_or(usual), 255});
    QPixmap swatch(m_button->iconSize());
    swatch.fill(Qt::gray);
    QPainter(&swatch).fillRect(swatch.rect().adjusted(1, 1, -1, -1), shown);
    m_button->setIcon(swatch);
    m_button->setText(colour ? shown.name() : m_unsetText);
    m_reset->setEnabled(colour.has_value());
}

void ColourField::choose()
{
    const std::optional<Rgb> before = m_colour;
    QColorDialog chooser(toQColor({m_colour.value_or(m_usual), 255}), this);
    chooser.setWindowTitle(m_button->accessibleName());
    connect(&chooser, &QColorDialog::currentColorChanged, this,
            [this](const QColor& colour) { emit changed(unpackRgb(colour.rgb())); });
    const bool isChosen = chooser.exec() == QDialog::Accepted;
    emit finished(isChosen ? std::optional(unpackRgb(chooser.selectedColor().rgb())) : before);
}

} // namespace loam
