// The half of Files that saves.

#include "app/editor/files/backups.h"
#include "app/editor/files/files.h"
#include "app/editor/files/reading.h"
#include "core/formats/server_folder.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"
#include "widgets/viewport/tools/drag.h"

namespace loam {

using namespace std::chrono_literals;

bool Files::save()
{
    const Format* const format = m_session.source->format;
    return format == nullptr || format->write == nullptr ? saveAs() : saveTo({path(), format});
}

bool Files::saveAs()
{
    const auto chosen = chooseDestination(m_window, tr("Save Level"), suggestion(), classicWorldFormat);
    return chosen && saveTo(*chosen);
}

bool Files::saveTo(const Destination& destination)
{
    m_transport.setPlaying(false);
    if (!finishSaving() || !m_session.finishPending(Pending::Occasion::Saving)) {
        return false;
    }
    m_session.endRun();
    const Version version = m_session.document().version();
    const SceneCopy scene(m_session.scene(), m_session.source->origin);
    std::error_code missing;
    const bool isSameFile = destination.path == path() ||
                            std::filesystem::equivalent(toPath(destination.path), toPath(path()), missing);
    QStringList losses = isSameFile ? m_session.source->acceptedLosses : QStringList();
    const Consent consent = askAboutLosses(scene, destination, losses);
    if (consent != Consent::Given) {
        return consent == Consent::WantsCw && saveAs();
    }
    if (isSameFile && wasChangedElsewhere()) {
        const std::string_view answer =
            ask(tr("Another program has changed “%1” since it was opened or saved here.").arg(displayName()),
                {{"elsewhere", tr("Save As…"), QMessageBox::AcceptRole},
                 {"overwrite", tr("Overwrite"), QMessageBox::DestructiveRole}});
        if (answer != "overwrite") {
            return answer == "elsewhere" && saveAs();
        }
    }

    if (!isUnloaded(destination, isSameFile)) {
        return false;
    }

    const auto server = ServerFolder::of(toPath(destination.path), *destination.format);
    const auto isBackedUp = std::make_shared<bool>();
    m_saving = {destination,
                version,
                losses,
                server ? server->originAfterSaving(scene) : scene.origin,
                isBackedUp,
                std::make_unique<Job>(Job::Priority::Background, [=](const Progress& progress) {
                    *isBackedUp = backUp(destination.path);
                    saveLevel(toPath(destination.path), scene, *destination.format, progress);
                })};
    m_savingWatch.repeat(50ms);
    return !m_saving->job->waitFor(15ms) || finishSaving();
}

bool Files::isUnloaded(const Destination& destination, bool isSameFile) const
{
    const auto server = ServerFolder::of(toPath(destination.path), *destination.format);
    return !server || !server->hasRun() || (isSameFile && m_session.source->hasBeenSaved) ||
           !ask(tr("If the server is running, unload this level there first, with “/unload %1”. For its main "
                   "level, stop the server. Otherwise it will write its own copy over yours.")
                    .arg(fromPath(server->levelName())),
                {{"unloaded", tr("Save"), QMessageBox::AcceptRole}})
                .empty();
}

void Files::watchSaving()
{
    if (m_saving && !m_saving->job->hasEnded()) {
        m_session.say(tr("Saving… %1%").arg(qRound(m_saving->job->fraction() * 100)));
    } else {
        finishSaving();
    }
}

bool Files::finishSaving()
{
    m_savingWatch.stop();
    const std::optional<Saving> saving = std::exchange(m_saving, std::nullopt);
    if (!saving) {
        return true;
    }
    const auto& [file, format] = saving->destination;
    if (!reportingErrors(tr("“%1” could not be saved.").arg(file),
                         [&job = *saving->job] { return waitForJob(tr("Saving the level"), job); })) {
        return false;
    }
    m_session.source.set({remember(file), format, saving->origin, stampOf(file), saving->losses, true});
    m_session.markSaved(saving->version);
    m_autosave.setDestination(path(), *format, m_session.source->stamp);
    m_session.say((*saving->isBackedUp ? tr("Saved “%1”")
                                       : tr("Saved “%1”, but the version before it could not be backed up"))
                      .arg(displayName()));
    return true;
}

bool Files::mayDiscard()
{
    const bool isDragging = m_session.pending<Drag>() != nullptr;
    if (m_session.isBusy() || !finishSaving() || (isDragging && !m_session.finishPending())) {
        return false;
    }
    m_transport.setPlaying(false);
    if (!m_session.hasUnsavedWork()) {
        return true;
    }
    const std::string_view answer = ask(tr("“%1” has changes that are not saved.").arg(displayName()),
                                        {{"save", tr("Save"), QMessageBox::AcceptRole},
                                         {"discard", tr("Discard"), QMessageBox::DestructiveRole}});
    return answer == "discard" || (answer == "save" && save() && finishSaving());
}

} // namespace loam
