#pragma once

#include "core/edit/history.h"

#include <QAbstractListModel>

namespace loam {

/// The start, and then a row for each step. Selections that follow one another share a row.
class HistoryList : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Takes a copy.
    void show(const History& history);
    /// Where the history stands once that row is done.
    int positionOf(int row) const { return m_rows.at(row).position; }
    int currentRow() const { return m_current; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        Message name;
        std::optional<Message> detail;
        int position = 0;
        int steps = 1;
    };

    QString textOf(int row) const;

    std::vector<Row> m_rows;
    int m_current = 0;
    int m_dropped = 0;
};

} // namespace loam
