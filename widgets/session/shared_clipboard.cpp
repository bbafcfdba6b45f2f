#include "widgets/session/shared_clipboard.h"

#include "core/base/priority.h"
#include "core/formats/format.h"
#include "widgets/common/task.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <atomic>
#include <future>

namespace loam {
namespace {

constexpr auto mimeType = "application/x-classicworld";

/// The file is made at once and out of sight, since Qt holds the window's thread while another program asks.
class ClipData : public QMimeData {
public:
    explicit ClipData(Clip blocks)
        : clip(std::move(blocks)), m_file(std::async(std::launch::async, [this] { return encode(); }))
    {
    }
    ~ClipData() override { m_isUnwanted = true; }

    QStringList formats() const override { return {mimeType}; }

    const Clip clip;

protected:
    QVariant retrieveData(const QString& wanted, QMetaType /*type*/) const override
    {
        return wanted == mimeType ? m_file.get() : QByteArray();
    }

private:
    QByteArray encode() const
    {
        lowerThreadPriority();
        QByteArray file;
        try {
            classicWorldFormat.write(
                SceneCopy(clip),
                [&](Bytes bytes) { file += QByteArrayView(bytes.data(), std::ssize(bytes)); },
                [this](double) {
                    if (m_isUnwanted) {
                        throw Cancelled();
                    }
                });
        } catch (const std::exception&) {
            // Nothing may be thrown through Qt. The program that asks will say that the file is empty.
            file.clear();
        }
        return file;
    }

    std::atomic<bool> m_isUnwanted = false;
    std::shared_future<QByteArray> m_file; ///< Last, since destroying it waits for the thread.
};

} // namespace

void putOnClipboard(const Clip& clip)
{
    QGuiApplication::clipboard()->setMimeData(new ClipData(clip));
}

std::optional<Clip> takeFromClipboard()
{
    const QMimeData* const data = QGuiApplication::clipboard()->mimeData();
    if (const auto* const own = dynamic_cast<const ClipData*>(data)) {
        return own->clip;
    }
    if (data == nullptr || !data->hasFormat(mimeType)) {
        return std::nullopt;
    }
    std::optional<Clip> clip;
    runTask(
        QCoreApplication::translate("Clipboard", "Reading the copied blocks"),
        [&, file = data->data(mimeType)](const Progress& progress) {
            clip = Clip::of(
                decodeLevel(Buffer(bytesOf({file.data(), static_cast<std::size_t>(file.size())})), progress)
                    .scene);
        });
    return clip;
}

} // namespace loam
