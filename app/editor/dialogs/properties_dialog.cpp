#include "app/editor/dialogs/properties_dialog.h"

#include "core/edit/world_operations.h"
#include "core/formats/format.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/text.h"
#include "widgets/panels/tile_counts.h"
#include "widgets/viewport/tools/tool.h"

#include <QFormLayout>
#include <QLineEdit>

namespace loam {
namespace {

struct PropertiesDialog {
    Q_DECLARE_TR_FUNCTIONS(PropertiesDialog)
};

QLineEdit* makeBoundField(const char* name, std::string& text)
{
    constexpr int longestText = 64; // In UTF-16 units, of which a .cw string holds at least 85.
    auto* const field = new QLineEdit(QString::fromStdString(text));
    field->setObjectName(name);
    field->setMaxLength(std::max(longestText, static_cast<int>(field->text().size())));
    QObject::connect(field, &QLineEdit::textEdited, field,
                     [&text](const QString& typed) { text = typed.toStdString(); });
    return field;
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
    form->addRow(PropertiesDialog::tr("Name"), makeBoundField("name", properties.name));
    form->addRow(PropertiesDialog::tr("Author"), makeBoundField("author", properties.author));
    std::array<QSpinBox*, 3> place{};
    for (int axis = 0; axis < 3; ++axis) {
        const char* const letter = std::array{"x", "y", "z"}[axis];
        place[axis] = makeSpinBox(letter, letter, -Spawn::furthest, Spawn::furthest,
                                  [&spawn, axis](int value) { spawn.cell[axis] = value; });
        showValue(place[axis], spawn.cell[axis]);
    }
    form->addRow(PropertiesDialog::tr("Spawn (head)"), makeRow({place[0], place[1], place[2]}));

    form->addRow(PropertiesDialog::tr("Size"), makeLabel(sizeLabel(session.size())));
    form->addRow(
        PropertiesDialog::tr("Format"),
        makeLabel(format != nullptr ? translated(format->name) : PropertiesDialog::tr("Not saved yet")));
    auto* const list = new TileCountList;
    list->showCounts(counts, bench);
    form->addRow(PropertiesDialog::tr("Tiles"), list);

    if (showForm(window, PropertiesDialog::tr("Level Properties"), form)) {
        bench.apply(
            op::ChangeProperties{properties, spawn != spawnBefore ? std::optional(spawn) : std::nullopt});
    }
}

} // namespace loam
