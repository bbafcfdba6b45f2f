#include "widgets/common/preset_box.h"

#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"

#include <QApplication>
#include <QInputDialog>
#include <QMenu>
#include <QSettings>
#include <QToolButton>

namespace loam {

PresetBox::PresetBox(const char* settingsKey, Presets builtIn)
    : m_settingsKey(settingsKey), m_builtIn(std::move(builtIn))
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

void PresetBox::showPreset(const QString& text)
{
    if (currentIndex() < 0 || currentData() != text) {
        setCurrentIndex(findData(text));
    }
}

QToolButton* PresetBox::makeMenuButton(const char* name, const QString& tip,
                                       const std::function<QString()>& current)
{
    QToolButton* const button = makeIconButton(name, "menu", tip, [] {});
    auto* const menu = new QMenu(button);
    menu->addAction(tr("Save as a Preset…"), this, [this, current] { save(current()); })
        ->setObjectName("save-preset");
    QAction* const remove = menu->addAction(tr("Remove This Preset"), this, &PresetBox::removeCurrent);
    connect(menu, &QMenu::aboutToShow, this,
            [this, remove] { remove->setEnabled(currentIndex() >= m_builtIn.size()); });
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QVariantMap PresetBox::usersPresets() const
{
    return QSettings().value(m_settingsKey).toMap();
}

void PresetBox::save(const QString& text)
{
    const QString name =
        QInputDialog::getText(QApplication::activeWindow(), tr("Save Preset"), tr("Name:")).simplified();
    QVariantMap own = usersPresets();
    if (name.isEmpty() || (own.contains(name) && ask(tr("Replace your preset “%1”?").arg(name),
                                                     {{"replace", tr("Replace"), QMessageBox::AcceptRole}})
                                                     .empty())) {
        return;
    }
    own.insert(name, text);
    QSettings().setValue(m_settingsKey, own);
    list();
    setCurrentIndex(static_cast<int>(m_builtIn.size() + own.keys().indexOf(name)));
}

void PresetBox::removeCurrent()
{
    QVariantMap own = usersPresets();
    own.remove(currentText());
    QSettings().setValue(m_settingsKey, own);
    list();
    setCurrentIndex(-1);
}

void PresetBox::list()
{
    clear();
    for (const auto& [name, text] : m_builtIn) {
        addItem(name, text);
    }
    const QVariantMap own = usersPresets();
    for (auto preset = own.begin(); preset != own.end(); ++preset) {
        addItem(preset.key(), preset.value());
    }
}

} // namespace loam
