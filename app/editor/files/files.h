#pragma once

#include "app/editor/files/autosave.h"
#include "app/editor/files/file_dialogs.h"

class QMenu;

namespace loam {

/// What the window opens on: a generated world with the game's ten zombies.
Scene newWorld();

/// The file behind the document: opening, saving, and asking before work would be lost.
/// Each method that returns a bool says whether it went through.
class Files : public QObject {
    Q_OBJECT

public:
    Files(Session& session, Transport& transport, QWidget& window);
    ~Files() override;

    /// Empty for a level that has never been saved.
    const QString& path() const { return m_session.source->path; }
    QString displayName() const;
    const Autosave& autosave() const { return m_autosave; }
    /// Where dialogs start.
    QString folder() const;
    /// In that folder, with the level's name and no extension.
    QString suggestion() const;
    static QStringList recent();
    /// Fills the menus with what can be opened again.
    void list(QMenu& recentMenu, QMenu& backupMenu);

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
    /// Waits for it, unless the user cancels it.
    bool finishSaving();
    /// Offers to save first.
    bool mayDiscard();

    bool wasChangedElsewhere() const;

private:
    struct Saving {
        Destination destination;
        Version version;
        QStringList losses;
        std::shared_ptr<const Origin> origin; ///< For the saves that follow.
        std::shared_ptr<bool> isBackedUp;
        std::unique_ptr<Job> job;
    };

    bool open(const QString& path, bool asCopy);
    void adopt(LevelFile file, const QString& path, const Format* format, const std::string& stamp);
    /// Adds it to the recent files, and gives it in full.
    static QString remember(const QString& path);
    /// Asks once for each file, if it is a server's.
    bool isUnloaded(const Destination& destination, bool isSameFile) const;
    void watchSaving();
    bool offerRecovery(std::unique_ptr<Journal> journal);

    Session& m_session;
    Transport& m_transport;
    QWidget& m_window;
    std::optional<Saving> m_saving;
    SceneTimer m_savingWatch;
    Autosave m_autosave;
};

} // namespace loam
