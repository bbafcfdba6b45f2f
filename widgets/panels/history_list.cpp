#include "widgets/panels/history_list.h"

#include "widgets/common/text.h"

#include <QGuiApplication>
#include <QPalette>

namespace loam {

void HistoryList::show(const History& history)
{
    std::vector<Row> rows{{Message("")}};
    int current = 0;
    bool followsSelection = false;
    for (int position = 0; const HistoryStep& step : history.steps()) {
        const bool isSelection = step.kind == HistoryStep::Kind::Selection;
        // A run that is partly undone is cut where the history stands.
        const bool folds =
            std::exchange(followsSelection, isSelection) && isSelection && position != history.position();
        const int steps = folds ? rows.back().steps + 1 : 1;
        if (folds) {
            rows.pop_back();
        }
        rows.push_back({step.name, step.detail, ++position, steps});
        current = position == history.position() ? static_cast<int>(rows.size()) - 1 : current;
    }
    // Not a reset, which would lose the click that a view may be in the middle of.
    const int before = rowCount();
    const auto after = static_cast<int>(rows.size());
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_rows.insert(m_rows.end(), rows.begin() + before, rows.end());
        endInsertRows();
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_rows.erase(m_rows.begin() + after, m_rows.end());
        endRemoveRows();
    }
    m_rows = std::move(rows);
    m_current = current;
    m_dropped = history.dropped();
    emit dataChanged(index(0), index(after - 1));
}

int HistoryList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant HistoryList::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::ForegroundRole && index.row() > m_current) {
        return QGuiApplication::palette().placeholderText();
    }
    if (role == Qt::ToolTipRole) {
        return plainTooltip(textOf(index.row()));
    }
    return role == Qt::DisplayRole ? textOf(index.row()) : QVariant();
}

QString HistoryList::textOf(int row) const
{
    if (row == 0) {
        return m_dropped == 0 ? tr("Start") : tr("%Ln older step(s) dropped", nullptr, m_dropped);
    }
    const Row& step = m_rows.at(row);
    const QString name = step.detail ? tr("%1: %2").arg(translated(step.name), translated(*step.detail))
                                     : translated(step.name);
    return step.steps > 1 ? tr("%1 (%2 steps)").arg(name, localNumber(step.steps)) : name;
}

} // namespace loam
