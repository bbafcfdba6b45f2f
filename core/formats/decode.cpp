// From a file's bytes to its reader: inflating within limits, telling the format, and salvaging.

#include "core/base/text.h"
#include "core/formats/format.h"
#include "core/formats/gzip.h"
#include "core/formats/server_folder.h"

namespace loam {
namespace {

using namespace std::string_view_literals;

/// What any file may inflate to. More is allowed only for a level whose stated size needs it.
constexpr std::size_t allowance = std::size_t{128} << 20;
constexpr std::size_t bytesPerBlock = 4;
/// A longer file is not held beside its content.
constexpr std::size_t shortFileBytes = std::size_t{24} << 20;
constexpr std::size_t headBytes = std::size_t{1} << 20;

bool looksLikeNbt(Bytes bytes)
{
    return textOf(bytes).starts_with("\x0A\0"sv);
}

/// By a tag that all have, with the little-endian length of its name.
bool isBedrockStructure(Bytes bytes)
{
    return textOf(bytes).starts_with("\x0A\0\0"sv) &&
           textOf(bytes).find("\x16\0structure_world_origin"sv) != std::string_view::npos;
}

/// Reads on from `head` until some format finds a size in it. Long arrays are passed over without being kept.
std::optional<Size> claimedSize(Inflater& rest, std::string head)
{
    constexpr int mostSkips = 4;
    for (int skips = 0; skips <= mostSkips; ++skips) {
        Content content{Buffer(bytesOf(head))};
        std::optional<nbt::CutArray> cut;
        if (looksLikeNbt(content.bytes())) {
            content.tree = nbt::parseStart(content.bytes(), cut);
        }
        for (const Format* format : formats()) {
            if (const auto size =
                    format->claimedSize != nullptr ? format->claimedSize(content) : std::nullopt) {
                checkSize(*size);
                return size;
            }
        }
        if (!cut || cut->bytes > maxVolume || !(cut->name.starts_with("Block") || cut->name == "Data")) {
            break;
        }
        rest.skip(cut->countOffset + 4 + cut->bytes - head.size());
        head = head.substr(0, cut->countOffset) + std::string(4, '\0') + rest.read(headBytes);
    }
    return std::nullopt;
}

/// Slower than gunzip, but it needs no memory for what it has read of the file, nor for long runs of zeros.
std::optional<Buffer> inflatedSparingly(Buffer file, std::size_t limit, const Progress& progress)
{
    constexpr std::size_t piece = std::size_t{4} << 20;
    const std::span packed = file.bytes();
    Buffer content(std::min(limit, packed.size() * maxDeflateRatio) + 1);
    std::span room = content.bytes();
    for (Bytes left = packed; isGzip(left);) {
        Inflater member(left, Wrapping::Gzip);
        for (std::size_t count = piece; count > 0; room = room.subspan(count)) {
            if (room.empty()) {
                return std::nullopt;
            }
            count = member.read(room.first(std::min(piece, room.size())));
            if (highestOf(room.first(count)) == 0) {
                release(room.first(count));
            }
            left = member.rest();
            release(packed.first(packed.size() - left.size()));
            report(progress, 1 - static_cast<double>(left.size()) / static_cast<double>(packed.size()));
        }
        member.check();
    }
    content.keepOnly(content.bytes().first(content.bytes().size() - room.size()));
    return content;
}

Buffer inflated(Buffer packed, const Progress& progress)
{
    const Bytes file = packed.bytes();
    const bool isShort = file.size() <= shortFileBytes;
    if (auto content = isShort ? gunzip(file, allowance, Gunzip::IfSmall) : std::nullopt) {
        return std::move(*content);
    }
    Inflater stream(file, Wrapping::Gzip);
    const auto size = claimedSize(stream, stream.read(headBytes));
    const std::size_t volume = size ? volumeOf(*size) : 0;
    const std::size_t limit = allowance + bytesPerBlock * volume;
    // A second byte for each block is nearly always 0, so it need not double the memory.
    const std::size_t declared = ByteReader(file.last(4), std::endian::little).read<std::uint32_t>();
    if (auto content = isShort && declared < 2 * volume
                           ? gunzip(file, limit, Gunzip::Anyway)
                           : inflatedSparingly(std::move(packed), limit, progress)) {
        return std::move(*content);
    }
    throw Error(ErrorCode::Bomb, limit);
}

/// All that can be read, and enough zeros to stand for the rest of the blocks.
Content salvaged(Bytes file)
{
    std::string bytes(textOf(file));
    Inflater stream(file, Wrapping::Gzip);
    std::optional<Size> size;
    if (isGzip(file)) {
        Inflater ahead(file, Wrapping::Gzip);
        size = claimedSize(ahead, ahead.read(headBytes));
        bytes = stream.read(allowance + bytesPerBlock * (size ? volumeOf(*size) : 0));
    }
    const bool mayBeRaw = isGzip(file) && !size && !looksLikeNbt(bytesOf(bytes)) &&
                          std::ssize(bytes) <= volumeOf(gameSize) + (1 << 16);
    if (bytes.empty()) {
        throw Error(ErrorCode::NothingToSalvage);
    }
    const std::size_t intact = bytes.size();
    if (mayBeRaw) {
        bytes.resize(volumeOf(gameSize));
    }
    return {.buffer = Buffer(bytesOf(bytes), size ? volumeOf(*size) + headBytes : 0), .intact = intact};
}

[[noreturn]] void throwWhatItIs(const Content& content)
{
    if (content.tree && content.tree->findCompound({"Data"}) != nullptr) {
        throw Error(ErrorCode::ModernLevel);
    }
    if (content.has("Regions", nbt::Type::Compound)) {
        throw Error(ErrorCode::LitematicaFile);
    }
    if (content.has("palette", nbt::Type::List) || content.has("DataVersion", nbt::Type::Int)) {
        throw Error(ErrorCode::ModernData);
    }
    if (content.startsWith("\x89PNG")) {
        throw Error(ErrorCode::ImageNotLevel);
    }
    if (content.startsWith("PK\3\4")) {
        throw Error(ErrorCode::ZipArchive);
    }
    throw Error(ErrorCode::NotALevel, joined(formats(), " ", &Format::extension));
}

LevelFile read(Content content)
{
    if (content.bytes().empty()) {
        throw Error(ErrorCode::EmptyFile);
    }
    // A raw level may begin like NBT, so a failed parse is not yet an error.
    std::exception_ptr notNbt;
    if (looksLikeNbt(content.bytes())) {
        try {
            content.tree = nbt::parse(content.bytes(), content.intact.has_value());
        } catch (const Error&) {
            notNbt = std::current_exception();
        }
    }
    for (const Format* format : formats()) {
        if (format->recognises(content)) {
            content.origin.format = format;
            return format->read(content);
        }
    }
    if (isBedrockStructure(content.bytes())) {
        throw Error(ErrorCode::BedrockFile);
    }
    if (notNbt) {
        std::rethrow_exception(notNbt);
    }
    throwWhatItIs(content);
}

/// The start of the file, if its format needs no more to be held.
std::optional<Content> headOnly(const Source& file)
{
    constexpr std::size_t magicBytes = 16;
    Content head{.buffer = file.take(0, magicBytes), .whole = file};
    const auto takesIt = [&](const Format* format) {
        return format->readsInPieces && format->recognises(head);
    };
    return std::ranges::any_of(formats(), takesIt) ? std::optional(std::move(head)) : std::nullopt;
}

LevelFile loadAlone(const Source& file, const Progress& progress, Reading reading)
{
    auto head = reading == Reading::Strict ? headOnly(file) : std::nullopt;
    if (!head) {
        return decodeLevel(file.take(0, file.size), progress, reading);
    }
    std::size_t done = 0;
    head->whole = {file.size, [&](std::size_t offset, std::span<std::uint8_t> out) {
                       file.read(offset, out);
                       done = std::min(done + out.size(), file.size);
                       report(progress, static_cast<double>(done) / static_cast<double>(file.size));
                   }};
    return read(std::move(*head));
}

} // namespace

bool isReadInPieces(const std::filesystem::path& path)
{
    return headOnly(openFile(path)).has_value();
}

LevelFile loadLevel(const std::filesystem::path& path, const Progress& progress, Reading reading)
{
    return loadWithServerFiles(path, reading, [&] { return loadAlone(openFile(path), progress, reading); });
}

LevelFile decodeLevel(Buffer file, const Progress& progress, Reading reading)
{
    const auto strictly = [&](Buffer bytes) {
        Content content{isGzip(bytes.bytes()) ? inflated(std::move(bytes), stage(progress, 0, 0.7))
                                              : std::move(bytes)};
        report(progress, 0.7);
        return read(std::move(content));
    };
    if (reading == Reading::Strict) {
        return strictly(std::move(file));
    }
    try {
        return strictly(Buffer(Bytes(file.bytes())));
    } catch (const Error& error) {
        if (!isSalvageable(error.code())) {
            throw;
        }
        Content content = salvaged(file.bytes());
        content.origin.notes.push_back(error.message());
        content.origin.notes.emplace_back(
            LOAM_TEXT("Core", "what followed the damage is lost, and blocks near it may be wrong"));
        return read(std::move(content));
    }
}

} // namespace loam
