#pragma once

#include "core/base/image.h"

#include <QWidget>
#include <optional>

class QPushButton;
class QToolButton;

namespace loam {

/// A button that shows a colour and opens a chooser, and another that goes back to the default.
class ColourField : public QWidget {
    Q_OBJECT

public:
    /// Without a colour of its own, it shows `usual` and says `unsetText`.
    ColourField(const QString& name, const QString& label, QString unsetText);

    /// Emits nothing.
    void showColour(std::optional<Rgb> colour, Rgb usual);

signals:
    /// While the chooser is open.
    void changed(loam::Rgb colour);
    /// Also after Cancel, with the colour that it had.
    void finished(std::optional<loam::Rgb> colour);

private:
    void choose();

    QPushButton* m_button;
    QToolButton* m_reset;
    QString m_unsetText;
    std::optional<Rgb> m_colour;
    Rgb m_usual{255};
};

} // namespace loam
