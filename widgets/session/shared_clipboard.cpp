#include "widgets/session/shared_clipboard.h"

#include "core/formats/format.h"
#include "widgets/common/task.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace loam {
namespace {

constexpr auto mimeType = "application/x-classicworld";

/// The file is made at once and out of sight, since Qt holds the window's thread while another program asks.
class ClipData : public QMimeData {
public:
    explicit ClipData(Clip blocks)
        : clip(std::move(blocks)), m_encoder(Job::Priority::Background, [this](const Progress& progress) {
              classicWorldFormat.write(
                  SceneCopy(clip),
                  [this](Bytes bytes) { m_file += QByteArrayView(bytes.data(), std::ssize(bytes)); },
                  progress);
          })
    {
    }

    QStringList formats() const override { return {mimeType}; }

    const Clip clip;

protected:
    QVariant retrieveData(const QString& wanted, QMetaType /*type*/) const override
    {
        try {
            m_encoder.finish();
        } catch (const std::exception&) {
            return {}; // Nothing may be thrown through Qt. The program that asks will say that the file is
                       // empty.
        }
        return wanted == mimeType ? m_file : QByteArray();
    }

private:
    QByteArray m_file;
    mutable Job m_encoder; ///< Last, since destroying it waits for the thread.
};

} // namespace

void putOnClipboard(const Clip& clip)
{
    QGuiApplication::clipboard()->setMimeData(new ClipData(clip));
}

bool clipboardHoldsBlocks()
{
    const QMimeData* const data = QGuiApplication::clipboard()->mimeData();
    return data != nullptr && data->hasFormat(mimeType);
}

std::optional<Clip> takeFromClipboard()
{
    const QMimeData* const data = QGuiApplication::clipboard()->mimeData();
    if (const auto* const own = dynamic_cast<const ClipData*>(data)) {
        return own->clip;
    }
    const QByteArray file = data != nullptr ? data->data(mimeType) : QByteArray();
    return computeAsTask(
        QCoreApplication::translate("Clipboard", "Reading the copied blocks"), [&](const Progress& progress) {
            return Clip::of(
                decodeLevel(Buffer(bytesOf({file.data(), static_cast<std::size_t>(file.size())})), progress)
                    .scene);
        });
}

} // namespace loam
