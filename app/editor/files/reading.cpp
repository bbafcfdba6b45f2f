#include "app/editor/files/reading.h"

#include "core/formats/server_folder.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>

namespace loam {
namespace {

struct Reader {
    Q_DECLARE_TR_FUNCTIONS(Reader)
};

std::optional<OpenedFile> read(const QString& path, Reading reading)
{
    return computeAsTask(Reader::tr("Opening the level"), [&](const Progress& progress) -> OpenedFile {
        std::shared_ptr<const Buffer> bytes;
        std::string stamp;
        LevelFile level = loadWithServerFiles(toPath(path), reading, [&] {
            stamp = stampOf(path);
            // The file is kept for the recovery journal, which otherwise has to hold every chunk.
            if (reading == Reading::Strict && isReadInPieces(toPath(path))) {
                return loadLevel(toPath(path), progress);
            }
            bytes = std::make_shared<const Buffer>(readFile(toPath(path)));
            return decodeLevel(Buffer(bytes->bytes()), progress, reading);
        });
        return {std::move(level), bytes, stamp, reading == Reading::Salvage};
    });
}

} // namespace

std::string stampOf(const QString& path)
{
    std::error_code missing;
    const std::int64_t written =
        std::filesystem::last_write_time(toPath(path), missing).time_since_epoch().count();
    const std::uintmax_t size = std::filesystem::file_size(toPath(path), missing);
    const qint64 born = QFileInfo(path).birthTime().toMSecsSinceEpoch();
    return missing ? std::string() : QString("%1 %2 %3").arg(size).arg(written).arg(born).toStdString();
}

std::optional<OpenedFile> readLevel(const QString& path)
{
    const QString failure = Reader::tr("“%1” could not be opened.").arg(path);
    std::optional<OpenedFile> opened;
    reportingErrors(failure, [&] {
        try {
            opened = read(path, Reading::Strict);
        } catch (const Error& error) {
            if (!isSalvageable(error.code())) {
                throw;
            }
            const QString offer = Reader::tr(
                "Loam can try to recover the part that is readable. The file itself is left alone.");
            if (!ask(QStringList{failure, describe(error), offer}.join("\n\n"),
                     {{"salvage", Reader::tr("Salvage"), QMessageBox::AcceptRole}})
                     .empty()) {
                opened = read(path, Reading::Salvage);
            }
        }
        return true;
    });
    return opened;
}

} // namespace loam
