#include "widgets/common/text.h"

#include "core/base/error.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>

#include <span>

namespace loam {

QString translated(const char* english)
{
    return QCoreApplication::translate("Core", english);
}

QString translated(const Message& message)
{
    Message named = message;
    for (std::string& tile : std::span(named.arguments).first(named.tileArguments)) {
        tile = tileName(*TileTable::standard(), parseTile(tile)).toStdString();
    }
    return QString::fromStdString(named.text(translated(message.pattern).toStdString()));
}

QString describe(const std::exception& error)
{
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return QCoreApplication::translate("Text", "There is not enough memory.");
    }
    const auto* const known = dynamic_cast<const Error*>(&error);
    const QString cause =
        known != nullptr ? translated(known->message()) : QString::fromLocal8Bit(error.what());
    return QCoreApplication::translate("Text", "%1.", "ends a sentence")
        .arg(cause.left(1).toUpper() + cause.mid(1));
}

QString tileName(const TileTable& tiles, TileId id)
{
    const std::string& name = tiles[id].name;
    if (tiles[id].key.empty() && !name.empty()) {
        return QString::fromStdString(name); // The file's own.
    }
    return name.empty() ? QCoreApplication::translate("Text", "Unknown tile %1").arg(id)
                        : translated(name.c_str());
}

QString localNumber(std::int64_t number)
{
    return QLocale().toString(static_cast<qlonglong>(number));
}

QString plainTooltip(const QString& text)
{
    return "<qt>" + text.toHtmlEscaped() + "</qt>";
}

std::filesystem::path toPath(const QString& file)
{
    return QFile::encodeName(file).toStdString();
}

QString bulleted(const std::vector<Message>& messages)
{
    constexpr std::size_t mostLines = 14;
    QStringList lines;
    for (const Message& message : std::span(messages).first(std::min(messages.size(), mostLines))) {
        lines << "• " + translated(message);
    }
    return lines.join('\n') + (messages.size() > mostLines ? "\n…" : "");
}

QString dataSize(std::size_t bytes)
{
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 0, QLocale::DataSizeSIFormat);
}

} // namespace loam
