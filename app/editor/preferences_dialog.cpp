#include "app/editor/preferences_dialog.h"

#include "app/editor/main_window.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"

#include <QFileDialog>
#include <QFormLayout>

namespace loam {
namespace {

struct PreferencesDialog {
    Q_DECLARE_TR_FUNCTIONS(PreferencesDialog)
};

} // namespace

void showPreferences(MainWindow& window)
{
    Preferences chosen = *window.bench().preferences;
    auto* const form = new QFormLayout;
    const auto addNumber = [&](const QString& label, int Preferences::* field, const QString& suffix) {
        const PreferenceRow& row = preferenceRow(field);
        QSpinBox* const box = makeSpinBox(row.key, label, row.min, row.max,
                                          [&chosen, field](int value) { chosen.*field = value; });
        box->setSuffix(suffix);
        showValue(box, chosen.*field);
        form->addRow(label, box);
    };
    const auto addSwitch = [&](const char* name, const QString& label, bool Preferences::* field) {
        QCheckBox* const box = makeCheckBox(name, label, [&chosen, field](bool on) { chosen.*field = on; });
        box->setChecked(chosen.*field);
        form->addRow(box);
    };

    form->addRow(makeHeading(PreferencesDialog::tr("Looking around")));
    addNumber(PreferencesDialog::tr("Mouse sensitivity"), &Preferences::sensitivity, "%");
    addNumber(PreferencesDialog::tr("Field of view in a playtest"), &Preferences::fieldOfView, "°");
    addSwitch("invert", PreferencesDialog::tr("Invert up and down"), &Preferences::invertsLook);
    addSwitch("drag", PreferencesDialog::tr("Drag to look, instead of capturing the pointer"),
              &Preferences::dragsToLook);

    form->addRow(makeHeading(PreferencesDialog::tr("Memory")));
    addNumber(PreferencesDialog::tr("Undo history"), &Preferences::historyMegabytes,
              PreferencesDialog::tr(" MB"));
    addNumber(PreferencesDialog::tr("Meshes"), &Preferences::meshMegabytes, PreferencesDialog::tr(" MB"));

    form->addRow(makeHeading(PreferencesDialog::tr("Appearance")));
    QComboBox* const theme = makeComboBox("theme", PreferencesDialog::tr("Theme"),
                                          {PreferencesDialog::tr("As the desktop"),
                                           PreferencesDialog::tr("Light"), PreferencesDialog::tr("Dark")},
                                          [&chosen](int index) { chosen.theme = index; });
    theme->setCurrentIndex(chosen.theme);
    form->addRow(PreferencesDialog::tr("Theme"), theme);

    if (showForm(window, PreferencesDialog::tr("Preferences"), form)) {
        window.bench().preferences.set(chosen);
    }
}

void chooseTextures(MainWindow& window)
{
    const QString path = QFileDialog::getOpenFileName(
        &window, PreferencesDialog::tr("Load Textures"), window.files().folder(),
        PreferencesDialog::tr("terrain.png, or a texture pack") + " (*.png *.zip)");
    if (!path.isEmpty()) {
        window.useTextures(path);
    }
}

} // namespace loam
