#pragma once

#include "app/editor/autosave.h"
#include "app/editor/file_dialogs.h"

#include <future>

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
    const std::shared_ptr<const Origin>& origin() const { return m_origin; }
    const Autosave& autosave() const { return m_autosave; }
    /// Where dialogs start.
    QString folder() const;
    /// In that folder, with the level's name and no extension.
    QString suggestion() const;
    static QStringList recent();
    /// Counts a preview and a playtest's blocks as well.
    bool hasUnsavedWork() const;

    void startNew();
    void chooseAndOpen();
    bool open(const QString& path);
    /// As an untitled level, so that saving cannot overwrite it by accident.
    bool openCopy(const QString& path);
    /// Offers the work of editors that crashed. Returns whether some was restored.
    bool offerRecovery();

    /// These start a save, which goes on in the background if it takes long.
    bool save();
    bool saveAs();
    bool saveTo(const Destination& destination);
    /// Waits for it.
    bool finishSaving();
    /// Offers to save first.
    bool mayDiscard();

    void keepOfferedBlocks();
    /// Asks about the blocks of the last playtest, if they are still on offer.
    bool answerOffer();

    bool wasChangedElsewhere() const;

signals:
    void changed();
    /// What was guessed or is missing in the level that has just been opened. Empty if nothing.
    void noted(const QString& text);

private:
    /// What tells that a file is no longer the one that was read or written. Journals keep it.
    using Stamp = std::string;

    struct Saving {
        Destination destination;
        Version version;
        QStringList losses;
        std::future<bool> backedUp;
    };

    static Stamp stampOf(const QString& path);
    bool open(const QString& path, bool asCopy);
    void adopt(LevelFile file, const QString& path, const Format* format);
    void remember(const QString& path);
    bool answerPreview();
    bool offerRecovery(std::unique_ptr<Journal> journal);

    Workbench& m_bench;
    QWidget& m_window;
    QString m_path;
    Stamp m_stamp;
    std::shared_ptr<const Origin> m_origin = std::make_shared<const Origin>();
    QStringList m_acceptedLosses; ///< For this path, so that each Ctrl+S does not ask again.
    std::optional<Saving> m_saving;
    std::shared_ptr<std::atomic<double>> m_savingProgress;
    QTimer m_savingWatch;
    Autosave m_autosave;
};

} // namespace loam
