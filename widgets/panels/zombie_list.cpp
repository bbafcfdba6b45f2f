#include "widgets/panels/zombie_list.h"

namespace loam {

bool ZombieList::show(const std::vector<Zombie>& zombies)
{
    const bool others = !std::ranges::equal(zombies, m_rows, {}, &Zombie::number, &Row::number);
    if (others) {
        beginResetModel();
    }
    m_rows.clear();
    for (const Zombie& zombie : zombies) {
        m_rows.push_back({zombie.number, cellAt(zombie.body.feet()), zombie.frozen});
    }
    if (others) {
        endResetModel();
    } else if (!m_rows.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
    return others;
}

int ZombieList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ZombieList::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 4;
}

QVariant ZombieList::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        const Row& row = m_rows.at(index.row());
        if (index.column() > 0) {
            return row.cell[index.column() - 1];
        }
        return row.frozen ? tr("%1, frozen").arg(row.number) : QString::number(row.number);
    }
    return role == Qt::TextAlignmentRole ? QVariant(Qt::AlignCenter) : QVariant();
}

QVariant ZombieList::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool isTitle = role == Qt::DisplayRole && orientation == Qt::Horizontal;
    return isTitle ? QStringList{tr("Zombie"), "x", "y", "z"}.value(section) : QVariant();
}

} // namespace loam
