#include "widgets/panels/pattern_editor.h"

#include "core/edit/arguments.h"
#include "core/edit/paint.h"
#include "widgets/common/art.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/preset_box.h"
#include "widgets/common/text.h"
#include "widgets/panels/section_view.h"
#include "widgets/session/shared_clipboard.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>

#include <QSpinBox>
#include <QToolButton>

namespace loam {
namespace {

using Kind = Arrangement::Kind;

constexpr int longestText = 2000;

PresetBox::Presets builtInPatterns()
{
    return {{PatternEditor::tr("Weathered stone"), "noise(4*rock,2*stone_brick,mossy_cobblestone,scale=4)"},
            {PatternEditor::tr("Footpath"), "noise(3*gravel,2*dirt,scale=3)"},
            {PatternEditor::tr("Turf over soil"), "layers(grass,3*dirt,rock)"},
            {PatternEditor::tr("Banded cliff"), "stripes(3*rock,gravel,2*rock,dirt,2*stone_brick)"},
            {PatternEditor::tr("Chessboard"), "checks(white_wool,black_wool)"}};
}

/// Throws if nothing has been copied.
void giveClip(Pattern& pattern)
{
    const std::optional<Clip> clip = clipboardHoldsBlocks() ? takeFromClipboard() : std::nullopt;
    if (!clip) {
        throw Error(ErrorCode::ClipboardEmpty);
    }
    pattern.clip = clip->blocks;
}

} // namespace

PatternEditor::PatternEditor(Workbench& bench)
    : m_bench(bench),
      m_kind(makeComboBox("kind", tr("Pattern"),
                          {tr("Mix"), tr("Patches"), tr("Gradient"), tr("Fade"), tr("Stripes"), tr("Checks"),
                           tr("Layers"), tr("Clipboard")},
                          [this](int position) {
                              take([&] {
                                  Pattern pattern = m_bench.hand.hotbar.pattern();
                                  pattern.arrangement = Arrangement::of(static_cast<Kind>(position));
                                  pattern.clip.reset();
                                  if (pattern.arrangement.kind == Kind::Clipboard) {
                                      giveClip(pattern);
                                  }
                                  return pattern;
                              });
                          })),
      m_presets(new PresetBox("patterns/presets", builtInPatterns())),
      m_details(new QWidget),
      m_swatch(new SectionView({28, 5})),
      m_hint(makeNote(tr("Hold Ctrl and click tiles to add them."))),
      m_shares(new QGridLayout),
      m_text(makeTextField("text", tr("The pattern as text"), longestText,
                           [this](const std::string& typed) { take([&] { return parsed(typed); }); }))
{
    setObjectName("pattern");
    m_kind->setToolTip(tr("How several tiles are laid out"));
    for (const auto& [kind, tip] : {std::pair(Kind::Gradient, tr("By height")),
                                    {Kind::Fade, tr("Along a drag")},
                                    {Kind::Layers, tr("By depth under the surface")}}) {
        m_kind->setItemData(static_cast<int>(kind), tip, Qt::ToolTipRole);
    }
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_kind->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_presets->setObjectName("presets");
    m_presets->setPlaceholderText(tr("Presets"));
    for (QComboBox* box : std::initializer_list<QComboBox*>{m_kind, m_presets}) {
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 16);
    }
    auto* const details = new QVBoxLayout(m_details);
    details->setContentsMargins(0, 0, 0, 0);
    details->addWidget(m_swatch);
    details->addLayout(m_shares);
    details->addWidget(m_hint);
    details->addWidget(makeOptions());
    details->addWidget(m_text);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_details); // Above, so that the row stays under the pointer as they come and go.
    column->addWidget(
        makeRow({m_kind, m_presets,
                 m_presets->makeMenuButton("presets-menu", tr("Presets"), [this] { return text(); })}));

    connect(m_presets, &PresetBox::chosen, this,
            [this](const QString& preset) { take([&] { return parsed(preset.toStdString()); }); });
    connect(&bench.hand, &Notifier::changed, this, &PatternEditor::refresh);
    connect(&bench.user.atlas, &Notifier::changed, this, [this] {
        m_listed.clear();
        refresh();
    });
    refresh();
}

QWidget* PatternEditor::makeOptions()
{
    m_scale = makeSpinBox("scale", tr("Size"), 1, Arrangement::maxScale, [this](int scale) {
        change([=](Pattern& pattern) { pattern.arrangement.scale = scale; });
    });
    m_scale->setPrefix(tr("Size") + ' ');
    m_shuffle = makeIconButton("shuffle", "dice", tr("Other patches"), [this] {
        change([](Pattern& pattern) {
            pattern.arrangement.seed = pattern.arrangement.seed % Arguments::maxCoordinate + 1;
        });
    });
    m_across = makeComboBox("across", tr("Direction"),
                            {tr("Across x"), tr("Horizontal"), tr("Across z"), tr("Diagonal")},
                            [this](int position) {
                                change([=](Pattern& pattern) {
                                    pattern.arrangement.across = static_cast<Arrangement::Across>(position);
                                });
                            });
    const auto takeHeights = [this](auto) {
        change([this](Pattern& pattern) {
            pattern.arrangement.heights = m_hasHeights->isChecked()
                                              ? std::optional(std::pair(m_from->value(), m_to->value()))
                                              : std::nullopt;
        });
    };
    m_hasHeights = makeCheckBox("heights", tr("Heights"), takeHeights);
    m_hasHeights->setToolTip(tr("Otherwise the gradient spans what you paint."));
    m_from = makeSpinBox("first-height", tr("Lowest"), 0, maxSide, takeHeights);
    m_to = makeSpinBox("last-height", tr("Highest"), 0, maxSide, takeHeights);
    showValue(m_to, gameSize.y - 1);
    m_blend =
        makeIconButton("blend", "blend", tr("Blend: add the blocks whose colours lie between these"), [this] {
            change([this](Pattern& pattern) {
                pattern.shares = blended(pattern.shares, m_bench.session.tiles(), mostPatternTiles);
            });
        });
    for (QSpinBox* box : {m_from, m_to}) {
        box->setFixedWidth(54);
    }
    return makeRow({m_scale, m_shuffle, m_across, m_hasHeights, m_from, m_to, nullptr, m_blend});
}

QWidget* PatternEditor::makeShare(std::size_t position, const Pattern::Share& share)
{
    const Tile& tile = m_bench.session.tiles()[share.tile];
    const QString label = tr("Parts of %1").arg(tileName(tile));
    QSpinBox* const weight = makeSpinBox("weight", label, 1, Pattern::maxWeight, [=, this](int parts) {
        change([=](Pattern& pattern) { pattern.shares.at(position).weight = parts; });
    });
    weight->setToolTip(plainTooltip(label));
    weight->setMinimumWidth(40);
    weight->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QToolButton* const button = makeIconButton("share", {}, plainTooltip(tileName(tile)), [] {});
    button->setAccessibleName(tileName(tile));
    button->setIcon(tileIcon(tile, *m_bench.user.atlas));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    const auto add = [&](const char* name, const QString& text, bool isPossible,
                         const std::function<void(Pattern&)>& how) {
        QAction* const action = button->menu()->addAction(text, this, [this, how] { change(how); });
        action->setObjectName(name);
        action->setEnabled(isPossible);
    };
    add("earlier", tr("Move Earlier"), position > 0,
        [=](Pattern& pattern) { std::swap(pattern.shares.at(position), pattern.shares.at(position - 1)); });
    add("reverse", tr("Reverse the Order"), m_listed.size() > 1,
        [](Pattern& pattern) { std::ranges::reverse(pattern.shares); });
    add("drop", tr("Remove"), m_listed.size() > 1, [=](Pattern& pattern) {
        pattern.shares.erase(pattern.shares.begin() + static_cast<std::ptrdiff_t>(position));
    });
    return makeRow({button, weight});
}

void PatternEditor::change(const std::function<void(Pattern&)>& how)
{
    Pattern pattern = m_bench.hand.hotbar.pattern();
    how(pattern);
    m_bench.hand.hotbar.setPattern(pattern);
}

void PatternEditor::take(const std::function<Pattern()>& make)
{
    try {
        m_bench.hand.hotbar.setPattern(make());
    } catch (const std::exception& error) {
        const QString typed = m_text->text();
        refresh();
        m_text->setText(m_text->hasFocus() ? typed : m_text->text());
        m_hint->setText(describe(error));
        m_hint->show();
        m_details->show();
    }
}

Pattern PatternEditor::parsed(const std::string& text) const
{
    const TypedPattern typed(text, m_bench.session.tiles());
    if (typed.keys().size() > mostPatternTiles) {
        throw Error(ErrorCode::TooManyInPattern, mostPatternTiles);
    }
    const TileMap rows = m_bench.hand.rowsOf(typed.keys());
    Pattern pattern = typed.withRows(rows, m_bench.session.tiles());
    if (typed.needsClip()) {
        giveClip(pattern);
    }
    return pattern;
}

QString PatternEditor::text() const
{
    return QString::fromStdString(textOf(m_bench.hand.hotbar.pattern(), m_bench.session.tiles()));
}

void PatternEditor::refresh()
{
    const Pattern pattern = m_bench.hand.hotbar.pattern();
    const bool isOneTile = pattern.isPlain() && pattern.arrangement.kind == Kind::Mix;
    m_kind->setCurrentIndex(static_cast<int>(pattern.arrangement.kind));
    m_presets->showPreset(text());
    m_text->setText(text());
    m_text->setCursorPosition(0);
    m_hint->setText(tr("Hold Ctrl and click tiles to add them."));
    m_hint->setVisible(pattern.isPlain());
    m_details->setVisible(!isOneTile);
    if (!isOneTile) {
        showShares(pattern);
        showOptions(pattern.arrangement);
        showSwatch(pattern);
    }
}

void PatternEditor::showShares(const Pattern& pattern)
{
    constexpr int across = 3;
    std::vector<TileId> tiles(pattern.clip ? 0 : pattern.shares.size());
    std::ranges::transform(std::span(pattern.shares).first(tiles.size()), tiles.begin(),
                           &Pattern::Share::tile);
    if (std::exchange(m_listed, tiles) != tiles) {
        for (QWidget* row : std::exchange(m_shareRows, {})) {
            row->hide();
            row->deleteLater(); // Its menu may be what asked for this.
        }
        for (int position = 0; position < std::ssize(tiles); ++position) {
            m_shares->addWidget(m_shareRows.emplace_back(makeShare(position, pattern.shares[position])),
                                position / across, position % across);
            m_shares->setColumnStretch(position % across, 1);
        }
    }
    for (auto share = pattern.shares.begin(); QWidget * row : std::as_const(m_shareRows)) {
        showValue(row->findChild<QSpinBox*>(), share++->weight);
    }
}

void PatternEditor::showOptions(const Arrangement& arrangement)
{
    const Kind kind = arrangement.kind;
    showValue(m_scale, arrangement.scale);
    m_scale->setVisible(kind == Kind::Noise || kind == Kind::Fade || kind == Kind::Stripes ||
                        kind == Kind::Checks);
    m_scale->setToolTip(kind == Kind::Fade ? tr("How far a brush goes to reach the last tile")
                                           : tr("In blocks"));
    m_shuffle->setVisible(kind == Kind::Noise);
    m_across->setCurrentIndex(static_cast<int>(arrangement.across));
    m_across->setVisible(kind == Kind::Stripes);
    m_hasHeights->setChecked(arrangement.heights.has_value());
    m_hasHeights->setVisible(kind == Kind::Gradient);
    for (QSpinBox* box : {m_from, m_to}) {
        box->setVisible(kind == Kind::Gradient && arrangement.heights);
    }
    if (arrangement.heights) {
        showValue(m_from, arrangement.heights->first);
        showValue(m_to, arrangement.heights->second);
    }
    m_blend->setVisible(kind == Kind::Gradient || kind == Kind::Fade);
    m_blend->setEnabled(m_listed.size() > 1);
    m_blend->parentWidget()->setVisible(kind != Kind::Mix && kind != Kind::Layers && kind != Kind::Clipboard);
}

void PatternEditor::showSwatch(Pattern pattern)
{
    if (pattern.clip) {
        const Size size = pattern.clip->size();
        m_swatch->showBlocks(*pattern.clip, {0, 0, size.z / 2}, **m_bench.user.atlas);
        return;
    }
    // The swatch is low and thin, so it shows all of a gradient, and stripes from their side.
    pattern.arrangement.heights.reset();
    if (pattern.arrangement.across == Arrangement::Across::Z) {
        pattern.arrangement.across = Arrangement::Across::X;
    }
    Level sample(m_swatch->boxAt(Cell(0)).size(), m_bench.session.tileTable());
    sample.rewrite(paint(CellSet(sample.grid(), sample.bounds()), pattern, {sample.snapshot()}),
                   Author::Tick);
    m_swatch->showBlocks(sample.snapshot(), Cell(0), **m_bench.user.atlas);
}

} // namespace loam
