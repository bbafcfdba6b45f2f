#pragma once

#include "core/sim/simulation.h"

#include <QAbstractTableModel>

namespace loam {

/// A table of zombies and where they are. It shows a copy, so it can be painted while the document is busy.
class ZombieList : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Returns whether other zombies are now in the rows, which clears a view's selection.
    bool show(const std::vector<Zombie>& zombies);
    int numberAt(int row) const { return m_rows.at(row).number; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        int number;
        Cell cell;
        bool frozen;
    };

    std::vector<Row> m_rows;
};

} // namespace loam
