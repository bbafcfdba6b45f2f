// fCraft's .fcm, versions 2 and 3. The header is not compressed.

#include "core/formats/format.h"
#include "core/formats/gzip.h"

namespace loam {
namespace {

using namespace std::string_view_literals;

constexpr auto little = std::endian::little;
constexpr std::string_view magic2 = "\2\0\0\xFC"sv;
constexpr std::string_view magic3 = "\x40\xAF\xC2\x0F\x0D";

template <typename Number>
Cell readCell(ByteReader& in, bool heightLast)
{
    const Cell cell{in.read<Number>(), in.read<Number>(), in.read<Number>()};
    return heightLast ? Cell(cell.x, cell.z, cell.y) : cell;
}

int skipHeaderOfVersion3(ByteReader& in)
{
    constexpr int datesAndUuid = 24;
    constexpr int layerBytes = 25;
    in.take(datesAndUuid);
    in.take(std::uint64_t{in.read<std::uint8_t>()} * layerBytes);
    return in.read<std::int32_t>();
}

void skipCompressedMetadata(Inflater& stream, int entries)
{
    if (entries > nbt::maxTags / 100) {
        throw Error(ErrorCode::TooManyTags, nbt::maxTags / 100);
    }
    for (int text = 0; text < 3 * std::max(entries, 0); ++text) {
        stream.skip(ByteReader(bytesOf(stream.read(2)), little).read<std::uint16_t>());
    }
}

bool recognises(const Content& content)
{
    return content.startsWith(magic2) || content.startsWith(magic3);
}

LevelFile read(Content& content)
{
    const bool isOld = content.startsWith(magic2);
    ByteReader in(content.bytes().subspan((isOld ? magic2 : magic3).size()), little);
    const Size size = readCell<std::uint16_t>(in, isOld);
    checkSize(size);
    const Cell place = isOld ? readCell<std::int16_t>(in, true) : readCell<std::int32_t>(in, false);
    const Spawn spawn{glm::clamp(place / 32, -32'768, 32'767), in.read<std::uint8_t>(),
                      in.read<std::uint8_t>()};
    const int entries = isOld ? in.read<std::uint16_t>() : skipHeaderOfVersion3(in);
    for (int text = 0; isOld && text < 2 * entries; ++text) {
        in.take(in.read<std::uint32_t>());
    }
    if (!content.intact && in.remaining() * maxDeflateRatio < static_cast<std::size_t>(volumeOf(size))) {
        throw Error(ErrorCode::CutShort);
    }

    Inflater stream(in.rest(), isOld ? Wrapping::Gzip : Wrapping::None);
    skipCompressedMetadata(stream, isOld ? 0 : entries);
    Buffer blocks(volumeOf(size));
    const std::size_t count = stream.read(blocks.bytes());
    if (content.intact) {
        std::ranges::fill(blocks.bytes().subspan(count), tile::air);
        content.intact = count;
    } else {
        stream.skip(1); // On to the checksum.
        stream.check();
        blocks.keepOnly(blocks.bytes().first(count));
    }
    if (entries > 0) {
        content.origin.extras.emplace_back(LOAM_TEXT("Core", "the server's metadata"));
    }
    content.buffer = std::move(blocks);
    return content.finish(
        {content.takeLevel(content.bytes(), size),
         {.spawn = spawn, .environment = {.waterLevel = Environment::usualWaterLevel(size.y)}}});
}

} // namespace

const Format fcraftFormat{.key = "fcm",
                          .name = LOAM_TEXT("Core", "fCraft"),
                          .extension = ".fcm",
                          .recognises = recognises,
                          .read = read};

} // namespace loam
