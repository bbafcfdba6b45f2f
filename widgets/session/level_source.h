#pragma once

#include "core/formats/origin.h"

#include <QStringList>

namespace loam {

/// The file behind the open level.
struct LevelSource {
    QString path; ///< Empty for a level that has never been saved, which has no format either.
    const Format* format = nullptr;
    std::shared_ptr<const Origin> origin = std::make_shared<const Origin>();
    /// Tells the file as it was last read or written from any later one.
    std::string stamp;
    QStringList acceptedLosses; ///< So that each Ctrl+S does not ask again.

    bool hasBeenSaved = false; ///< So that a server's owner is told only once to unload the level.

    bool operator==(const LevelSource&) const = default;
};

} // namespace loam
