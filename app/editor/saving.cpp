// The half of Files that saves.

#include "app/editor/backups.h"
#include "app/editor/files.h"
#include "core/base/priority.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"

namespace loam {

using namespace std::chrono_literals;

bool Files::save()
{
    const Format* const format = *m_bench.format;
    return format == nullptr || format->write == nullptr ? saveAs() : saveTo({m_path, format});
}

bool Files::saveAs()
{
    const auto chosen = chooseDestination(m_window, tr("Save Level"), suggestion(), classicWorldFormat);
    return chosen && saveTo(*chosen);
}

bool Files::saveTo(const Destination& destination)
{
    finishSaving();
    m_bench.transport.setPlaying(false);
    if (!answerPreview() || !answerOffer()) {
        return false;
    }
    Document& document = m_bench.session.settle();
    const Version version = document.checkpoint();
    const SceneCopy scene(document.scene(), m_origin);
    std::error_code missing;
    const bool isSameFile = destination.path == m_path ||
                            std::filesystem::equivalent(toPath(destination.path), toPath(m_path), missing);
    QStringList losses = isSameFile ? m_acceptedLosses : QStringList();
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

    m_savingProgress = std::make_shared<std::atomic<double>>(0);
    m_saving = {destination, version, losses,
                std::async(std::launch::async, [scene, destination, done = m_savingProgress] {
                    lowerThreadPriority();
                    const bool backedUp = backUp(destination.path);
                    saveLevel(toPath(destination.path), scene, *destination.format,
                              [&](double fraction) { *done = fraction; });
                    return backedUp;
                })};
    m_savingWatch.start(50ms);
    return m_saving->backedUp.wait_for(15ms) != std::future_status::ready || finishSaving();
}

bool Files::finishSaving()
{
    m_savingWatch.stop();
    std::optional<Saving> saving = std::exchange(m_saving, std::nullopt);
    return !saving ||
           reportingErrors(
               tr("“%1” could not be saved.").arg(saving->destination.path), [this, &done = *saving] {
                   runTask(tr("Saving the level"), [&](const Progress&) { done.backedUp.wait(); });
                   const bool backedUp = done.backedUp.get();
                   m_bench.session.unsettled().markSaved(done.version);
                   m_acceptedLosses = done.losses;
                   m_stamp = stampOf(done.destination.path);
                   m_bench.format.set(done.destination.format);
                   remember(done.destination.path);
                   m_autosave.setDestination(m_path, *done.destination.format, m_stamp);
                   emit m_bench.session.said(
                       (backedUp ? tr("Saved “%1”")
                                 : tr("Saved “%1”, but the version before it could not be backed up"))
                           .arg(displayName()));
                   return true;
               });
}

bool Files::mayDiscard()
{
    finishSaving();
    m_bench.transport.setPlaying(false);
    if (m_bench.session.document().isEditing()) {
        m_bench.session.settle();
    }
    if (!hasUnsavedWork()) {
        return true;
    }
    const std::string_view answer = ask(tr("“%1” has changes that are not saved.").arg(displayName()),
                                        {{"save", tr("Save"), QMessageBox::AcceptRole},
                                         {"discard", tr("Discard"), QMessageBox::DestructiveRole}});
    return answer == "discard" || (answer == "save" && save() && finishSaving());
}

bool Files::answerPreview()
{
    if (!m_bench.terrain.isPending()) {
        return true;
    }
    const std::string_view answer = ask(tr("The terrain that you see is a preview. Apply it before saving, "
                                           "or drop it and save the terrain as it was?"),
                                        {{"apply", tr("Apply the Preview"), QMessageBox::AcceptRole},
                                         {"previous", tr("Drop the Preview"), QMessageBox::DestructiveRole}});
    if (answer == "previous") {
        m_bench.terrain.cancel();
    }
    return answer == "previous" || (answer == "apply" && m_bench.terrain.apply());
}

} // namespace loam
