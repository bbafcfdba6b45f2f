#include "widgets/common/text.h"

#include "core/base/error.h"
#include "core/tiles/block_state.h"
#include "core/tiles/standard_tiles.h"

#include <QCoreApplication>
#include <QLocale>

#include <span>

namespace loam {
namespace {

/// Plus a byte from 0x80 on.
constexpr char16_t strayBytes = 0xEF00;

QString spoken(std::string_view word)
{
    return QString::fromUtf8(word).replace('_', ' ');
}

QString nameOfState(const BlockState& state)
{
    QStringList details;
    for (const auto& [property, value] : state.properties) {
        if (value != "false" && value != "none" && value != "straight") {
            const bool speaksForItself =
                value.size() > 2 && value != "low" && value != "tall" && value != "side";
            const QString described =
                speaksForItself ? spoken(value) : spoken(property) + ' ' + spoken(value);
            details << (value == "true" ? spoken(property) : described);
        }
    }
    const QString name = spoken(state.name);
    return name.left(1).toUpper() + name.mid(1) + (details.isEmpty() ? "" : " (" + details.join(", ") + ')');
}

} // namespace

QString translated(const char* english)
{
    return QCoreApplication::translate("Core", english);
}

QString translated(const Message& message)
{
    Message named = message;
    for (std::string& tile : std::span(named.arguments).first(named.tileArguments)) {
        if (const auto found = std::ranges::find(standardTiles(), tile, &StandardTile::word);
            found != standardTiles().end()) {
            tile = tileName(found->tile).toStdString();
        }
    }
    if (message.cause) {
        named.arguments.push_back(translated(*message.cause).toStdString());
    }
    return QString::fromStdString(named.text(translated(message.pattern).toStdString()));
}

QString cellLabel(Cell cell)
{
    return QString("%1, %2, %3").arg(cell.x).arg(cell.y).arg(cell.z);
}

QString sentence(const QString& clause)
{
    return QCoreApplication::translate("Text", "%1.", "ends a sentence")
        .arg(clause.left(1).toUpper() + clause.mid(1));
}

QString describe(const std::exception& error)
{
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return QCoreApplication::translate("Text", "There is not enough memory.");
    }
    const auto* const known = dynamic_cast<const Error*>(&error);
    return sentence(known != nullptr ? translated(known->message()) : QString::fromLocal8Bit(error.what()));
}

QString tileName(const Tile& tile)
{
    if (tile.isStandard()) {
        return translated(tile.name.c_str());
    }
    if (tile.name.empty()) {
        return QCoreApplication::translate("Text", "Unknown tile %1").arg(tile.key.number);
    }
    const bool isWord = tile.key.isLater() || tile.key.kind == TileKey::Kind::Server;
    return isWord ? nameOfState(BlockState::parse(tile.name)) : QString::fromStdString(tile.name);
}

QString localNumber(std::int64_t number)
{
    return QLocale().toString(static_cast<qlonglong>(number));
}

QString plainTooltip(const QString& text)
{
    return "<qt>" + text.toHtmlEscaped() + "</qt>";
}

QString fromPath(const std::filesystem::path& path)
{
    QString file;
    for (QByteArrayView rest(path.native()); !rest.isEmpty();) {
        qsizetype length = 1;
        while (length <= std::min<qsizetype>(rest.size(), 4) && !rest.first(length).isValidUtf8()) {
            ++length;
        }
        const bool isCharacter = length <= std::min<qsizetype>(rest.size(), 4);
        file += isCharacter ? QString::fromUtf8(rest.first(length))
                            : QChar(strayBytes + static_cast<uchar>(rest.front()));
        rest = rest.sliced(isCharacter ? length : 1);
    }
    return file;
}

std::filesystem::path toPath(const QString& file)
{
    std::string path;
    for (const char32_t character : file.toStdU32String()) {
        const bool isStray = character >> 7 == (strayBytes + 0x80) >> 7;
        path += isStray ? std::string(1, static_cast<char>(character))
                        : QString::fromUcs4(&character, 1).toStdString();
    }
    return path;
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

QString paragraph(const std::vector<Message>& messages)
{
    QStringList sentences;
    for (const Message& message : messages) {
        sentences << sentence(translated(message));
    }
    return sentences.join(' ');
}

QString dataSize(std::size_t bytes)
{
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 0, QLocale::DataSizeSIFormat);
}

} // namespace loam
