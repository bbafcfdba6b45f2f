#include "widgets/panels/block_panel.h"

#include "core/edit/server_operations.h"
#include "core/tiles/stand_ins.h"
#include "core/tiles/swatches.h"
#include "widgets/common/art.h"
#include "widgets/common/colour_field.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/panels/atlas_picker.h"
#include "widgets/panels/block_preview.h"
#include "widgets/panels/tile_box.h"

namespace loam {
namespace {

Definition definitionFor(const TileTable& tiles, const TileKey& key)
{
    return op::definitionOf(tiles, tiles.find(key).value_or(tile::rock));
}

} // namespace

BlockPanel::BlockPanel(Workbench& bench, const QList<QAction*>& commands)
    : DockPanel(bench, Change::Tiles), m_preview(new BlockPreview)
{
    QLineEdit* const name =
        makeTextField("block-name", tr("Name"), Definition::longestName, [this](const std::string& text) {
            change([&](Definition& block) { block.name = text.empty() ? block.name : text; });
        });
    QLabel* const id = makeLabel();
    id->setObjectName("id");
    column().addWidget(makeRow({name, id}));
    column().addWidget(m_preview);
    connect(m_preview, &BlockPreview::boxChanged, this,
            [this](CellBox box) { change([&](Definition& block) { block.setBox(box); }); });
    m_refreshers.emplace_back([=, this](const Definition& block) {
        showText(name, isDefined()
                           ? block.name
                           : tileName(session().tiles()[this->bench().hand.hotbar.tile()]).toStdString());
        name->setEnabled(isDefined());
        id->setText(m_key.isIdBelow(idCount) ? tr("Id %1").arg(m_key.number) : QString());
        m_preview->showBlock(m_key.isIdBelow(idCount) ? m_key.number : idCount, block,
                             *this->bench().user.atlas, isDefined());
    });
    addMakers();
    addLook();
    addBox();
    addBehaviour();
    column().addStretch();
    for (QAction* action : commands) {
        column().addWidget(makeActionButton(action));
    }
    for (const Notifier* source : std::initializer_list<const Notifier*>{&bench.hand, &bench.user.atlas}) {
        connect(source, &Notifier::changed, this, &BlockPanel::scheduleRefresh);
    }
}

void BlockPanel::addMakers()
{
    const auto maker = [this](const char* name, const QString& text, const QString& help, VariantKind kind) {
        QPushButton* const button = makeButton(name, text, [this, kind] { make(kind); });
        button->setToolTip(help);
        button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 12);
        return button;
    };
    column().addWidget(makeRow(
        {maker("duplicate", tr("Duplicate"), tr("Makes a new block like this one."), VariantKind::Copy),
         maker("slabs", tr("Slabs"), tr("Makes its lower and its upper half."), VariantKind::Slabs),
         maker("walls", tr("Walls"), tr("Makes its four upright halves."), VariantKind::Walls),
         maker("stairs", tr("Stairs"), tr("Makes its eight steps, each half as high and half as deep."),
               VariantKind::Stairs)}));
    QLabel* const note = makeNote(tr("This is not a custom block. Duplicate it to make one."));
    QPushButton* const define =
        makeButton("define", tr("Redefine It for This Level"), [this] { change([](Definition&) {}); });
    column().addWidget(note);
    column().addWidget(define);
    m_refreshers.emplace_back([=, this](const Definition&) {
        note->setVisible(!isDefined());
        define->setVisible(!isDefined() && m_key.isIdBelow(idCount) && m_key.number != tile::air);
    });
}

void BlockPanel::addLook()
{
    using enum Face;
    QFormLayout& form = addFields("look-section", tr("Look"), true);
    QWidget* const faces = makeRow({});
    faces->layout()->setSpacing(0);
    for (const auto& [name, label, tip, group] :
         std::initializer_list<std::tuple<const char*, QString, QString, std::vector<Face>>>{
             {"all", tr("All"), tr("The texture of all faces"), {Up, Down, North, East, South, West}},
             {"top", tr("Top"), tr("The top's texture"), {Up}},
             {"bottom", tr("Base"), tr("The bottom's texture"), {Down}},
             {"north", tr("N", "north"), tr("The texture toward -z"), {North}},
             {"east", tr("E", "east"), tr("The texture toward +x, and of a sprite"), {East}},
             {"south", tr("S", "south"), tr("The texture toward +z"), {South}},
             {"west", tr("W", "west"), tr("The texture toward -x"), {West}}}) {
        QToolButton* const button = makeIconButton(name, {}, tip, [] {});
        button->setText(label);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({24, 24});
        faces->layout()->addWidget(button);
        const auto cellIn = [first = group.front()](const Definition& block) {
            return block.textures.at(indexOf(first));
        };
        connect(button, &QToolButton::clicked, this, [=, this, some = group] {
            pickAtlasCell(*button, **bench().user.atlas, cellIn(definitionFor(session().tiles(), m_key)),
                          [=, this](AtlasCell cell) {
                              change([&](Definition& block) {
                                  std::ranges::for_each(
                                      some, [&](Face face) { block.textures.at(indexOf(face)) = cell; });
                              });
                          });
        });
        m_refreshers.emplace_back([=, this](const Definition& block) {
            const AtlasCell cell = cellIn(block) < firstSwatch ? cellIn(block) : cellOf(Swatch::Missing);
            button->setIcon(
                QPixmap::fromImage(toQImage(cellImage(**bench().user.atlas, cell)).scaled(48, 48)));
        });
    }
    form.addRow(faces);
    addChoice(form, "draw", tr("Draw"), tr("How the clear parts of its textures are drawn."),
              {tr("Opaque"), tr("Cut out, like glass"), tr("Cut out, like leaves"), tr("Translucent"),
               tr("Invisible")},
              &Definition::draw);
    addColour(form, "tint", tr("Tint"),
              tr("Multiplies its textures. ClassiCube takes the fog's colour for it, if the name has a #."),
              &Definition::tint, &Definition::setTint);
    addNumber(form, "light", tr("Light"), tr("With more than 0 it is never in shadow."),
              {0, Definition::fullLight}, &Definition::light,
              [](Definition& block, int level) { block.setLight(level, block.isLamp()); });
    QCheckBox* const shadow = makeCheckBox("shadow", tr("Casts a shadow"), [this](bool isOn) {
        change([&](Definition& block) { block.transmitsLight = isOn ? 0 : 1; });
    });
    QCheckBox* const sprite = makeCheckBox("sprite", tr("Sprite"), [this](bool isOn) {
        change([&](Definition& block) { block.setSprite(isOn); });
    });
    sprite->setToolTip(tr("Two crossed pictures, like a flower."));
    form.addRow(makeRow({shadow, sprite}));
    m_refreshers.emplace_back([=](const Definition& block) {
        shadow->setChecked(block.transmitsLight == 0);
        sprite->setChecked(block.isSprite());
    });
}

void BlockPanel::addBox()
{
    QFormLayout& form = addFields("box-section", tr("Box"), false);
    for (const auto& [name, label, corner] :
         {std::tuple("box-from", tr("From"), &CellBox::min), std::tuple("box-to", tr("To"), &CellBox::max)}) {
        QWidget* const row = makeRow({});
        row->setObjectName(name);
        for (int axis = 0; const char* letter : {"x", "y", "z"}) {
            QSpinBox* const box =
                makeSpinBox(letter, letter, -128, 127, [this, axis, which = corner](int value) {
                    change([&](Definition& block) {
                        CellBox moved = block.box();
                        (moved.*which)[axis] = value;
                        block.setBox(moved);
                    });
                });
            m_refreshers.emplace_back([box, axis, which = corner](const Definition& block) {
                showValue(box, (block.box().*which)[axis]);
            });
            row->layout()->addWidget(box);
            ++axis;
        }
        addRow(form, label, row,
               tr("x, y and z, in sixteenths of a block. What reaches out of the block is drawn, but stops "
                  "nobody."));
    }
}

void BlockPanel::addBehaviour()
{
    QFormLayout& form = addFields("behaviour-section", tr("Behaviour"), true);
    addChoice(form, "collide", tr("Collide"), tr("What it does to a player."),
              {tr("Walk through"), tr("Swim through"), tr("Solid"), tr("Ice"), tr("Slippery ice"),
               tr("Water"), tr("Lava"), tr("Rope")},
              &Definition::collision);
    addNumber(
        form, "speed", tr("Speed"), tr("Of a player on it or in it."), {25, 396},
        [](const Definition& block) { return qRound(std::clamp(block.speed, 0.0f, 4.0f) * 100); },
        [](Definition& block, int percent) { block.speed = static_cast<float>(percent) / 100; })
        ->setSuffix(QLocale().percent());
    addNumber(
        form, "fog-density", tr("Fog inside"),
        tr("How thick the fog is for a player whose head is in it. Water has 12, and lava 229."), {0, 254},
        [](const Definition& block) { return block.hasFog() ? block.fog[0] : 0; },
        [](Definition& block, int density) { block.fog[0] = static_cast<std::uint8_t>(density); });
    addColour(
        form, "fog", tr("Fog colour"), tr("It is the same as the tint, if there is one."),
        [](const Definition& block) {
            return block.fogColour() != Rgb(0) ? std::optional(block.fogColour()) : std::nullopt;
        },
        [](Definition& block, std::optional<Rgb> colour) { block.setFogColour(colour.value_or(Rgb(0))); });
    auto* const fallback = new TileBox("fallback", tr("Fallback"), tr("Air"), lastStandardId, [this](int id) {
        change([&](Definition& block) { block.fallback = static_cast<std::uint8_t>(id); });
    });
    addRow(form, tr("Fallback"), fallback,
           tr("What clients and formats without custom blocks show in its place."));
    QPushButton* const undefine = makeButton("undefine", tr("Remove the Definition"),
                                             [this] { bench().apply(op::UndefineBlock{m_key.number}); });
    form.addRow(undefine);
    m_refreshers.emplace_back([=, this](const Definition& block) {
        const TileTable& tiles = session().tiles();
        fallback->showId(block.fallback.value_or(nearestId(tiles[tiles.find(m_key).value_or(tile::rock)])),
                         TileTable::standard(), *bench().user.atlas);
    });
}

QFormLayout& BlockPanel::addFields(const char* name, const QString& title, bool isOpen)
{
    QFormLayout& form = addSection(name, title, isOpen);
    m_refreshers.emplace_back(
        [this, &form](const Definition&) { form.parentWidget()->setEnabled(isDefined()); });
    return form;
}

void BlockPanel::addChoice(QFormLayout& form, const char* name, const QString& label, const QString& help,
                           const QStringList& choices, std::uint8_t Definition::* field)
{
    QComboBox* const box = makeComboBox(name, label, choices, [=, this](int row) {
        change([&](Definition& block) { block.*field = static_cast<std::uint8_t>(row); });
    });
    addRow(form, label, box, help);
    m_refreshers.emplace_back([=](const Definition& block) { box->setCurrentIndex(block.*field); });
}

QSpinBox* BlockPanel::addNumber(QFormLayout& form, const char* name, const QString& label,
                                const QString& help, std::pair<int, int> range,
                                const std::function<int(const Definition&)>& get,
                                const std::function<void(Definition&, int)>& set)
{
    QSpinBox* const box = makeSpinBox(name, label, range.first, range.second, [=, this](int value) {
        change([&](Definition& block) { set(block, value); });
    });
    addRow(form, label, box, help);
    m_refreshers.emplace_back([=](const Definition& block) { showValue(box, get(block)); });
    return box;
}

void BlockPanel::addColour(QFormLayout& form, const char* name, const QString& label, const QString& help,
                           const std::function<std::optional<Rgb>(const Definition&)>& get,
                           const std::function<void(Definition&, std::optional<Rgb>)>& set)
{
    auto* const field = new ColourField(name, label, tr("None"));
    connect(field, &ColourField::changed, this, [=, this](Rgb colour) {
        Definition tried = definitionFor(session().tiles(), m_key);
        set(tried, colour);
        m_preview->showBlock(m_key.number, tried, *bench().user.atlas, true);
    });
    connect(field, &ColourField::finished, this, [=, this](std::optional<Rgb> colour) {
        change([&](Definition& block) {
            if (colour != get(block)) {
                set(block, colour);
            }
        });
    });
    addRow(form, label, field, help);
    m_refreshers.emplace_back([=](const Definition& block) { field->showColour(get(block), Rgb(255)); });
}

void BlockPanel::refresh()
{
    const TileKey key = session().tiles()[bench().hand.hotbar.tile()].key;
    if (QWidget* const typing = focusWidget(); key != m_key && typing != nullptr) {
        typing->clearFocus();
    }
    m_key = key;
    const Definition definition = definitionFor(session().tiles(), m_key);
    for (const auto& show : m_refreshers) {
        show(definition);
    }
}

bool BlockPanel::isDefined() const
{
    return m_key.kind == TileKey::Kind::Id && session().tiles().definitions()->contains(m_key.number);
}

void BlockPanel::change(const std::function<void(Definition&)>& how)
{
    if (m_key.isIdBelow(idCount) && m_key.number != tile::air && session().finishPending()) {
        Definitions changed;
        how(changed.edit()[m_key.number] = definitionFor(session().tiles(), m_key));
        bench().apply(op::DefineBlocks{changed});
    }
    scheduleRefresh();
}

void BlockPanel::make(VariantKind kind)
{
    if (!session().finishPending()) {
        return;
    }
    const Definitions before = session().tiles().definitions();
    if (!bench().apply(op::AddVariants{bench().hand.hotbar.tile(), kind})) {
        return;
    }
    const Definitions now = session().tiles().definitions();
    const auto count = static_cast<int>(now->size() - before->size());
    session().say(count > 0 ? tr("%n new block(s) in the Tiles dock.", nullptr, count)
                            : tr("The level has those already."));
    if (const auto first =
            std::ranges::find_if(*now, [&](const auto& entry) { return !before->contains(entry.first); });
        kind == VariantKind::Copy && first != now->end()) {
        bench().hand.hotbar.take(session().tiles().rowOfId(first->first));
    }
}

} // namespace loam
