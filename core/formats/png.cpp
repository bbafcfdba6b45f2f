#include "core/formats/png.h"

#include "core/base/error.h"
#include "core/mesh/pictures.h"
#include "core/world/size.h"

#include <spng.h>

#include <algorithm>

namespace loam {
namespace {

using Context = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

void check(int status)
{
    if (status == SPNG_ESIGNATURE) {
        throw Error(ErrorCode::NotAPng);
    }
    if (status != SPNG_OK && status != SPNG_EOI) {
        throw status == SPNG_IO_EOF ? Error(ErrorCode::CutShort)
                                    : Error(ErrorCode::Damaged, spng_strerror(status));
    }
}

/// `convert` takes each pixel as 16-bit RGBA.
template <typename Pixel, typename Convert>
Raster<Pixel> decode(Bytes file, const Convert& convert)
{
    const Context context(spng_ctx_new(0), spng_ctx_free);
    check(spng_set_png_buffer(context.get(), file.data(), file.size()));
    spng_ihdr header{};
    check(spng_get_ihdr(context.get(), &header));
    if (std::max(header.width, header.height) > maxSide) {
        throw Error(ErrorCode::ImageTooLarge, header.width, header.height, maxSide);
    }
    const std::size_t count = std::size_t{header.width} * header.height;
    Buffer wide(count * sizeof(glm::u16vec4));
    check(spng_decode_image(context.get(), wide.bytes().data(), wide.bytes().size(), SPNG_FMT_RGBA16,
                            SPNG_DECODE_TRNS));
    Raster<Pixel> image(static_cast<int>(header.width), static_cast<int>(header.height));
    std::ranges::transform(std::span(reinterpret_cast<const glm::u16vec4*>(wide.bytes().data()), count),
                           image.pixels.begin(), convert);
    return image;
}

template <typename Pixel>
void encode(const Raster<Pixel>& image, std::uint8_t depth, spng_color_type type, const Sink& sink)
{
    const Context context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    spng_ihdr header{static_cast<std::uint32_t>(image.width), static_cast<std::uint32_t>(image.height), depth,
                     static_cast<std::uint8_t>(type)};
    check(spng_set_ihdr(context.get(), &header));
    check(spng_set_option(context.get(), SPNG_ENCODE_TO_BUFFER, 1));
    check(spng_set_option(context.get(), SPNG_IMG_COMPRESSION_LEVEL, 3));
    check(spng_set_option(context.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_NONE));
    check(spng_encode_image(context.get(), image.pixels.data(), std::span(image.pixels).size_bytes(),
                            SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE));
    std::size_t size = 0;
    int status = SPNG_OK;
    const std::unique_ptr<void, decltype(&std::free)> bytes(
        spng_get_png_buffer(context.get(), &size, &status), std::free);
    check(status);
    sink({static_cast<const std::uint8_t*>(bytes.get()), size});
}

} // namespace

Image decodePng(Bytes file)
{
    return decode<Colour>(file, [](glm::u16vec4 pixel) { return Colour(glm::ivec4(pixel) >> 8); });
}

HeightMap decodeHeightMap(Bytes file)
{
    return decode<std::uint16_t>(file, [](glm::u16vec4 pixel) {
        return static_cast<std::uint16_t>((299 * pixel.r + 587 * pixel.g + 114 * pixel.b + 500) / 1000);
    });
}

void encodePng(const Image& image, const Sink& sink)
{
    encode(image, 8, SPNG_COLOR_TYPE_TRUECOLOR_ALPHA, sink);
}

void encodePng(const HeightMap& map, const Sink& sink)
{
    encode(map, 16, SPNG_COLOR_TYPE_GRAYSCALE, sink);
}

void savePicture(const std::filesystem::path& path, const Level& level, Picture view, const Image& atlas,
                 const Progress& progress)
{
    writeFile(path, [&](const Sink& sink) {
        if (view == Picture::Height) {
            encodePng(heightView(level), sink);
        } else {
            encodePng(view == Picture::Top ? topView(level, atlas) : isometricView(level, atlas, progress),
                      sink);
        }
    });
}

} // namespace loam
