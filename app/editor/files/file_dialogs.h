#pragma once

#include "core/formats/format.h"

#include <QString>

class QWidget;

namespace loam {

/// Empty if the user cancels.
QString chooseFileToOpen(QWidget& parent, const QString& title, const QString& folder);
/// Adds the extension if the name lacks it.
QString chooseFileToWrite(QWidget& parent, const QString& title, const QString& suggestion,
                          const QString& kind, const QString& extension);

struct Destination {
    QString path;
    const Format* format;
};

/// A typed extension decides the format, and where formats share it, the chosen filter or the file that is
/// there. A name without one gets the filter's.
std::optional<Destination> chooseDestination(QWidget& parent, const QString& title, const QString& suggestion,
                                             const Format& format);

enum class Consent : std::uint8_t { Given, Refused, WantsCw };

/// Lists what the destination's format would change or drop, unless that is just what `accepted` holds, which
/// it then becomes. A format that cannot hold the level at all is reported, and refused.
Consent askAboutLosses(const SceneCopy& scene, const Destination& destination, QStringList& accepted);

} // namespace loam
