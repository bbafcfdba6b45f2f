#include "widgets/common/slider_field.h"

#include "widgets/common/controls.h"

#include <QSlider>

#include <cmath>

namespace loam {
namespace {

constexpr double positionsPerOctave = 12;

} // namespace

SliderField::SliderField(const QString& name, const QString& label, int min, int max, int defaultValue,
                         Scale scale)
    : m_scale(scale),
      m_default(defaultValue),
      m_slider(new QSlider(Qt::Horizontal)),
      m_number(makeSpinBox("number", label, min, max)),
      m_reset(
          makeIconButton("reset", "revert", tr("Back to %1").arg(defaultValue), [this] { take(m_default); }))
{
    setObjectName(name);
    setFocusProxy(m_number);
    m_slider->setAccessibleName(label);
    m_slider->setRange(positionOf(min), positionOf(max));
    m_slider->setPageStep(std::max(1, (m_slider->maximum() - m_slider->minimum()) / 10));
    m_slider->setMinimumWidth(48);
    ignoreStrayWheel(m_slider);
    m_number->setButtonSymbols(QSpinBox::NoButtons);
    m_number->setAlignment(Qt::AlignRight);
    m_number->setFixedWidth(fontMetrics().horizontalAdvance("00000") + 8);
    m_reset->setIconSize({12, 12});

    auto* const layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_number);
    layout->addWidget(m_reset);
    showValue(defaultValue);

    connect(m_slider, &QSlider::valueChanged, this, [this](int position) { take(valueAt(position)); });
    connect(m_slider, &QSlider::sliderReleased, this, [this] { emit finished(value()); });
    connect(m_number, &QSpinBox::valueChanged, this, &SliderField::take);
}

int SliderField::value() const
{
    return m_number->value();
}

void SliderField::showValue(int value)
{
    loam::showValue(m_number, value);
    m_reset->setEnabled(value != m_default);
    if (valueAt(m_slider->value()) != value) {
        const QSignalBlocker quiet(m_slider);
        m_slider->setValue(positionOf(value));
    }
}

void SliderField::showState(const State& state)
{
    constexpr int furthest = 32'767; // That can be typed.
    if (m_slider->isSliderDown()) {
        return;
    }
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietNumber(m_number);
    m_default = state.defaultValue;
    m_reset->setToolTip(tr("Back to %1").arg(m_default));
    m_slider->setRange(std::min(state.min, state.value), std::max(state.max, state.value));
    m_slider->setPageStep(std::max(1, (state.max - state.min) / 10));
    if (const std::pair range(state.mayBeNegative ? -furthest : 0, std::max(furthest, state.value));
        range != std::pair(m_number->minimum(), m_number->maximum())) {
        m_number->setRange(range.first, range.second);
    }
    showValue(state.value);
}

void SliderField::makeCompact()
{
    m_reset->hide();
    m_slider->setMaximumWidth(110);
    setMaximumWidth(110 + fontMetrics().horizontalAdvance("000") + 11);
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_number->setFixedWidth(fontMetrics().horizontalAdvance("000") + 8);
}

void SliderField::take(int value)
{
    showValue(value);
    emit changed(this->value());
    if (!m_slider->isSliderDown()) {
        emit finished(this->value());
    }
}

int SliderField::positionOf(int value) const
{
    return m_scale == Scale::Linear ? value
                                    : static_cast<int>(std::ceil(std::log2(value + 1) * positionsPerOctave));
}

int SliderField::valueAt(int position) const
{
    return m_scale == Scale::Linear ? position
                                    : static_cast<int>(std::exp2(position / positionsPerOctave)) - 1;
}

} // namespace loam
