#include "widgets/session/shared_clipboard.h"

#include "core/formats/format.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace loam {
namespace {

constexpr auto mimeType = "application/x-classicworld";

class ClipData : public QMimeData {
public:
    explicit ClipData(Clip blocks) : clip(std::move(blocks)) {}

    QStringList formats() const override { return {mimeType}; }

    const Clip clip;

protected:
    QVariant retrieveData(const QString& wanted, QMetaType /*type*/) const override
    {
        QByteArray file;
        if (wanted == mimeType) {
            classicWorldFormat.write(
                SceneCopy(clip),
                [&](Bytes bytes) { file += QByteArrayView(bytes.data(), std::ssize(bytes)); }, {});
        }
        return file;
    }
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
    return decodeLevel(Buffer(bytesOf(data->data(mimeType).toStdString()))).scene.level.snapshot();
}

} // namespace loam
