#include "widgets/panels/terrain_panel.h"

#include "core/base/error.h"
#include "widgets/common/slider_field.h"
#include "widgets/common/text.h"

#include <QLineEdit>
#include <QRandomGenerator>

namespace loam {

TerrainPanel::TerrainPanel(Workbench& bench) : DockPanel(bench), m_seed(new QLineEdit), m_problem(makeLabel())
{
    addSeedAndSize();
    m_problem->setObjectName("problem");
    m_problem->setWordWrap(true);
    m_problem->hide();
    column().addWidget(m_problem);
    addParameters();
    column().addStretch();
    connect(&bench.terrain, &TerrainPreview::changed, this, &TerrainPanel::scheduleRefresh);
}

void TerrainPanel::addSeedAndSize()
{
    QFormLayout& form = addForm();
    m_seed->setObjectName("seed");
    m_seed->setAccessibleName(tr("Seed"));
    connect(m_seed, &QLineEdit::editingFinished, this, [this] {
        if (m_seed->isModified()) {
            m_seed->setModified(false);
            change([this](Recipe& recipe) { recipe.seed = parseSeed(m_seed->text().toStdString()); });
        }
    });
    QToolButton* const roll = makeIconButton("roll", "dice", tr("Roll a new seed"), [this] {
        const int seed = QRandomGenerator::global()->bounded(1'000'000);
        m_seed->setText(QString::number(seed));
        change([seed](Recipe& recipe) { recipe.seed = seed; });
    });
    addRow(form, tr("Seed"), makeRow({m_seed, roll}),
           tr("A number or a word. The same seed always gives the same land."));

    const QStringList names{tr("Width"), tr("Height"), tr("Length")};
    for (int axis = 0; axis < 3; ++axis) {
        m_sides[axis] = makeSpinBox("side", names[axis], 1, maxSide, [this](int) {
            change([this](Recipe& recipe) {
                recipe.size = {m_sides[0]->value(), m_sides[1]->value(), m_sides[2]->value()};
                checkSize(recipe.size);
            });
        });
        m_sides[axis]->setSingleStep(16);
        m_sides[axis]->setToolTip(names[axis]);
    }
    addRow(form, tr("Size"), makeRow({m_sides[0], m_sides[1], m_sides[2]}),
           tr("Width, height and length in blocks. The game's own size is 256, 64, 256."));
}

void TerrainPanel::addParameters()
{
    QFormLayout& form = addForm();
    std::string_view group;
    for (const Parameter& parameter : parameters()) {
        if (std::exchange(group, parameter.group) != parameter.group) {
            form.addRow(makeHeading(translated(parameter.group)));
        }
        const auto set = [this, &parameter](int value) {
            change([&](Recipe& recipe) { parameter.field(recipe) = value; });
        };
        const QString label = translated(parameter.label);
        if (parameter.kind == Parameter::Kind::Switch) {
            QCheckBox* const box = makeCheckBox(parameter.key.c_str(), label, set);
            box->setToolTip(plainTooltip(translated(parameter.help)));
            form.addRow(box);
            m_showers.emplace_back(
                [box, &parameter](const Recipe& recipe) { box->setChecked(parameter.valueIn(recipe) != 0); });
            continue;
        }
        auto* const field = new SliderField(QString::fromStdString(parameter.key), label, parameter.min,
                                            parameter.max, parameter.defaultValue());
        connect(field, &SliderField::changed, this, set);
        addRow(form, label, field, translated(parameter.help));
        m_showers.emplace_back([field, &parameter](const Recipe& recipe) {
            field->showValue(parameter.valueIn(recipe));
            field->setEnabled(recipe.flat == 0);
        });
    }
}

void TerrainPanel::change(const std::function<void(Recipe&)>& edit)
{
    try {
        Recipe recipe = bench().terrain.recipe();
        edit(recipe);
        m_problem->hide();
        bench().terrain.show(recipe);
    } catch (const Error& error) {
        m_problem->setText(describe(error));
        m_problem->show();
    }
}

void TerrainPanel::refresh()
{
    const Recipe recipe = bench().terrain.recipe();
    if (std::exchange(m_shown, recipe) == recipe) {
        return;
    }
    m_problem->hide();
    m_seed->setText(QString::number(recipe.seed));
    for (int axis = 0; axis < 3; ++axis) {
        showValue(m_sides[axis], recipe.size[axis]);
    }
    for (const auto& show : m_showers) {
        show(recipe);
    }
}

} // namespace loam
