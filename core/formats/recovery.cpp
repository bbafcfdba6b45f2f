#include "core/formats/recovery.h"

#include "core/base/parallel.h"
#include "core/base/pieces.h"
#include "core/formats/cpe_metadata.h"
#include "core/formats/loam_metadata.h"

#include <libdeflate.h>

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

constexpr std::string_view magic = "LOAMJRNL";
constexpr std::int32_t formatVersion = 1;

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

/// None at the end, or where a crash cut a record short.
std::optional<Tag> readRecord(ByteReader& in)
{
    if (in.remaining() < 12) {
        return std::nullopt;
    }
    const auto length = in.read<std::uint64_t>();
    const auto crc = in.read<std::uint32_t>();
    const Bytes body = in.take(std::min<std::uint64_t>(length, in.remaining()));
    return body.size() == length && libdeflate_crc32(0, body.data(), body.size()) == crc
               ? std::optional(nbt::parse(body))
               : std::nullopt;
}

Tag readHeader(ByteReader& in)
{
    std::optional<Tag> header = textOf(in.take(magic.size())) == magic ? readRecord(in) : std::nullopt;
    if (!header) {
        throw Error(ErrorCode::Damaged, "no recovery header");
    }
    if (const auto version = header->get<std::int32_t>("Version"); version > formatVersion) {
        throw Error(ErrorCode::NewerVersion, version);
    }
    return std::move(*header);
}

std::string bytesIn(const Tag& tag, std::string_view name)
{
    return std::string(textOf(tag.get(name, Type::ByteArray).bytes()));
}

std::string chunkRecords(const Snapshot& blocks, std::span<const ChunkIndex> chunks)
{
    std::vector<PackedChunk> packed(chunks.size());
    parallelFor(chunks.size(), [&](std::size_t position) {
        Chunk chunk;
        blocks.read(chunks[position], chunk);
        packed[position] = PackedChunk(chunk);
    });
    std::string out;
    for (std::size_t position = 0; position < chunks.size(); ++position) {
        out += integers({chunks[position], static_cast<int>(packed[position].byteCount())});
        out += textOf(packed[position].bytes());
    }
    return out;
}

Parts chunkParts(const Snapshot& blocks, std::span<const ChunkIndex> chunks)
{
    constexpr std::size_t chunksPerPart = 64;
    Parts parts;
    for (const std::span some : piecesOf(chunks, chunksPerPart)) {
        const auto pack = [&blocks, some] { return chunkRecords(blocks, some); };
        parts.push_back({pack().size(), [pack](std::span<std::uint8_t> out) {
                             pack().copy(reinterpret_cast<char*>(out.data()), out.size());
                         }});
    }
    return parts;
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
    writeLoamState(record.compound("Loam"), state);
    std::string offered;
    for (const auto& [cell, tile] : entry.offeredBlocks) {
        offered += integers({cell.x, cell.y, cell.z, tile});
    }
    record.set({Type::ByteArray, "Offered", offered});
    record.set({Type::ByteArray, "Chunks", chunkParts(entry.scene.blocks, entry.chunks)});
    return record;
}

void apply(const Tag& record, Recovered& recovered)
{
    Scene& scene = recovered.file.scene;
    ByteReader extent(record.get("Extent", Type::ByteArray).bytes());
    if (const Size size = readCell(extent); size != scene.level.size()) {
        scene.level = Level(size, scene.level.tileTable());
    }
    scene.state = {.properties = readProperties(record), .fileOrigin = readCell(extent)};
    readLoamState(record.get("Loam", Type::Compound), scene.state);
    if (const Tag* const spawn = record.find("Spawn", Type::ByteArray)) {
        ByteReader in(spawn->bytes());
        scene.state.spawn = Spawn{readCell(in), static_cast<std::uint8_t>(in.read<std::int32_t>()),
                                  static_cast<std::uint8_t>(in.read<std::int32_t>())};
    }
    recovered.offeredBlocks.clear();
    for (ByteReader in(record.get("Offered", Type::ByteArray).bytes()); in.remaining() > 0;) {
        const Cell cell = readCell(in);
        recovered.offeredBlocks.emplace_back(cell, static_cast<TileId>(in.read<std::int32_t>()));
    }
    PackedChunks chunks;
    for (ByteReader in(record.get("Chunks", Type::ByteArray).bytes()); in.remaining() > 0;) {
        const auto index = in.read<std::int32_t>();
        if (index < 0 || index >= scene.level.grid().count()) {
            throw Error(ErrorCode::BadTag, "Chunks");
        }
        chunks[index] = PackedChunk(in.take(in.read<std::uint32_t>()));
    }
    scene.level.restore(chunks);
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
        // A chunk that still has the revision of the opened level is in the source's file.
        m_written.assign(level.grid().count(), isFirst ? m_openedAt.value_or(0) : 0);
        m_size = level.size();
    }
    RecoveryEntry entry{
        SceneCopy(scene, nullptr), offeredBlocks, {}, isFirst ? std::optional(m_source) : std::nullopt};
    for (ChunkIndex chunk = 0; chunk < level.grid().count(); ++chunk) {
        if (std::exchange(m_written[chunk], level.revision(chunk)) != level.revision(chunk)) {
            entry.chunks.push_back(chunk);
        }
    }
    if (!isFirst && entry.chunks.empty() && m_state == scene.state && m_offeredBlocks == offeredBlocks) {
        return std::nullopt;
    }
    m_state = scene.state;
    m_offeredBlocks = offeredBlocks;
    return entry;
}

void RecoveryTracker::restart()
{
    m_written.clear();
}

void RecoveryTracker::setDestination(std::string path, std::string formatKey)
{
    m_source.path = std::move(path);
    m_source.formatKey = std::move(formatKey);
    restart();
}

Recovered recover(const std::filesystem::path& journal, const Progress& progress)
{
    const Buffer bytes = readFile(journal);
    ByteReader in(bytes.bytes());
    const Tag header = readHeader(in);
    const Bytes file = header.get("File", Type::ByteArray).bytes();
    Recovered recovered{file.empty() ? LevelFile{{Level(Size(1)), {}}}
                                     : decodeLevel(Buffer(file), {}, Reading::Salvage),
                        {bytesIn(header, "Path"), bytesIn(header, "Format"),
                         file.empty() ? nullptr : std::make_shared<const Buffer>(file)}};
    while (const auto record = readRecord(in)) {
        report(progress, 1 - static_cast<double>(in.remaining()) / static_cast<double>(bytes.bytes().size()));
        apply(*record, recovered);
    }
    return recovered;
}

} // namespace loam
