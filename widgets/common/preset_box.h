#pragma once

#include <QComboBox>
#include <functional>

class QToolButton;

namespace loam {

/// Loam's presets, then the user's own, which live in the settings. Each is a name and a text.
class PresetBox : public QComboBox {
    Q_OBJECT

public:
    using Presets = QList<std::pair<QString, QString>>;

    /// `settingsKey` is permanent.
    PresetBox(const char* settingsKey, Presets builtIn);

    /// Names the preset that has this text, if any.
    void showPreset(const QString& text);
    /// A button whose menu saves what `current` gives as a preset, or removes the one on show.
    QToolButton* makeMenuButton(const char* name, const QString& tip,
                                const std::function<QString()>& current);

signals:
    void chosen(const QString& text);

private:
    QVariantMap usersPresets() const;
    void save(const QString& text);
    void removeCurrent();
    void list();

    const char* m_settingsKey;
    Presets m_builtIn;
};

} // namespace loam
