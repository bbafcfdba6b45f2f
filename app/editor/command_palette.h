#pragma once

#include "widgets/session/workbench.h"

#include <QFrame>
#include <QPointer>

class QLabel;
class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace loam {

/// Searches the window's actions, and runs typed steps.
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
    void listWords(const Step& step, const QString& text);
    void addCompletion(const QString& shown, const QString& completed);
    void complete();
    void run();

    Workbench& m_bench;
    QList<QAction*> m_actions;
    QLineEdit* m_input;
    QLabel* m_hint;
    QListWidget* m_list;
    QPointer<QWidget> m_returnTo;
};

} // namespace loam
