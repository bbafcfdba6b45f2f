#include "widgets/panels/tiles_panel.h"

#include "core/base/text.h"
#include "core/tiles/server_blocks.h"
#include "core/tiles/tile_words.h"
#include "widgets/common/art.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/panels/hotbar_row.h"
#include "widgets/panels/pattern_editor.h"
#include "widgets/panels/tile_grid.h"
#include "widgets/panels/tile_menu.h"

#include <QLineEdit>
#include <QSettings>

namespace loam {
namespace {

constexpr auto denseKey = "tiles/dense";

/// The rows of the box of groups. TileGroup's follow.
enum Group : std::uint8_t { All, InLevel, Recent, FirstOfTable };

std::vector<TileId> commonestFirst(const TileCounts& counts)
{
    std::vector<TileId> rows;
    for (std::size_t row = tile::rock; row < counts.size(); ++row) {
        if (counts[row] > 0) {
            rows.push_back(static_cast<TileId>(row));
        }
    }
    std::ranges::sort(rows, {}, [&](TileId row) { return std::pair(-counts[row], row); });
    return rows;
}

} // namespace

TilesPanel::TilesPanel(Workbench& bench)
    : DockPanel(bench, Change::Tiles | Change::Blocks),
      m_search(new QLineEdit),
      m_group(makeComboBox("group", tr("Group"),
                           {tr("All"), tr("In this level"), tr("Recent"), tr("2009"), tr("Nature"),
                            tr("Building"), tr("Wool"), tr("Custom"), tr("Server"), tr("Later Minecraft"),
                            tr("Colours")},
                           [this](int) {
                               offerServerBlocks();
                               listTiles();
                               scheduleRefresh();
                           })),
      m_grid(new TileGrid(bench)),
      m_hotbar(new HotbarRow(bench))
{
    addSearch();
    column().addWidget(m_grid, 1);
    column().addWidget(new PatternEditor(bench));
    column().addWidget(m_hotbar);
    addMenus();
    connect(&bench.hand, &Notifier::changed, this, &TilesPanel::showHand);
    for (const Notifier* source : std::initializer_list<const Notifier*>{
             &bench.user.atlas, &bench.hand.offered, &bench.session.source}) {
        connect(source, &Notifier::changed, this, &TilesPanel::listTiles);
    }
    listTiles();
}

void TilesPanel::addSearch()
{
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        offerServerBlocks();
        listTiles();
    });
    connect(m_search, &QLineEdit::returnPressed, this,
            [this] { bench().hand.hotbar.take(TileGrid::tileOf(m_grid->item(0))); });

    QToolButton* const dense = makeIconButton("dense", "dense", tr("Show pictures only"), [] {});
    dense->setCheckable(true);
    dense->setChecked(QSettings().value(denseKey).toBool());
    m_grid->setDense(dense->isChecked());
    connect(dense, &QToolButton::toggled, this, [this](bool isDense) {
        QSettings().setValue(denseKey, isDense);
        m_grid->setDense(isDense);
        listTiles();
    });
    m_group->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_group->setMinimumContentsLength(7);
    m_group->setMaxVisibleItems(m_group->count());
    m_group->view()->setMinimumWidth(m_group->view()->sizeHintForColumn(0) + 16);
    column().addWidget(makeRow({m_search, m_group, dense}));
}

/// Only once they are looked for, since most levels are on no server.
void TilesPanel::offerServerBlocks()
{
    constexpr std::size_t shortestSearch = 3;
    const std::string wanted = normalised(m_search->text().trimmed().replace(' ', '_').toStdString());
    const auto isWanted = [&](const TileKey& key) {
        const std::string word = '_' + wordOf(key);
        return wanted.size() >= shortestSearch && word.find('_' + wanted) != std::string::npos;
    };
    if (m_group->currentIndex() - FirstOfTable == static_cast<int>(TileGroup::Server) ||
        (session().state().environment.hasSurroundings() &&
         std::ranges::any_of(namedServerBlocks(), isWanted))) {
        bench().hand.offerServerBlocks();
    }
}

void TilesPanel::addMenus()
{
    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_grid, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        showTileMenu(bench(), TileGrid::tileOf(m_grid->itemAt(position)), *this,
                     m_grid->viewport()->mapToGlobal(position));
    });
    m_hotbar->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_hotbar, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        if (const int slot = m_hotbar->slotAt(position); slot >= 0) {
            showTileMenu(bench(), bench().hand.hotbar.tileIn(slot), *this, m_hotbar->mapToGlobal(position));
        }
    });
}

void TilesPanel::refresh()
{
    if (m_tiles != session().tileTable()) {
        listTiles();
    }
    if (m_group->currentIndex() == InLevel &&
        std::exchange(m_counted, session().revision()) != session().revision()) {
        m_counter.request(
            [blocks = session().blocks()](const Progress&) { return commonestFirst(blocks.countTiles()); },
            [this](std::vector<TileId> rows) {
                // The order is kept while the tiles are the same, so that they stay under the pointer.
                if (!std::ranges::is_permutation(rows, m_inLevel)) {
                    m_inLevel = std::move(rows);
                    listTiles();
                }
            });
    }
}

std::vector<TileId> TilesPanel::tilesOfGroup() const
{
    const int group = m_group->currentIndex();
    if (group == InLevel || group == Recent) {
        return group == InLevel ? m_inLevel : m_recent;
    }
    std::vector<TileId> rows = *bench().hand.offered;
    std::erase_if(rows, [&](TileId row) {
        return group != All && static_cast<int>((*m_tiles)[row].group) != group - FirstOfTable;
    });
    return rows;
}

void TilesPanel::listTiles()
{
    m_tiles = session().tileTable();
    m_recent = bench().hand.recent();
    const QString wanted = m_search->text().trimmed();
    const auto namesOf = [this](TileId row) {
        return QStringList{tileName((*m_tiles)[row]), QString::fromStdString(wordOf((*m_tiles)[row].key))};
    };
    std::vector<TileId> rows = tilesOfGroup();
    std::erase_if(rows,
                  [&](TileId row) { return namesOf(row).filter(wanted, Qt::CaseInsensitive).isEmpty(); });

    // What is named exactly comes first, where Enter takes it.
    const std::int64_t id = toInteger(wanted.toStdString()).value_or(0);
    const auto named = std::ranges::find_if(
        rows, [&](TileId row) { return namesOf(row).contains(wanted, Qt::CaseInsensitive); });
    if (const bool isId = id > 0 && id < idCount; isId || named != rows.end()) {
        const TileId first = isId ? m_tiles->rowOfId(static_cast<int>(id)) : *named;
        std::erase(rows, first);
        rows.insert(rows.begin(), first);
    }
    m_grid->showTiles(rows);
    showHand();
}

void TilesPanel::showHand()
{
    // Recent tiles are listed anew only for a newcomer, so that they stay under the pointer.
    const bool lacksRecent =
        m_group->currentIndex() == Recent && !std::ranges::is_permutation(bench().hand.recent(), m_recent);
    if (m_tiles != session().tileTable() || lacksRecent) {
        listTiles();
        return;
    }
    m_hotbar->refresh();
    m_grid->showHand();
}

} // namespace loam
