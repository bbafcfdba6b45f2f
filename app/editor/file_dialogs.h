#pragma once

#include "core/formats/format.h"

#include <QString>

class QWidget;

namespace loam {

/// Empty if the user cancels.
QString chooseFileToOpen(QWidget& parent, const QString& title, const QString& near);

struct Destination {
    QString path;
    const Format* format;
};

/// A typed extension decides the format. A name without one gets that of the chosen filter.
std::optional<Destination> chooseDestination(QWidget& parent, const QString& title, const QString& suggestion,
                                             const Format& format);

} // namespace loam
