#pragma once

#include "app/editor/desktop/theme.h"
#include "app/editor/editor_parts.h"

#include <QMainWindow>

namespace loam {

/// Owns the parts, and connects them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Scene scene = newWorld());
    ~MainWindow() override;

    Workbench& bench() { return m_bench; }
    Files& files() { return m_files; }
    Viewport& viewport() { return m_parts.viewport; }
    QAction* action(const std::string& key) const { return m_actions[key]; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void fitScreen();
    void connectParts();
    void showViewportMenu(QPoint globalPosition);
    void refresh();

    Workbench m_bench;
    Toolbox m_tools{m_bench};
    Files m_files{m_bench.session, m_bench.transport, *this};
    Exchange m_exchange{m_bench, m_files, *this};
    Textures m_textures{m_bench, *this};
    Theme m_theme{m_bench.user.preferences};
    ActionSet m_actions{*this, m_bench.user.preferences};
    Docks m_docks{*this, m_bench, m_actions};
    EditorParts m_parts;
    SceneTimer m_refresh{m_bench.session, [this] { refresh(); }};
};

} // namespace loam
