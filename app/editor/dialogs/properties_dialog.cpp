#include "app/editor/dialogs/properties_dialog.h"

#include "core/edit/world_operations.h"
#include "core/formats/format.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/text.h"
#include "widgets/panels/tile_counts.h"
#include "widgets/viewport/tools/tool.h"

#include <QColorDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace loam {
namespace {

struct PropertiesDialog {
    Q_DECLARE_TR_FUNCTIONS(PropertiesDialog)
};

QLineEdit* makeTextField(const char* name, std::string& text)
{
    constexpr int longestText = 64; // In UTF-16 units, of which a .cw string holds at least 85.
    auto* const field = new QLineEdit(QString::fromStdString(text));
    field->setObjectName(name);
    field->setMaxLength(std::max(longestText, static_cast<int>(field->text().size())));
    QObject::connect(field, &QLineEdit::textEdited, field,
                     [&text](const QString& typed) { text = typed.toStdString(); });
    return field;
}

QWidget* makeColourField(std::optional<Rgb>& colour)
{
    auto* const button = new QPushButton;
    const auto show = [button, &colour] {
        QPixmap swatch(16, 16);
        swatch.fill(colour ? QColor(colour->r, colour->g, colour->b) : Qt::transparent);
        button->setIcon(swatch);
        button->setText(colour ? QColor(colour->r, colour->g, colour->b).name()
                               : PropertiesDialog::tr("Default"));
    };
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, [=, &colour] {
        if (const QColor chosen = QColorDialog::getColor(colour ? QColor(button->text()) : Qt::white, button);
            chosen.isValid()) {
            colour = unpackRgb(chosen.rgb());
            show();
        }
    });
    show();
    return makeRow(
        {button, makeIconButton("reset", "revert", PropertiesDialog::tr("Back to the default"), [=, &colour] {
             colour.reset();
             show();
         })});
}

} // namespace

void showProperties(QWidget& window, Workbench& bench)
{
    bench.transport.setPlaying(false);
    const Session& session = bench.session;
    Properties properties = session.state().properties;
    const Spawn spawnBefore = session.scene().spawn();
    Spawn spawn = spawnBefore;
    TileCounts counts;
    if (!bench.session.inspect(
            PropertiesDialog::tr("Counting the tiles"), [&](const Scene& scene, const Progress& progress) {
                counts = Selection(scene.level.bounds()).countTiles(scene.level.snapshot(), progress);
            })) {
        return;
    }
    const Format* const format = session.source->format;

    auto* const form = new QFormLayout;
    form->addRow(PropertiesDialog::tr("Name"), makeTextField("name", properties.name));
    form->addRow(PropertiesDialog::tr("Author"), makeTextField("author", properties.author));
    std::array<QSpinBox*, 3> place{};
    for (int axis = 0; axis < 3; ++axis) {
        const char* const letter = std::array{"x", "y", "z"}[axis];
        place[axis] = makeSpinBox(letter, letter, -Spawn::furthest, Spawn::furthest,
                                  [&spawn, axis](int value) { spawn.cell[axis] = value; });
        showValue(place[axis], spawn.cell[axis]);
    }
    form->addRow(PropertiesDialog::tr("Spawn (head)"), makeRow({place[0], place[1], place[2]}));
    const QStringList colourNames{PropertiesDialog::tr("Sky"), PropertiesDialog::tr("Fog"),
                                  PropertiesDialog::tr("Clouds"), PropertiesDialog::tr("Shadows")};
    for (int colour = 0; colour < colourNames.size(); ++colour) {
        form->addRow(colourNames[colour], makeColourField(properties.colours.at(colour)));
    }
    form->addRow(PropertiesDialog::tr("Size"), makeLabel(sizeLabel(session.size())));
    form->addRow(
        PropertiesDialog::tr("Format"),
        makeLabel(format != nullptr ? translated(format->name) : PropertiesDialog::tr("Not saved yet")));
    auto* const list = new TileCountList;
    list->showCounts(counts, bench);
    form->addRow(PropertiesDialog::tr("Tiles"), list);

    if (showForm(window, PropertiesDialog::tr("Level Properties"), form) && bench.session.finishPending()) {
        // A preview that has now been dropped may have had others.
        properties.waterLevel = session.state().properties.waterLevel;
        properties.cloudHeight = session.state().properties.cloudHeight;
        bench.apply(
            op::ChangeProperties{properties, spawn != spawnBefore ? std::optional(spawn) : std::nullopt});
    }
}

} // namespace loam
