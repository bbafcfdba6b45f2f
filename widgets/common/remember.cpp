#include "widgets/common/remember.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSettings>
#include <QSpinBox>

namespace loam {
namespace {

QString keyOf(const QObject& control, const QWidget& page)
{
    QStringList names;
    for (const QObject* part = &control; part != &page; part = part->parent()) {
        names.prepend(part->objectName());
    }
    names.removeAll(QString());
    return page.objectName() + '/' + names.join('/');
}

/// `restore` takes the stored number, if there is one.
template <typename Control, typename Signal, typename Restore>
void remember(QWidget& page, Signal changed, const Restore& restore)
{
    for (Control* control : page.findChildren<Control*>()) {
        const QString key = keyOf(*control, page);
        if (const QVariant stored = QSettings().value(key); stored.isValid()) {
            restore(*control, stored.toInt());
        }
        QObject::connect(control, changed, control, [key](int value) { QSettings().setValue(key, value); });
    }
}

} // namespace

void rememberControls(QWidget& page)
{
    remember<QComboBox>(page, &QComboBox::activated, [](QComboBox& box, int index) {
        box.setCurrentIndex(std::clamp(index, 0, box.count() - 1));
        emit box.activated(box.currentIndex());
    });
    remember<QSpinBox>(page, &QSpinBox::valueChanged, [](QSpinBox& box, int value) { box.setValue(value); });
    remember<QCheckBox>(page, &QCheckBox::stateChanged, [](QCheckBox& box, int state) {
        if (box.checkState() != state) {
            box.click();
        }
    });
}

} // namespace loam
