#pragma once

#include <QWidget>

class QSlider;
class QSpinBox;
class QToolButton;

namespace loam {

/// A slider with a number field, and a button that goes back to the default.
class SliderField : public QWidget {
    Q_OBJECT

public:
    enum class Scale : std::uint8_t { Linear, Logarithmic };

    struct State {
        int value;
        int min;
        int max;
        int defaultValue;
        bool mayBeNegative = true;
    };

    SliderField(const QString& name, const QString& label, int min, int max, int defaultValue,
                Scale scale = Scale::Linear);

    int value() const;
    /// Does not emit `changed`.
    void showValue(int value);
    /// For a linear one whose range changes. That grows to hold the value, since any may be typed. It does
    /// nothing during a drag.
    void showState(const State& state);
    /// For a toolbar: short, and without the button.
    void makeCompact();

signals:
    /// At every step of a drag.
    void changed(int value);
    /// After a drag, or any other change.
    void finished(int value);

private:
    void take(int value);
    int positionOf(int value) const;
    int valueAt(int position) const;

    Scale m_scale;
    int m_default;
    QSlider* m_slider;
    QSpinBox* m_number;
    QToolButton* m_reset;
};

} // namespace loam
