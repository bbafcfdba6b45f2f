#pragma once

#include "widgets/session/workbench.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;

class QSpinBox;
class QToolButton;

namespace loam {

class PresetBox;
class SectionView;

/// Edits the pattern in hand. While that is one tile, it takes a single row.
class PatternEditor : public QWidget {
    Q_OBJECT

public:
    explicit PatternEditor(Workbench& bench);

private:
    QWidget* makeOptions();
    QWidget* makeShare(std::size_t position, const Pattern::Share& share);
    void change(const std::function<void(Pattern&)>& how);
    /// Reports what is wrong with the pattern, and then keeps the one in hand.
    void take(const std::function<Pattern()>& make);
    Pattern parsed(const std::string& text) const;
    QString text() const;
    void refresh();
    void showShares(const Pattern& pattern);
    void showOptions(const Arrangement& arrangement);
    void showSwatch(Pattern pattern);

    Workbench& m_bench;
    QComboBox* m_kind;
    PresetBox* m_presets;
    QWidget* m_details;
    SectionView* m_swatch;
    QLabel* m_hint;
    QGridLayout* m_shares;
    QLineEdit* m_text;
    QSpinBox* m_scale = nullptr;
    QToolButton* m_shuffle = nullptr;
    QComboBox* m_across = nullptr;
    QCheckBox* m_hasHeights = nullptr;
    QSpinBox* m_from = nullptr;
    QSpinBox* m_to = nullptr;
    QToolButton* m_blend = nullptr;
    QList<QWidget*> m_shareRows;
    std::vector<TileId> m_listed; ///< The tiles of those rows.
};

} // namespace loam
