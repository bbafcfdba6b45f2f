#include "app/editor/dialogs/manual.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QFile>
#include <QListWidget>
#include <QTextBrowser>
#include <QTextTable>

#include <algorithm>
#include <array>

namespace loam {
namespace {

struct Manual {
    Q_DECLARE_TR_FUNCTIONS(Manual)
};

constexpr std::array pages{"first-steps", "editing", "terrain",      "simulation", "blocks", "servers",
                           "formats",     "sharing", "command-line", "settings",   "rules"};

QString pathOf(const char* page)
{
    return QString(":/docs/%1.md").arg(page);
}

QString titleOf(const char* page)
{
    QFile file(pathOf(page));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine()).remove('#').trimmed() : page;
}

/// Qt's own look for Markdown is cramped, and its headings cannot be linked to.
void loosen(QTextDocument& document)
{
    document.setDocumentMargin(14);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setNonBreakableLines(false);
        if (format.headingLevel() > 0) {
            format.setTopMargin(16);
            format.setBottomMargin(6);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({block.text().toLower().replace(' ', '-')});
            QTextCursor start(block);
            start.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            start.mergeCharFormat(anchor);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* const table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setBorderCollapse(true);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

} // namespace

void showManual(QWidget& parent)
{
    auto* dialog = parent.findChild<QDialog*>("manual");
    if (dialog == nullptr) {
        dialog = new QDialog(&parent);
        dialog->setObjectName("manual");
        dialog->setWindowTitle(Manual::tr("Manual"));
        dialog->resize(1040, 640);
        auto* const list = new QListWidget;
        auto* const text = new QTextBrowser;
        list->setAccessibleName(Manual::tr("Pages"));
        text->setAccessibleName(dialog->windowTitle());
        for (const char* page : pages) {
            list->addItem(titleOf(page));
        }
        list->setFixedWidth(list->sizeHintForColumn(0) + 16);
        QObject::connect(list, &QListWidget::currentRowChanged, text, [text](int row) {
            if (row >= 0) {
                text->setSource("qrc" + pathOf(pages.at(row)));
            }
        });
        QObject::connect(text, &QTextBrowser::sourceChanged, list, [=](const QUrl& source) {
            loosen(*text->document());
            text->scrollToAnchor(source.fragment());
            const auto row = std::ranges::find(pages, ':' + source.path(), pathOf) - pages.begin();
            const QSignalBlocker quiet(list);
            list->setCurrentRow(static_cast<int>(row));
        });
        list->setCurrentRow(0);
        auto* const row = new QHBoxLayout(dialog);
        row->addWidget(list);
        row->addWidget(text, 1);
    }
    dialog->show();
    dialog->raise();
}

} // namespace loam
