#pragma once

#include "core/edit/brush.h"
#include "core/edit/operation.h"
#include "core/edit/paint.h"
#include "core/edit/restore.h"
#include "core/edit/sculpt.h"

#include <variant>

namespace loam {

struct PaintBrush {
    Brush brush;
    PaintMode mode = PaintMode::Add;
    Pattern tiles;
};

struct ScatterBrush {
    int radius = 0;
    Pattern tiles;
    Scatter scatter;
    bool removes = false; ///< Those tiles, instead of adding them.
};

struct RestoreBrush {
    Brush brush;
    std::shared_ptr<const Baseline> baseline;
};

using AnyBrush = std::variant<PaintBrush, ScatterBrush, SculptBrush, RestoreBrush>;

/// Works out the dabs of one stroke, each of which may depend on those before it.
class Dabber {
public:
    /// `start` is the centre of the first dab.
    Dabber(const AnyBrush& brush, const Scene& scene, Cell start, const Scope& scope);

    /// What dabs at `centres` change in the level as it now is.
    Rewrite plan(const Level& level, std::span<const Cell> centres)
    {
        return m_plan(level, centres, m_pattern);
    }
    /// Also names the edit after the brush.
    void dab(Edit& edit, std::span<const Cell> centres, EditContext& context);

private:
    void prepare(const PaintBrush& brush, const Scene& scene, Cell start, const Site& site);
    void prepare(const ScatterBrush& brush, const Scene& scene, Cell start, const Site& site);
    void prepare(const SculptBrush& brush, const Scene& scene, Cell start, const Site& site);
    void prepare(const RestoreBrush& brush, const Scene& scene, Cell start, const Site& site);

    const char* m_name = nullptr;
    std::optional<Message> m_detail;
    Pattern m_pattern;
    bool m_hasBegun = false;
    std::function<Rewrite(const Level&, std::span<const Cell>, const Pattern&)> m_plan;
    /// For a brush that changes more than blocks.
    std::function<void(Edit&, std::span<const Cell>, const EditContext&)> m_apply;
};

} // namespace loam
