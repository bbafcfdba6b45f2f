#include "widgets/panels/zombies_panel.h"

#include "widgets/panels/zombie_list.h"

#include <QHeaderView>
#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QTableView>

namespace loam {

ZombiesPanel::ZombiesPanel(Workbench& bench)
    : DockPanel(bench),
      m_count(makeSpinBox("count", tr("How many"), 1, 10 * maxZombies - 1)),
      m_summary(makeLabel()),
      m_list(new ZombieList(this)),
      m_table(new QTableView),
      m_remove(makeButton("remove", tr("Remove"), [this] { removeSelected(); })),
      m_clear(makeButton("clear", tr("Clear all"), [this] {
          session().editState(Message(LOAM_TEXT("Core", "Remove zombies")),
                              [](SceneState& state) { state.simulation.zombies = {}; });
      }))
{
    m_count->setValue(10);
    column().addWidget(
        makeRow({m_count, makeButton("scatter", tr("Spawn at random"), [this] { scatter(); })}));
    column().addWidget(makeButton("place", tr("Place by clicking"), [&bench] { bench.tool.set("zombie"); }));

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
    column().addWidget(makeRow({m_remove, m_clear}));

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ZombiesPanel::takeSelection);
    connect(&bench.selectedZombies, &Notifier::changed, this, &ZombiesPanel::showSelection);
    connect(&bench.session, &Session::opened, this, [&bench] { bench.selectedZombies.set({}); });
}

void ZombiesPanel::refresh()
{
    const std::vector<Zombie>& zombies = *session().state().simulation.zombies;
    if (m_list->show(zombies)) {
        showSelection();
    }
    m_summary->setText(tr("%Ln zombie(s)", nullptr, static_cast<int>(zombies.size())));
    m_remove->setEnabled(m_table->selectionModel()->hasSelection());
    m_clear->setEnabled(!zombies.empty());
}

void ZombiesPanel::takeSelection()
{
    m_remove->setEnabled(m_table->selectionModel()->hasSelection());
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
    bench().selectedZombies.set(std::move(numbers));
}

void ZombiesPanel::showSelection()
{
    if (m_isSyncing) {
        return;
    }
    const QScopedValueRollback syncing(m_isSyncing, true);
    const auto isSelected = [this](int row) {
        return row < m_list->rowCount() && bench().selectedZombies->contains(m_list->numberAt(row));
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
    session().edit(Message(LOAM_TEXT("Core", "Spawn zombies")), [count = m_count->value()](Edit& edit,
                                                                                           const Progress&) {
        edit.state().simulation.scatterZombies(edit.level(), count, QRandomGenerator::global()->generate());
    });
}

void ZombiesPanel::removeSelected()
{
    session().editState(Message(LOAM_TEXT("Core", "Remove zombies")), [this](SceneState& state) {
        std::erase_if(state.simulation.zombies.edit(), [this](const Zombie& zombie) {
            return bench().selectedZombies->contains(zombie.number);
        });
    });
}

} // namespace loam
