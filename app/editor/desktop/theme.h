#pragma once

#include "widgets/session/observed.h"
#include "widgets/session/preferences.h"

class QDBusVariant;

namespace loam {

/// Light or dark, as the user chose or else as the desktop prefers, which Qt 6.4 does not read by itself.
class Theme : public QObject {
    Q_OBJECT

public:
    explicit Theme(const Observed<Preferences>& preferences);

private slots:
    void settingChanged(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void apply() const;

    const Observed<Preferences>& m_preferences;
    bool m_desktopIsDark = false;
};

} // namespace loam
