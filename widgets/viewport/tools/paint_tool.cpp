#include "core/edit/brush.h"
#include "core/edit/paint.h"
#include "core/edit/stroke.h"
#include "widgets/common/controls.h"
#include "widgets/common/slider_field.h"
#include "widgets/viewport/markers.h"
#include "widgets/viewport/tools/toolbox.h"

#include <QCoreApplication>

namespace loam {
namespace {

struct Dab {
    Brush brush{.radius = 2};
    PaintMode mode = PaintMode::Place;
    int lift = 0;

    Cell centreFor(const Hit& hit) const
    {
        return (mode == PaintMode::Place ? hit.adjacent() : hit.cell) + Cell(0, lift, 0);
    }
};

class PaintDrag : public Drag {
public:
    PaintDrag(Session& session, const Dab& dab, TileId tile)
        : m_session(session),
          m_edit(session.settle(), Message(LOAM_TEXT("Core", "Paint"))),
          m_stroke(m_edit.before(), m_edit.level().bounds()),
          m_dab(dab),
          m_tile(tile)
    {
    }

    void move(const Pointer& pointer) override
    {
        CellSet cells(m_edit.level().grid());
        for (const Hit& hit : m_stroke.moveTo(pointer.ray)) {
            m_centre = m_dab.centreFor(hit);
            m_dab.brush.stamp(cells, m_centre);
        }
        m_edit.level().rewrite(paint(std::move(cells), m_tile, m_dab.mode, m_edit.level().tiles()),
                               Author::Hand);
        emit m_session.changed();
    }

    void finish() override { m_edit.commit(); }
    void draw(Overlay& overlay) override
    {
        overlay.addEdges(m_dab.brush.boundsAt(m_centre).box(), ink::faint);
    }

private:
    Session& m_session;
    Edit m_edit;
    Stroke m_stroke;
    Dab m_dab;
    TileId m_tile;
    Cell m_centre{0};
};

class PaintTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PaintTool)

public:
    using Tool::Tool;

    QWidget* makeOptions() override
    {
        m_radius = new SliderField("radius", tr("Radius"), 0, Brush::maxRadius, m_dab.brush.radius);
        connect(m_radius, &SliderField::changed, this, [this](int radius) {
            m_dab.brush.radius = radius;
            emit changed();
        });
        return makeRow(
            {makeComboBox("mode", tr("Mode"), {tr("Place"), tr("Erase"), tr("Recolour")},
                          [this](int mode) { m_dab.mode = static_cast<PaintMode>(mode); }),
             makeComboBox("shape", tr("Shape"), {tr("Sphere"), tr("Cube"), tr("Cylinder"), tr("Disc")},
                          [this](int shape) { m_dab.brush.shape = static_cast<Brush::Shape>(shape); }),
             makeLabel(tr("Radius")), m_radius, makeLabel(tr("Lift")),
             makeSpinBox("lift", tr("Lift"), -64, 64, [this](int lift) { m_dab.lift = lift; }), nullptr});
    }

    QString hint() const override { return tr("Left: paint · Shift: erase · Alt: pick the tile"); }

    void draw(const std::optional<Pointer>& pointer, Overlay& overlay) override
    {
        if (pointer && pointer->hit) {
            const Dab dab = dabFor(*pointer);
            CellSet cells(level().grid());
            dab.brush.stamp(cells, dab.centreFor(*pointer->hit));
            overlay.surfaces.add(surfaceOf(preview(level().snapshot(), paint(cells, bench().hotbar.tile(),
                                                                             dab.mode, level().tiles()))),
                                 dab.mode == PaintMode::Erase ? ink::removing : ink::adding);
            overlay.addEdges(dab.brush.boundsAt(dab.centreFor(*pointer->hit)).box(), ink::faint);
        }
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        auto drag = std::make_unique<PaintDrag>(session(), dabFor(pointer), bench().hotbar.tile());
        drag->move(pointer);
        return drag;
    }

    void resize(int steps) override
    {
        m_radius->showValue(m_radius->value() + steps);
        m_dab.brush.radius = m_radius->value();
    }

private:
    Dab dabFor(const Pointer& pointer) const
    {
        Dab dab = m_dab;
        if (pointer.inverse) {
            dab.mode = dab.mode == PaintMode::Erase ? PaintMode::Place : PaintMode::Erase;
        }
        return dab;
    }

    Dab m_dab;
    SliderField* m_radius = nullptr;
};

} // namespace

std::unique_ptr<Tool> makePaintTool(Workbench& bench)
{
    return std::make_unique<PaintTool>(bench);
}

} // namespace loam
