#include "widgets/panels/zombies_panel.h"

#include "core/edit/world_operations.h"
#include "widgets/panels/zombie_list.h"

#include <QHeaderView>
#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QTableView>

namespace loam {

ZombiesPanel::ZombiesPanel(Workbench& bench)
    : DockPanel(bench, Change::State),
      m_count(makeSpinBox("count", tr("How many"), 1, 10 * maxZombies - 1)),
      m_summary(makeLabel()),
      m_list(new ZombieList(this)),
      m_table(new QTableView),
      m_remove(makeButton("remove", tr("Remove"),
                          [&bench] { bench.apply(op::RemoveZombies{*bench.session.selectedZombies}); })),
      m_freeze(makeButton("freeze", tr("Freeze"),
                          [this, &bench] {
                              bench.apply(
                                  op::FreezeZombies{*bench.session.selectedZombies, m_freeze->isChecked()});
                              showButtons();
                          })),
      m_follow(makeButton("follow", tr("Follow"),
                          [this, &bench] {
                              bench.view.followedZombie.set(m_follow->isChecked() &&
                                                                    !bench.session.selectedZombies->empty()
                                                                ? *bench.session.selectedZombies->begin()
                                                                : 0);
                          })),
      m_clear(makeButton("clear", tr("Clear all"), [&bench] { bench.apply(op::ClearZombies()); }))
{
    m_count->setValue(10);
    column().addWidget(
        makeRow({m_count, makeButton("scatter", tr("Spawn at random"), [this] { scatter(); })}));
    column().addWidget(makeNote(tr("They go inside the selection, if there is one.")));
    column().addWidget(
        makeButton("place", tr("Place by clicking"), [&bench] { bench.chooseTool("zombie"); }));

    m_table->setObjectName("zombies");
    m_table->setAccessibleName(tr("Zombies"));
    m_table->setModel(m_list);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setHighlightSections(false);
    column().addWidget(m_summary);
    column().addWidget(m_table, 1);
    m_freeze->setCheckable(true);
    m_follow->setCheckable(true);
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);
    column().addWidget(makeRow({m_freeze, m_follow}));
    column().addWidget(makeRow({m_remove, m_clear}));

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ZombiesPanel::takeSelection);
    connect(&bench.session.selectedZombies, &Notifier::changed, this, &ZombiesPanel::showSelection);
    connect(&bench.session.selectedZombies, &Notifier::changed, this, &ZombiesPanel::showButtons);
    connect(&bench.view.followedZombie, &Notifier::changed, this, &ZombiesPanel::showButtons);
}

void ZombiesPanel::refresh()
{
    const std::vector<Zombie>& zombies = *session().state().simulation.zombies;
    if (m_list->show(zombies)) {
        showSelection();
    }
    m_summary->setText(tr("%Ln zombie(s)", nullptr, static_cast<int>(zombies.size())) + " · " +
                       tr("%Ln fell off the world", nullptr, session().state().simulation.zombiesFallen));
    showButtons();
}

void ZombiesPanel::showButtons()
{
    const std::vector<Zombie>& zombies = *session().state().simulation.zombies;
    const auto first = std::ranges::find_if(zombies, [this](const Zombie& zombie) {
        return bench().session.selectedZombies->contains(zombie.number);
    });
    const bool isFollowing = *bench().view.followedZombie != 0;
    m_remove->setEnabled(first != zombies.end());
    m_freeze->setEnabled(first != zombies.end());
    m_freeze->setChecked(first != zombies.end() && first->frozen);
    m_follow->setEnabled(first != zombies.end() || isFollowing);
    m_follow->setChecked(isFollowing);
    m_clear->setEnabled(!zombies.empty());
}

void ZombiesPanel::takeSelection()
{
    if (m_isSyncing) {
        return;
    }
    const QScopedValueRollback syncing(m_isSyncing, true);
    std::set<int> numbers;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            numbers.insert(m_list->numberAt(row));
        }
    }
    bench().session.selectedZombies.set(std::move(numbers));
}

void ZombiesPanel::showSelection()
{
    if (m_isSyncing) {
        return;
    }
    const QScopedValueRollback syncing(m_isSyncing, true);
    const auto isSelected = [this](int row) {
        return row < m_list->rowCount() && bench().session.selectedZombies->contains(m_list->numberAt(row));
    };
    QItemSelection rows;
    for (int row = 0; row < m_list->rowCount(); ++row) {
        if (const int first = row; isSelected(first)) {
            while (isSelected(row + 1)) {
                ++row;
            }
            rows.select(m_list->index(first, 0), m_list->index(row, m_list->columnCount() - 1));
        }
    }
    m_table->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void ZombiesPanel::scatter()
{
    m_count->interpretText();
    bench().apply(op::ScatterZombies{m_count->value(), QRandomGenerator::global()->bounded(1'000'000)});
}

} // namespace loam
