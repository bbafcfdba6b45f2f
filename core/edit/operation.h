#pragma once

#include "core/edit/document.h"
#include "core/edit/pattern.h"
#include "core/edit/scope.h"

namespace loam {

struct EditContext {
    Scope scope;
    Progress progress;
    std::vector<Message> notes; ///< What the user should know about the result.
};

/// Any one edit. It is made from a struct of parameters that has a `name` for its undo step, and `applyTo`.
class Operation {
public:
    using Function = std::function<void(Edit&, EditContext&)>;

    Operation(const char* name, Function function) : m_name(name), m_function(std::move(function)) {}

    template <typename Parameters>
        requires requires { &Parameters::applyTo; }
    Operation(const Parameters& parameters)
        : Operation(Parameters::name,
                    [parameters](Edit& edit, EditContext& context) { parameters.applyTo(edit, context); })
    {
    }

    /// English.
    const char* name() const { return m_name; }
    /// As part of a longer edit, such as a drag.
    void applyTo(Edit& edit, EditContext& context) const { m_function(edit, context); }
    /// As one undo step. If it throws, nothing has changed.
    void perform(Document& document, EditContext& context) const;

private:
    const char* m_name;
    Function m_function;
};

/// Changes blocks by hand, as far as the scope allows.
void rewriteWithin(const Scope& scope, Edit& edit, Rewrite change, const Progress& progress = {});

Site siteOf(Edit& edit, const Scope& scope);
/// Readies a pattern for the edit's level, and describes the edit by it.
Pattern takenUp(Pattern pattern, Edit& edit, EditContext& context);

/// Details for Edit::describe.
Message detailOf(const Pattern& pattern, const TileTable& table);
Message detailOf(Size size);
Message detailOf(std::int64_t number);

} // namespace loam
