#pragma once

#include "core/edit/timeline.h"

#include <QObject>

namespace loam {

/// The open document, as the window's parts share it. They read it freely, and change it through here.
class Session : public QObject {
    Q_OBJECT

public:
    /// When `changed` is emitted: by this call, or by one that follows at once.
    enum class Notice : std::uint8_t { Now, Later };

    explicit Session(Scene scene);

    const Document& document() const { return *m_document; }
    /// What is on screen: a preview if there is one, or else the document's scene.
    const Scene& scene() const { return m_shownInstead != nullptr ? *m_shownInstead : m_document->scene(); }
    const Level& level() const { return scene().level; }
    const SceneState& state() const { return scene().state; }

    Timeline& timeline() { return *m_timeline; }

    /// Starts again with another scene, and an empty history.
    void open(Scene scene);
    /// Null goes back to the document. The scene must live until then.
    void showInstead(const Scene* scene, Notice notice = Notice::Now);

    /// Has whatever is unfinished (a drag, a playtest, a preview) finish, and gives the document for
    /// changing. Emit `changed` afterwards.
    Document& settle();
    /// The document as it is, for the part that owns what is unfinished.
    Document& unsettled() { return *m_document; }

    /// Settles, and lets `work` use the document, with progress and Cancel if it takes long. An error is
    /// reported. Returns whether it went through.
    bool run(const QString& title, const std::function<void(Document&, const Progress&)>& work);
    /// Ends a drag's edit. The user may yet refuse it, if it is too large to be undone.
    void commit(Edit& edit);

    /// Makes one undo step, with progress and Cancel if it takes long. An error is reported and leaves
    /// nothing changed. Returns whether the step was made.
    bool edit(const Message& name, const std::function<void(Edit&, const Progress&)>& work);
    /// The same for a change to the state alone.
    bool editState(const Message& name, const std::function<void(SceneState&)>& work);

    void undo();
    void redo();
    void goTo(int historyPosition);
    void undoRuns();

signals:
    /// Before `changed`, when the document is another one.
    void opened();
    /// The blocks, the state or the history.
    void changed();
    /// See settle.
    void settling();
    /// Before the history moves.
    void travelling();
    /// A passing remark, for the status bar.
    void said(const QString& text);

private:
    void adopt(Scene scene);
    bool allowsOversize(std::size_t bytes);
    void travel(const QString& title, const std::function<void(Document&, const Progress&)>& move);

    std::unique_ptr<Document> m_document;
    std::unique_ptr<Timeline> m_timeline;
    const Scene* m_shownInstead = nullptr;
};

} // namespace loam
