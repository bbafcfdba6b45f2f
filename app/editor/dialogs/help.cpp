#include "app/editor/dialogs/help.h"

#include "widgets/viewport/keys.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMessageBox>
#include <QVBoxLayout>

namespace loam {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

QString controlsTable()
{
    const std::vector<QStringList> rows{
        {{}, Help::tr("Editing"), Help::tr("Playtesting")},
        {Help::tr("Left button"),
         Help::tr("Use the tool. With Shift, its opposite. With Alt, pick the tile."), Help::tr("Place")},
        {Help::tr("Right button"),
         Help::tr("Click for a menu. Hold to look, and fly with %1, Space and Shift. With Ctrl, as the "
                  "middle button.")
             .arg(walkingKeys()),
         Help::tr("Break")},
        {Help::tr("Middle button"), Help::tr("Orbit. With Shift, pan."), Help::tr("Pick the tile")},
        {Help::tr("Wheel"), Help::tr("Zoom. With Ctrl, size the brush."), Help::tr("Next tile")},
        {Help::tr("Arrows, + and -"), Help::tr("Orbit and zoom. With Shift, the arrows pan."),
         Help::tr("Walk")},
        {Help::tr("1 to 9"), Help::tr("Hotbar"), Help::tr("Hotbar")},
        {Help::tr("Space"), Help::tr("Play or pause"), Help::tr("Jump")},
        {"F5", Help::tr("Playtest from the spawn. With Shift, from the pointer."), Help::tr("Leave")},
        {Help::tr("Esc"), Help::tr("Cancel"), Help::tr("Leave")},
        {Help::tr("Enter"), Help::tr("Apply"), Help::tr("Keep the changes and save")},
    };
    QString html = "<table cellpadding=4>";
    for (const QStringList& row : rows) {
        html += "<tr>";
        for (const QString& cell : row) {
            const bool isTitle = &row == &rows.front() || &cell == &row.front();
            html += (isTitle ? "<td><nobr><b>" : "<td>") + cell.toHtmlEscaped() +
                    (isTitle ? "</b></nobr></td>" : "</td>");
        }
        html += "</tr>";
    }
    return html + "</table>";
}

} // namespace

void showControls(QWidget& parent)
{
    QDialog dialog(&parent);
    dialog.setWindowTitle(Help::tr("Controls"));
    auto* const table = new QLabel(controlsTable());
    table->setWordWrap(true);
    table->setMinimumWidth(680);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* const layout = new QVBoxLayout(&dialog);
    layout->addWidget(table);
    layout->addWidget(buttons);
    dialog.exec();
}

void showAbout(QWidget& parent)
{
    QMessageBox::about(
        &parent, Help::tr("About Loam"),
        Help::tr("Loam %1\n\nA world editor for Minecraft rd-20090515 and the Classic games that followed. "
                 "It is free software under the MIT licence, and is not affiliated with Mojang or Microsoft.")
            .arg(QApplication::applicationVersion()));
}

} // namespace loam
