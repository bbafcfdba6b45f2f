#pragma once

#include "core/terrain/recipe.h"

#include <QComboBox>

namespace loam {

/// Loam's presets, then the user's own, which live in the settings. A preset is all but the seed and the
/// size.
class PresetBox : public QComboBox {
    Q_OBJECT

public:
    PresetBox();

    /// Names the preset that the recipe matches, if any.
    void showRecipe(const Recipe& recipe);
    /// Asks for a name.
    void saveAs(const Recipe& recipe);
    bool isUsersOwn() const;
    void removeCurrent();

signals:
    void chosen(const QString& assignments);

private:
    void list();
};

} // namespace loam
