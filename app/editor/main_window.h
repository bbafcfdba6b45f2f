#pragma once

#include "app/editor/actions.h"
#include "app/editor/files.h"
#include "app/editor/hints.h"
#include "app/editor/theme.h"
#include "widgets/viewport/viewport.h"

#include <QMainWindow>

namespace loam {

class CommandPalette;

/// Owns the parts, and connects them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Scene scene = newWorld());
    ~MainWindow() override;

    Workbench& bench() { return m_bench; }
    Files& files() { return m_files; }
    Toolbox& tools() { return m_tools; }
    Viewport& viewport() { return *m_viewport; }
    CommandPalette& commandPalette() { return *m_palette; }
    Hints& hints() { return *m_hints; }
    QMenu& menu(Menu which);
    QAction* action(const std::string& key) const { return m_actions.at(key); }
    QList<QAction*> actions(std::initializer_list<const char*> keys) const;

    void startPlaytest(bool atPointer);
    void showDock(const QString& name);
    /// Empty for Loam's own. An error is reported, and changes nothing.
    void useTextures(const QString& path);
    void resetLayout() { restoreState(m_defaultLayout); }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeActions();
    void applyShortcuts() const;
    void listFiles();
    void refresh();

    Workbench m_bench;
    Toolbox m_tools{m_bench};
    Files m_files{m_bench, *this};
    Theme m_theme{m_bench.preferences};
    Viewport* m_viewport;
    CommandPalette* m_palette = nullptr;
    Hints* m_hints = nullptr;
    std::map<std::string, QAction*> m_actions;
    std::map<Menu, QMenu*> m_menus;
    QByteArray m_defaultLayout;
};

} // namespace loam
