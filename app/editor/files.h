#pragma once

#include "core/formats/format.h"
#include "widgets/session/workbench.h"

class QWidget;

namespace loam {

/// What the window opens on: a generated world with the game's ten zombies.
Scene newWorld();

/// The file behind the document: opening, saving, and asking before work would be lost.
/// Each method that returns a bool says whether it went through.
class Files : public QObject {
    Q_OBJECT

public:
    Files(Workbench& bench, QWidget& window);

    /// Empty for a level that has never been saved.
    const QString& path() const { return m_path; }
    QString displayName() const;
    static QStringList recent();
    /// Counts a preview and a playtest's blocks as well.
    bool hasUnsavedWork() const;

    void startNew();
    void chooseAndOpen();
    bool open(const QString& path);
    bool save();
    bool saveAs();
    bool saveTo(const QString& path, const Format& format);
    /// Offers to save first.
    bool mayDiscard();

    void keepOfferedBlocks();
    /// Asks about the blocks of the last playtest, if they are still on offer.
    bool answerOffer();

signals:
    void changed();

private:
    void adopt(LevelFile file, const QString& path);
    bool answerPreview();
    bool acceptsLosses(const Losses& losses, const QString& path);
    void remember(const QString& path);

    Workbench& m_bench;
    QWidget& m_window;
    QString m_path;
    const Format* m_format = nullptr;
    std::shared_ptr<const Origin> m_origin = std::make_shared<const Origin>();
    QStringList m_acceptedLosses; ///< For this path, so that each Ctrl+S does not ask again.
};

} // namespace loam
