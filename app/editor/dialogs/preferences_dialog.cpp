#include "app/editor/dialogs/preferences_dialog.h"

#include "app/editor/actions/shortcuts.h"
#include "app/editor/desktop/application.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"

#include <QFormLayout>
#include <QTabWidget>

namespace loam {
namespace {

struct PreferencesDialog {
    Q_DECLARE_TR_FUNCTIONS(PreferencesDialog)
};

/// Its controls change `chosen`.
class GeneralPage : public QWidget {
public:
    explicit GeneralPage(Preferences& chosen) : m_chosen(chosen), m_form(new QFormLayout(this))
    {
        m_form->addRow(makeHeading(PreferencesDialog::tr("Camera")));
        addNumber(PreferencesDialog::tr("Mouse sensitivity"), &Preferences::sensitivity, "%");
        addNumber(PreferencesDialog::tr("Flying speed"), &Preferences::flySpeed, "%");
        addNumber(PreferencesDialog::tr("Field of view in a playtest"), &Preferences::fieldOfView, "°");
        addSwitch("invert", PreferencesDialog::tr("Invert up and down"), &Preferences::invertsLook);
        addSwitch("invert-zoom", PreferencesDialog::tr("Invert the zoom"), &Preferences::invertsZoom);
        addSwitch("drag", PreferencesDialog::tr("Drag to look, instead of capturing the pointer"),
                  &Preferences::dragsToLook);
        m_form->addRow(makeHeading(PreferencesDialog::tr("Memory")));
        addNumber(PreferencesDialog::tr("Undo history"), &Preferences::historyMegabytes,
                  PreferencesDialog::tr(" MB"));
        addNumber(PreferencesDialog::tr("Meshes"), &Preferences::meshMegabytes, PreferencesDialog::tr(" MB"));
        m_form->addRow(makeHeading(PreferencesDialog::tr("Appearance")));
        addTheme();
        addLanguage();
    }

private:
    void addNumber(const QString& label, int Preferences::* field, const QString& suffix)
    {
        const PreferenceRow& row = preferenceRow(field);
        QSpinBox* const box = makeSpinBox(row.key, label, row.min, row.max,
                                          [this, field](int value) { m_chosen.*field = value; });
        box->setSuffix(suffix);
        box->setSpecialValueText(row.min == 0 ? PreferencesDialog::tr("Automatic") : QString());
        showValue(box, m_chosen.*field);
        m_form->addRow(label, box);
    }

    void addSwitch(const char* name, const QString& label, bool Preferences::* field)
    {
        QCheckBox* const box = makeCheckBox(name, label, [this, field](bool on) { m_chosen.*field = on; });
        box->setChecked(m_chosen.*field);
        m_form->addRow(box);
    }

    void addTheme()
    {
        QComboBox* const box = makeComboBox("theme", PreferencesDialog::tr("Theme"),
                                            {PreferencesDialog::tr("As the desktop"),
                                             PreferencesDialog::tr("Light"), PreferencesDialog::tr("Dark")},
                                            [this](int index) { m_chosen.theme = index; });
        box->setCurrentIndex(m_chosen.theme);
        m_form->addRow(box->accessibleName(), box);
    }

    void addLanguage()
    {
        const QStringList codes = QStringList{QString()} + Application::languages();
        QStringList names{PreferencesDialog::tr("As the desktop")};
        std::ranges::transform(Application::languages(), std::back_inserter(names),
                               Application::nameOfLanguage);
        QComboBox* const box = makeComboBox("language", PreferencesDialog::tr("Language"), names,
                                            [=, this](int index) { m_chosen.language = codes[index]; });
        box->setCurrentIndex(std::max(static_cast<int>(codes.indexOf(m_chosen.language)), 0));
        m_form->addRow(box->accessibleName(), box);
        m_form->addRow(makeNote(PreferencesDialog::tr(
            "The language changes when Loam next starts. Translations are model-translated.")));
    }

    Preferences& m_chosen;
    QFormLayout* m_form;
};

} // namespace

void showPreferences(QWidget& window, Observed<Preferences>& preferences)
{
    Preferences chosen = *preferences;
    auto* const tabs = new QTabWidget;
    tabs->setObjectName("pages");
    tabs->addTab(new GeneralPage(chosen), PreferencesDialog::tr("General"));
    tabs->addTab(new ShortcutEditor(chosen.shortcuts), PreferencesDialog::tr("Shortcuts"));
    tabs->setMinimumWidth(480);
    auto* const form = new QVBoxLayout;
    form->addWidget(tabs);
    if (showForm(window, PreferencesDialog::tr("Preferences"), form)) {
        preferences.set(chosen);
    }
}

} // namespace loam
