#include "widgets/panels/preset_box.h"

#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/text.h"

#include <QInputDialog>
#include <QSettings>

namespace loam {
namespace {

constexpr auto settingsKey = "terrain/presets";

QVariantMap usersPresets()
{
    return QSettings().value(settingsKey).toMap();
}

} // namespace

PresetBox::PresetBox()
{
    setObjectName("preset");
    setAccessibleName(tr("Preset"));
    setPlaceholderText(tr("Custom"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    ignoreStrayWheel(this);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QComboBox::activated, this, [this] { emit chosen(currentData().toString()); });
    list();
}

void PresetBox::showRecipe(const Recipe& recipe)
{
    const QString assignments = QString::fromStdString(parameterText(recipe));
    if (currentIndex() < 0 || currentData() != assignments) {
        setCurrentIndex(findData(assignments));
    }
}

void PresetBox::saveAs(const Recipe& recipe)
{
    const QString name = QInputDialog::getText(this, tr("Save Preset"), tr("Name:")).simplified();
    QVariantMap own = usersPresets();
    if (name.isEmpty() || (own.contains(name) && ask(tr("Replace your preset “%1”?").arg(name),
                                                     {{"replace", tr("Replace"), QMessageBox::AcceptRole}})
                                                     .empty())) {
        return;
    }
    own.insert(name, QString::fromStdString(parameterText(recipe)));
    QSettings().setValue(settingsKey, own);
    list();
    setCurrentIndex(static_cast<int>(std::ssize(presets()) + own.keys().indexOf(name)));
}

bool PresetBox::isUsersOwn() const
{
    return currentIndex() >= std::ssize(presets());
}

void PresetBox::removeCurrent()
{
    QVariantMap own = usersPresets();
    own.remove(currentText());
    QSettings().setValue(settingsKey, own);
    list();
    setCurrentIndex(-1);
}

void PresetBox::list()
{
    clear();
    for (const Preset& preset : presets()) {
        addItem(translated(preset.name),
                QString::fromStdString(parameterText(parseRecipe(preset.assignments))));
    }
    const QVariantMap own = usersPresets();
    for (auto preset = own.begin(); preset != own.end(); ++preset) {
        addItem(preset.key(), preset.value());
    }
}

} // namespace loam
