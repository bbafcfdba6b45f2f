#include "widgets/panels/tile_menu.h"

#include "core/edit/selection_operations.h"
#include "widgets/common/art.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace loam {
namespace {

struct TileMenu {
    Q_DECLARE_TR_FUNCTIONS(TileMenu)
};

} // namespace

void showTileMenu(Workbench& bench, TileId tile, QWidget& parent, QPoint globalPosition)
{
    if (tile == tile::air) {
        return;
    }
    auto* const menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [menu](const char* name, const QString& text, const std::function<void()>& chosen) {
        QAction* const action = menu->addAction(text, menu, chosen);
        action->setObjectName(name);
        return action;
    };
    Hotbar& hotbar = bench.hand.hotbar;
    const std::string word = wordOf(bench.session.tiles()[tile].key);
    const bool hasSelection = !bench.session.state().selection.empty();

    add("take", TileMenu::tr("Take in Hand"), [&hotbar, tile] { hotbar.take(tile); });
    add("mix", TileMenu::tr("Add to the Mix"), [&hotbar, tile] { hotbar.addToPattern(tile); });
    QMenu* const slotMenu = menu->addMenu(TileMenu::tr("Put in the Hotbar"));
    for (int slot = 0; slot < Hotbar::slotCount; ++slot) {
        slotMenu->addAction(tileIcon(bench.session.tiles()[hotbar.tileIn(slot)], *bench.user.atlas),
                            QString::number(slot + 1), menu, [=, &hotbar] { hotbar.assign(slot, tile); });
    }
    menu->addSeparator();
    add("fill", TileMenu::tr("Fill the Selection with It"), [&bench, tile] {
        bench.apply(op::Fill{tile});
    })->setEnabled(hasSelection);
    add("replace", TileMenu::tr("Replace It in the Selection with the Tile in Hand"), [&bench, word] {
        bench.apply(op::Replace{{{word}}, bench.hand.hotbar.pattern()});
    })->setEnabled(hasSelection);
    add("mask", TileMenu::tr("Let Tools Change Only This Tile"),
        [&bench, word] { bench.view.mask.set({{{.tiles = {{word}}}}}); });
    menu->addSeparator();
    add("edit", TileMenu::tr("Edit It, or Make New Blocks from It"), [&bench, tile] {
        bench.hand.hotbar.take(tile);
        emit bench.dockRequested("block-dock");
    });
    add("copy", TileMenu::tr("Copy Its Word for Steps"),
        [word] { QGuiApplication::clipboard()->setText(QString::fromStdString(word)); });
    menu->popup(globalPosition);
}

} // namespace loam
