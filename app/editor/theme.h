#pragma once

#include <QObject>

class QDBusVariant;

namespace loam {

/// Follows the desktop's light or dark preference, which Qt 6.4 does not read by itself.
class Theme : public QObject {
    Q_OBJECT

public:
    Theme();

    static void setDark(bool dark);

private slots:
    void settingChanged(const QString& group, const QString& key, const QDBusVariant& value);
};

} // namespace loam
