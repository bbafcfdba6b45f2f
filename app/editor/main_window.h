#pragma once

#include "app/editor/actions.h"
#include "app/editor/files.h"
#include "widgets/viewport/viewport.h"

#include <QMainWindow>

namespace loam {

/// Lays the parts out, and connects them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Scene scene = newWorld());
    ~MainWindow() override;

    Workbench& bench() { return m_bench; }
    Files& files() { return m_files; }
    Toolbox& tools() { return m_tools; }
    Viewport& viewport() { return *m_viewport; }
    QAction* action(const std::string& key) const { return m_actions.at(key); }

    void startPlaytest(bool atPointer);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeMenus();
    void makeToolBars();
    void makeDocks();
    QDockWidget* makeDock(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void listRecent(QMenu& menu);
    void refresh();

    Workbench m_bench;
    Toolbox m_tools{m_bench};
    Files m_files{m_bench, *this};
    Viewport* m_viewport;
    std::map<std::string, QAction*> m_actions;
    std::map<Menu, QMenu*> m_menus;
};

} // namespace loam
