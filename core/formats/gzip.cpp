#include "core/formats/gzip.h"

#include "core/base/parallel.h"
#include "core/formats/byte_io.h"

#include <libdeflate.h>
#define ZLIB_CONST
#include <zlib.h>

namespace loam {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view header = "\x1F\x8B\x08\0\0\0\0\0\0\xFF"sv;
constexpr std::string_view emptyFinalBlock = "\x03\0"sv;
constexpr std::size_t pieceBytes = 1 << 17;

/// libdeflate does not say what is wrong with a bad stream, but zlib does.
[[noreturn]] void throwCause(Bytes member, std::size_t limit)
{
    Inflater stream(member, Wrapping::Gzip);
    stream.skip(limit + 1);
    stream.check();
    throw Error(ErrorCode::Damaged, "invalid compressed data");
}

/// Returns nothing if the content is larger than `capacity`.
std::optional<Buffer> inflateMembers(Bytes file, std::size_t capacity)
{
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    Buffer content(capacity);
    std::size_t size = 0;
    while (isGzip(file)) {
        std::size_t taken = 0;
        std::size_t given = 0;
        const libdeflate_result result =
            libdeflate_gzip_decompress_ex(inflater.get(), file.data(), file.size(),
                                          content.bytes().data() + size, capacity - size, &taken, &given);
        if (result == LIBDEFLATE_INSUFFICIENT_SPACE) {
            return std::nullopt;
        }
        if (result != LIBDEFLATE_SUCCESS) {
            throwCause(file, maxFileBytes);
        }
        file = file.subspan(taken);
        size += given;
    }
    content.keepOnly(content.bytes().first(size));
    return content;
}

struct Deflated {
    std::vector<std::uint8_t> bytes;
    std::uint32_t crc = 0;
};

/// Ends on a byte boundary without ending the stream, so that parts can be joined.
std::vector<std::uint8_t> deflated(Bytes plain, int strategy)
{
    constexpr int effort = 2;
    z_stream stream{};
    if (deflateInit2(&stream, effort, Z_DEFLATED, -MAX_WBITS, 8, strategy) != Z_OK) {
        throw std::bad_alloc();
    }
    constexpr std::size_t flushMarker = 16;
    Buffer packed(deflateBound(&stream, plain.size()) + flushMarker);
    stream.next_in = plain.data();
    stream.avail_in = static_cast<uInt>(plain.size());
    stream.next_out = packed.bytes().data();
    stream.avail_out = static_cast<uInt>(packed.bytes().size());
    deflate(&stream, Z_SYNC_FLUSH);
    const Bytes written = packed.bytes().first(stream.total_out);
    deflateEnd(&stream);
    return {written.begin(), written.end()};
}

/// Terrain is long runs, which Z_RLE packs tighter than the default strategy, in a third of the time.
/// Patterns and pictures are not.
int strategyFor(Bytes plain)
{
    constexpr std::size_t stride = 251;
    std::size_t changes = 0;
    for (std::size_t at = 1; at < plain.size(); at += stride) {
        changes += plain[at] != plain[at - 1] ? 1 : 0;
    }
    return 4 * changes * stride < plain.size() ? Z_RLE : Z_DEFAULT_STRATEGY;
}

Deflated deflatePart(const Part& part)
{
    Buffer plain(part.size);
    part.fill(plain.bytes());
    return {deflated(plain.bytes(), strategyFor(plain.bytes())),
            libdeflate_crc32(0, plain.bytes().data(), part.size)};
}

} // namespace

bool isGzip(Bytes file)
{
    return textOf(file).starts_with(header.substr(0, 2));
}

std::optional<Buffer> gunzip(Bytes file, std::size_t limit, Gunzip effort)
{
    if (file.size() < header.size()) {
        throw Error(ErrorCode::CutShort);
    }
    // The trailer gives the size of the last member only, and only if nothing follows it.
    const std::size_t possible = file.size() * maxDeflateRatio;
    const std::size_t declared = ByteReader(file.last(4), std::endian::little).read<std::uint32_t>();
    if (effort == Gunzip::IfSmall && std::min(declared, possible) > limit) {
        return std::nullopt;
    }
    const std::size_t most = std::min(possible, limit);
    auto content = declared < most ? inflateMembers(file, declared) : std::nullopt;
    if (!content) {
        content = inflateMembers(file, most);
    }
    if (!content && possible <= limit) {
        throwCause(file, limit);
    }
    return content;
}

Inflater::Inflater(Bytes stream, Wrapping wrapping)
    : m_stream(std::make_unique<z_stream>()),
      m_status(inflateInit2(m_stream.get(), wrapping == Wrapping::Gzip ? MAX_WBITS + 16 : -MAX_WBITS))
{
    m_stream->next_in = stream.data();
    m_stream->avail_in = static_cast<uInt>(stream.size());
}

Inflater::~Inflater()
{
    inflateEnd(m_stream.get());
}

std::size_t Inflater::read(std::span<std::uint8_t> out)
{
    m_stream->next_out = out.data();
    m_stream->avail_out = static_cast<uInt>(out.size());
    while (m_status == Z_OK && m_stream->avail_out > 0) {
        m_status = inflate(m_stream.get(), Z_NO_FLUSH);
    }
    return out.size() - m_stream->avail_out;
}

std::string Inflater::read(std::size_t count)
{
    std::string bytes;
    std::array<std::uint8_t, pieceBytes> piece;
    while (m_status == Z_OK && bytes.size() < count) {
        bytes += textOf(std::span(piece).first(
            read(std::span(piece).first(std::min(piece.size(), count - bytes.size())))));
    }
    return bytes;
}

void Inflater::skip(std::size_t count)
{
    std::array<std::uint8_t, pieceBytes> piece;
    while (m_status == Z_OK && count > 0) {
        count -= read(std::span(piece).first(std::min(piece.size(), count)));
    }
}

Bytes Inflater::rest() const
{
    return {m_stream->next_in, m_stream->avail_in};
}

void Inflater::check() const
{
    if (m_status == Z_BUF_ERROR) {
        throw Error(ErrorCode::CutShort);
    }
    if (m_status != Z_OK && m_status != Z_STREAM_END) {
        throw Error(ErrorCode::Damaged, m_stream->msg != nullptr ? m_stream->msg : "invalid compressed data");
    }
}

void gzip(const Parts& parts, const Sink& sink, const Progress& progress)
{
    constexpr std::size_t partsInMemory = 64;
    sink(bytesOf(header));
    uLong crc = 0;
    std::size_t size = 0;
    for (std::size_t first = 0; first < parts.size(); first += partsInMemory) {
        report(progress, static_cast<double>(first) / static_cast<double>(parts.size()));
        std::vector<Deflated> batch(std::min(partsInMemory, parts.size() - first));
        parallelFor(batch.size(),
                    [&](std::size_t index) { batch[index] = deflatePart(parts[first + index]); });
        for (std::size_t index = 0; index < batch.size(); ++index) {
            sink(batch[index].bytes);
            crc = crc32_combine(crc, batch[index].crc, static_cast<z_off_t>(parts[first + index].size));
            size += parts[first + index].size;
        }
    }
    std::string trailer(emptyFinalBlock);
    append(trailer, static_cast<std::uint32_t>(crc), std::endian::little);
    append(trailer, static_cast<std::uint32_t>(size), std::endian::little);
    sink(bytesOf(trailer));
}

} // namespace loam
