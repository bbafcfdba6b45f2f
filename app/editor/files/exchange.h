#pragma once

#include "app/editor/files/files.h"
#include "core/formats/png.h"
#include "widgets/viewport/viewport.h"

namespace loam {

/// Importing into the open level, and exporting from it. Like a save, an export of blocks first finishes what
/// is pending.
class Exchange {
    Q_DECLARE_TR_FUNCTIONS(Exchange)

public:
    Exchange(Workbench& bench, const Files& files, QWidget& window)
        : m_bench(bench), m_files(files), m_window(window)
    {
    }

    /// Any level that Loam reads, as a floating paste.
    void importAsPaste();
    /// Asks for a file, if `path` is empty.
    void compareWith(QString path = {});
    /// Adds the backups at the end of `menu`, in place of those that it added before.
    void listBackupsToCompare(QMenu& menu);
    /// Returns whether it is being previewed.
    bool importHeightMap();
    /// These two are of MCGalaxy's JSON.
    void importDefinitions();
    void exportDefinitions();
    void exportSelection();
    void exportPicture(Picture view);
    void exportScreenshot(Viewport& viewport);
    void exportWebPage();

    void copyRecipe();
    void pasteRecipe();

private:
    bool prepareExport();
    QString choosePng();
    /// Does nothing for an empty path.
    void exportTo(const QString& path, const Job::Work& write);

    Workbench& m_bench;
    const Files& m_files;
    QWidget& m_window;
};

} // namespace loam
