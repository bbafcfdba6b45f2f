#pragma once

#include "core/formats/file_io.h"
#include "core/formats/parts.h"

#include <optional>

struct z_stream_s; // NOLINT(readability-identifier-naming): it is zlib's.

namespace loam {

/// No deflate stream inflates to more than this many times its length.
inline constexpr std::size_t maxDeflateRatio = 1032;

bool isGzip(Bytes file);

enum class Gunzip : std::uint8_t {
    IfSmall, ///< Gives up at once if the trailer says that the content is past the limit.
    Anyway,
};

/// All members, joined; none if they hold more than `limit` bytes. Bytes after the last member are ignored,
/// as gzip itself does.
std::optional<Buffer> gunzip(Bytes file, std::size_t limit = maxFileBytes, Gunzip effort = Gunzip::Anyway);

enum class Wrapping : std::uint8_t { Gzip, None };

/// Inflates piece by piece, as far as the stream is sound. gunzip is ten times quicker, but all or nothing.
class Inflater {
public:
    Inflater(Bytes stream, Wrapping wrapping);
    ~Inflater();

    /// These give less than was asked for at the end of the stream, or at a fault.
    std::size_t read(std::span<std::uint8_t> out);
    std::string read(std::size_t count);
    void skip(std::size_t count);

    /// What has not been taken from the input yet.
    Bytes rest() const;
    /// Throws if the stream has turned out to be cut or damaged.
    void check() const;

private:
    std::unique_ptr<z_stream_s> m_stream;
    int m_status;
};

/// Compresses the parts on all cores into one ordinary gzip member. The bytes do not depend on the cores.
void gzip(const Parts& parts, const Sink& sink, const Progress& progress = {});

} // namespace loam
