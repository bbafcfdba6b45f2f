#pragma once

#include "core/edit/steps.h"
#include "widgets/session/workbench.h"

#include <QFrame>
#include <QPointer>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace loam {

/// Searches the window's actions, and runs typed steps, which it remembers.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    CommandPalette(Workbench& bench, QList<QAction*> actions, QWidget& window);

    void open(const QString& text = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void dismiss();
    void list();
    void listEarlierSteps(const QString& text);
    void listActions(const QStringList& words);
    void listWords(const Step& step, const QString& text);
    /// `aside` stands at the right.
    QTreeWidgetItem& addRow(const QString& text, const QString& aside, const QIcon& picture = {});
    void moveBy(int rows);
    void fit();
    void complete();
    void run();

    Workbench& m_bench;
    QList<QAction*> m_actions;
    QLineEdit* m_input;
    QLabel* m_hint;
    QTreeWidget* m_list;
    QPointer<QWidget> m_returnTo;
};

} // namespace loam
