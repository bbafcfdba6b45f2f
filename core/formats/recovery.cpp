#include "core/formats/recovery.h"

#include "core/formats/block_definitions.h"
#include "core/formats/cpe_metadata.h"
#include "core/formats/journal_chunks.h"
#include "core/formats/journal_version1.h"
#include "core/formats/loam_metadata.h"
#include "core/formats/server_files.h"
#include "core/formats/table_builder.h"
#include "core/formats/tile_records.h"

#include <libdeflate.h>

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

constexpr std::string_view magic = "LOAMJRNL";
constexpr std::int32_t formatVersion = 2;

std::string integers(std::initializer_list<int> values)
{
    std::string out;
    for (const int value : values) {
        append(out, value);
    }
    return out;
}

Cell readCell(ByteReader& in)
{
    return {in.read<std::int32_t>(), in.read<std::int32_t>(), in.read<std::int32_t>()};
}

/// Each part is made twice, for the checksum and for the file, so that the record is never held whole.
void writeRecord(const Tag& root, const Sink& sink)
{
    const auto produce = [parts = nbt::serialise(root)](const Sink& taker) {
        for (const Part& part : parts) {
            Buffer bytes(part.size);
            part.fill(bytes.bytes());
            taker(bytes.bytes());
        }
    };
    std::uint64_t length = 0;
    std::uint32_t crc = 0;
    produce([&](Bytes bytes) {
        length += bytes.size();
        crc = libdeflate_crc32(crc, bytes.data(), bytes.size());
    });
    std::string head;
    append(head, length);
    append(head, crc);
    sink(bytesOf(head));
    produce(sink);
}

struct Record {
    Tag tag;
    bool isSound = true;
};

/// The length of the compound that `bytes` start with, or 0.
std::size_t lengthOfCompound(Bytes bytes)
{
    try {
        return sizeOf(nbt::serialise(nbt::parse(bytes)));
    } catch (const Error&) {
        return 0;
    }
}

/// None at the end, or where a crash cut the last record short.
std::optional<Record> readRecord(ByteReader& in, Reading reading)
{
    if (in.remaining() < 12) {
        return std::nullopt;
    }
    const auto stated = in.read<std::uint64_t>();
    const auto crc = in.read<std::uint32_t>();
    const Bytes rest = ByteReader(in).rest();
    const auto checksOut = [&](std::uint64_t length) {
        return length > 0 && length <= rest.size() && libdeflate_crc32(0, rest.data(), length) == crc;
    };
    if (checksOut(stated)) {
        return Record{nbt::parse(in.take(stated))};
    }
    // A damaged length would otherwise pass for a cut, and hide all later records.
    if (const std::size_t found = lengthOfCompound(rest); checksOut(found)) {
        return Record{nbt::parse(in.take(found))};
    }
    const Bytes body = in.take(std::min<std::uint64_t>(stated, rest.size()));
    if (reading == Reading::Salvage && !body.empty()) {
        return Record{nbt::parse(body, true), false};
    }
    // A file system may leave zeros where the end was never written.
    if (highestOf(in.rest()) != 0) {
        throw Error(ErrorCode::Damaged, "a record fails its check");
    }
    return std::nullopt;
}

Tag readHeader(ByteReader& in, Reading reading)
{
    const bool hasMagic = textOf(in.take(magic.size())) == magic;
    std::optional<Record> header =
        hasMagic || reading == Reading::Salvage ? readRecord(in, reading) : std::nullopt;
    if (!header) {
        throw Error(ErrorCode::Damaged, "no recovery header");
    }
    if (const auto version = header->tag.get<std::int32_t>("Version", 0);
        version > formatVersion && reading == Reading::Strict) {
        throw Error(ErrorCode::NewerVersion, version);
    }
    return std::move(header->tag);
}

std::string bytesIn(const Tag& tag, std::string_view name)
{
    return std::string(textOf(tag.array(name)));
}

Tag recordOf(const RecoveryEntry& entry)
{
    const SceneState& state = entry.scene.state;
    const Size size = entry.scene.blocks.size();
    const Cell origin = state.fileOrigin;
    Tag record;
    record.set({Type::ByteArray, "Extent", integers({size.x, size.y, size.z, origin.x, origin.y, origin.z})});
    if (const auto& spawn = state.spawn) {
        record.set({Type::ByteArray, "Spawn",
                    integers({spawn->cell.x, spawn->cell.y, spawn->cell.z, spawn->yaw, spawn->pitch})});
    }
    writeProperties(record, state.properties);
    writeEnvironment(record, state.environment);
    writeLoamState(record.compound("Loam"), state);
    std::string offered;
    for (const auto& [cell, tile] : entry.offeredBlocks) {
        offered += integers({cell.x, cell.y, cell.z, tile});
    }
    record.set({Type::ByteArray, "Offered", offered});
    if (entry.hasNewTiles) {
        std::string keys;
        for (const Tile& tile : entry.scene.blocks.tiles().rows()) {
            appendKey(keys, tile.key);
        }
        record.set({Type::ByteArray, "Tiles", std::move(keys)});
        writeDefinitions(record, entry.scene.blocks.tiles().definitions());
    }
    if (entry.hasNewAttachments) {
        record.set({Type::ByteArray, "Attachments", attachmentRecords(state.attachments)});
    }
    record.set({Type::ByteArray, "Chunks", journalChunkParts(entry.scene.blocks, entry.chunks)});
    return record;
}

/// Rebuilds a scene from the file that was opened and the records after it.
class Replay {
public:
    explicit Replay(Recovered& recovered)
        : m_recovered(recovered), m_attachments(*recovered.file.scene.state.attachments)
    {
        for (const Tile& tile : TileTable::standard()->rows()) {
            m_keys.push_back(tile.key);
        }
    }

    /// Another size empties the level, so it is taken only if it `canResize`.
    void apply(const Tag& record, bool canResize)
    {
        Level& level = m_recovered.file.scene.level;
        ByteReader extent(record.get("Extent", Type::ByteArray).bytes());
        const Size size = readCell(extent);
        if (size != level.size() && !canResize) {
            throw Error(ErrorCode::BadTag, "Extent");
        }
        const Cell fileOrigin = glm::clamp(readCell(extent), -Attachment::furthest, Attachment::furthest);
        const bool hasTiles = record.find("Tiles", Type::ByteArray) != nullptr;
        if (hasTiles) {
            readKeys(record.array("Tiles"));
        }
        if (size != level.size()) {
            level = Level(size, m_recovered.source.file ? level.tileTable()
                                                        : narrowTable(level.tiles().definitions()));
        }
        if (hasTiles) {
            level.define(readDefinitions(record));
        }
        const TileMap rows = level.addTiles(m_keys);
        readState(record, fileOrigin, rows);
        if (record.find("Attachments", Type::ByteArray) != nullptr) {
            m_attachments = readAttachments(record.array("Attachments"));
        }
        restoreJournalChunks(record.get("Chunks", Type::ByteArray).bytes(), rows, level);
    }

    void attach()
    {
        Scene& scene = m_recovered.file.scene;
        scene.state.attachments = attachedTo(scene.level, std::move(m_attachments));
    }

private:
    void readKeys(Bytes records)
    {
        std::vector<TileKey> keys;
        for (ByteReader in(records); in.remaining() > 0 && keys.size() < maxTiles;) {
            keys.push_back(readKey(in));
        }
        m_keys = std::move(keys);
    }

    /// For a level that no file has given a table, so that it takes no more memory than it did.
    std::shared_ptr<const TileTable> narrowTable(const Definitions& definitions) const
    {
        TableBuilder table;
        for (const TileKey& key : m_keys) {
            table.rowFor(key);
        }
        return table.finish(definitions);
    }

    void readState(const Tag& record, Cell fileOrigin, const TileMap& rows)
    {
        SceneState state{.properties = readProperties(record),
                         .environment = readEnvironment(record),
                         .fileOrigin = fileOrigin};
        readLoamState(record.get("Loam", Type::Compound), state);
        if (ByteReader in(record.array("Spawn")); in.remaining() > 0) {
            state.spawn = Spawn{glm::clamp(readCell(in), -2 * Spawn::furthest, 2 * Spawn::furthest),
                                static_cast<std::uint8_t>(in.read<std::int32_t>()),
                                static_cast<std::uint8_t>(in.read<std::int32_t>())};
        }
        m_recovered.file.scene.state = std::move(state);
        m_recovered.offeredBlocks.clear();
        for (ByteReader in(record.array("Offered")); in.remaining() > 0;) {
            const Cell cell = readCell(in);
            if (const auto row = in.read<std::uint32_t>(); row < rows.size()) {
                m_recovered.offeredBlocks.emplace_back(cell, rows[row]);
            }
        }
    }

    Recovered& m_recovered;
    std::vector<TileKey> m_keys; ///< By the journal's rows. Version 1 has only ids.
    std::vector<Attachment> m_attachments;
};

/// Runs `attempt`, and while salvaging passes over any fault in it.
bool tolerating(Reading reading, const std::function<void()>& attempt)
{
    try {
        attempt();
    } catch (const Error&) {
        if (reading == Reading::Strict) {
            throw;
        }
        return false;
    }
    return true;
}

Recovered startFrom(const Tag& header, Reading reading)
{
    Recovered recovered{
        {{Level(Size(1)), {}}},
        {bytesIn(header, "Path"), bytesIn(header, "Format"), nullptr, bytesIn(header, "Stamp")}};
    if (const Bytes file = header.array("File"); !file.empty()) {
        tolerating(reading, [&] {
            recovered.file = decodeLevel(Buffer(file), {}, Reading::Salvage);
            recovered.source.file = std::make_shared<const Buffer>(file);
        });
    }
    recovered.source.hasServerFiles = header.get<std::int8_t>("Server", 0) != 0;
    if (recovered.source.hasServerFiles) {
        Origin origin = *recovered.file.origin;
        origin.server = std::make_shared<const ServerVersion>(); // What it was then is not known.
        recovered.file.origin = std::make_shared<const Origin>(std::move(origin));
    }
    return recovered;
}

} // namespace

std::uintmax_t RecoveryEntry::write(const std::filesystem::path& journal) const
{
    const Tag record = recordOf(*this);
    if (!source) {
        appendToFile(journal, [&](const Sink& sink) { writeRecord(record, sink); });
    } else {
        const Tag header{
            .children = {Tag::number("Version", formatVersion),
                         {Type::ByteArray, "Path", source->path},
                         {Type::ByteArray, "Format", source->formatKey},
                         {Type::ByteArray, "Stamp", source->stamp},
                         Tag::number("Server", source->hasServerFiles),
                         {Type::ByteArray, "File", source->file ? source->file->bytes() : Bytes()}}};
        writeFile(journal, [&](const Sink& sink) {
            sink(bytesOf(magic));
            writeRecord(header, sink);
            writeRecord(record, sink);
        });
    }
    return std::filesystem::file_size(journal);
}

std::optional<RecoveryEntry> RecoveryTracker::next(const Scene& scene, const PlayerChanges& offeredBlocks)
{
    const Level& level = scene.level;
    const bool isFirst = m_written.empty();
    if (isFirst || m_size != level.size()) {
        m_written.assign(level.grid().count(), 0);
        // A chunk that has not changed since the level was opened is in the source's file.
        for (ChunkIndex chunk = 0; isFirst && m_openedAt && chunk < level.grid().count(); ++chunk) {
            m_written[chunk] = std::min(level.revision(chunk), *m_openedAt);
        }
        m_size = level.size();
    }
    RecoveryEntry entry{SceneCopy(scene, nullptr), offeredBlocks, {}};
    entry.hasNewTiles = std::exchange(m_tiles, level.tileTable()) != level.tileTable() || isFirst;
    entry.hasNewAttachments = isFirst || !m_state.attachments.sharesWith(entry.scene.state.attachments);
    entry.source = isFirst ? std::optional(m_source) : std::nullopt;
    for (ChunkIndex chunk = 0; chunk < level.grid().count(); ++chunk) {
        if (std::exchange(m_written[chunk], level.revision(chunk)) != level.revision(chunk)) {
            entry.chunks.push_back(chunk);
        }
    }
    if (!isFirst && entry.chunks.empty() && !entry.hasNewTiles && m_state == entry.scene.state &&
        m_offeredBlocks == offeredBlocks) {
        return std::nullopt;
    }
    m_state = entry.scene.state;
    m_offeredBlocks = offeredBlocks;
    return entry;
}

void RecoveryTracker::restart()
{
    m_written.clear();
}

void RecoveryTracker::setDestination(std::string path, std::string formatKey, std::string stamp)
{
    m_source.path = std::move(path);
    m_source.formatKey = std::move(formatKey);
    m_source.stamp = std::move(stamp);
    restart();
}

Recovered recover(const std::filesystem::path& journal, const Progress& progress, Reading reading)
{
    const Buffer bytes = readFile(journal);
    ByteReader in(bytes.bytes());
    const Tag header = readHeader(in, reading);
    Recovered recovered = startFrom(header, reading);
    const SceneCopy opened(recovered.file.scene, recovered.file.origin);
    const bool isVersion1 = header.get<std::int32_t>("Version", formatVersion) == 1;
    Replay replay(recovered);
    int records = 0;
    for (bool hasMore = true; hasMore;) {
        report(progress, 1 - static_cast<double>(in.remaining()) / static_cast<double>(bytes.bytes().size()));
        std::optional<Record> record;
        tolerating(reading, [&] { record = readRecord(in, reading); });
        hasMore = record.has_value();
        const bool hasLevel = records > 0 || recovered.source.file;
        if (record && tolerating(reading, [&] { replay.apply(record->tag, record->isSound || !hasLevel); })) {
            ++records;
        }
    }
    if (records == 0 && reading == Reading::Strict) {
        throw Error(ErrorCode::CutShort); // A journal is written together with its first record.
    }
    if (recovered.file.scene.level.size() == Size(1) && records == 0 && !recovered.source.file) {
        throw Error(ErrorCode::NothingToSalvage);
    }
    if (!isVersion1) {
        replay.attach();
    } else if (recovered.source.file && records > 0) {
        completeFromFile(recovered.file.scene, opened);
    }
    return recovered;
}

} // namespace loam
