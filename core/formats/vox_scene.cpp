#include "core/formats/vox_scene.h"

#include "core/base/text.h"
#include "core/formats/nbt.h"

#include <map>
#include <set>

namespace loam::vox {
namespace {

constexpr auto little = std::endian::little;

using Dictionary = std::map<std::string_view, std::string_view>;

struct Node {
    Transform transform;
    int layer = -1;
    bool hidden = false;
    std::vector<int> children;
    std::optional<int> model;
};

[[noreturn]] void damaged(const char* what)
{
    throw Error(ErrorCode::Damaged, what);
}

std::size_t fitted(std::size_t length, std::size_t room, bool isLenient)
{
    if (length > room && !isLenient) {
        throw Error(ErrorCode::CutShort);
    }
    return std::min(length, room);
}

Palette defaultPalette()
{
    constexpr std::array<int, 10> ramp{0xEE, 0xDD, 0xBB, 0xAA, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11};
    Palette palette{};
    for (int n = 0; n < 215; ++n) {
        palette[n + 1] = {255 - 51 * Cell(n / 36, n / 6 % 6, n % 6), 255};
    }
    for (int n = 0; n < 40; ++n) {
        palette[216 + n] = {
            std::array{Cell(1, 0, 0), Cell(0, 1, 0), Cell(0, 0, 1), Cell(1)}[n / 10] * ramp[n % 10], 255};
    }
    return palette;
}

Dictionary readDictionary(ByteReader& in)
{
    Dictionary entries;
    for (auto left = in.read<std::int32_t>(); left > 0; --left) {
        const std::string_view key = textOf(in.take(in.read<std::uint32_t>()));
        const std::string_view value = textOf(in.take(in.read<std::uint32_t>()));
        if (key == "_t" || key == "_r" || key == "_hidden") {
            entries[key] = value;
        }
    }
    return entries;
}

Transform transformOf(Dictionary frame)
{
    constexpr int furthest = 1 << 30;
    Transform transform;
    const auto bits = static_cast<int>(toInteger(frame["_r"]).value_or(4) & 127);
    transform.axes = {bits & 3, bits >> 2 & 3, 3 - (bits & 3) - (bits >> 2 & 3)};
    if (transform.axes.x > 2 || transform.axes.y > 2 || transform.axes.x == transform.axes.y) {
        damaged("invalid rotation");
    }
    const std::vector<std::string> offsets = words(frame["_t"].substr(0, 64), "");
    for (int axis = 0; axis < 3; ++axis) {
        transform.signs[axis] = (bits >> (4 + axis) & 1) != 0 ? -1 : 1;
        transform.offset[axis] =
            offsets.size() == 3
                ? std::clamp<std::int64_t>(toInteger(offsets[axis]).value_or(0), -furthest, furthest)
                : 0;
    }
    return transform;
}

Transform combined(const Transform& outer, const Transform& inner)
{
    Transform both{.offset = outer.turn(inner.offset) + outer.offset};
    for (int axis = 0; axis < 3; ++axis) {
        both.axes[axis] = inner.axes[outer.axes[axis]];
        both.signs[axis] = outer.signs[axis] * inner.signs[outer.axes[axis]];
    }
    return both;
}

class Parser {
public:
    void readChunk(std::string_view id, const Source& file, std::size_t offset, std::size_t length)
    {
        const Buffer held = file.take(offset, id == "XYZI" ? std::min<std::size_t>(length, 4) : length);
        ByteReader in(held.bytes(), little);
        if (m_models.size() + m_nodes.size() + m_hiddenLayers.size() > nbt::maxTags) {
            throw Error(ErrorCode::TooManyTags, nbt::maxTags);
        }
        if (id == "SIZE") {
            m_size = {in.read<std::int32_t>(), in.read<std::int32_t>(), in.read<std::int32_t>()};
        } else if (id == "XYZI") {
            if (glm::clamp(m_size, 1, longestModelSide) != m_size) {
                damaged("a model's size is missing or invalid");
            }
            const std::size_t count = in.read<std::uint32_t>();
            m_models.push_back({m_size, offset + 4, fitted(4 * count, length - 4, isLenient) / 4});
        } else if (id == "RGBA") {
            std::generate(scene.palette.begin() + 1, scene.palette.end(),
                          [&] { return in.read<glm::u8vec4>(); });
        } else if (id == "LAYR") {
            if (const auto layer = in.read<std::int32_t>(); readDictionary(in)["_hidden"] == "1") {
                m_hiddenLayers.insert(layer);
            }
        } else if (id == "nTRN" || id == "nGRP" || id == "nSHP") {
            const auto number = in.read<std::int32_t>();
            m_nodes[number] = readNode(id, in);
        }
    }

    void place()
    {
        if (m_nodes.empty() && !m_models.empty()) {
            scene.placements.push_back({m_models.front(), {}}); // The others are frames of an animation.
        } else {
            walk(0, {}, 0);
        }
    }

    bool isLenient = false;
    Scene scene{{}, defaultPalette()};

private:
    static Node readNode(std::string_view id, ByteReader& in)
    {
        Node node{.hidden = readDictionary(in)["_hidden"] == "1"};
        const auto first = in.read<std::int32_t>();
        if (id == "nTRN") {
            node.children = {first};
            in.take(4);
            node.layer = in.read<std::int32_t>();
            node.transform = in.read<std::int32_t>() > 0 ? transformOf(readDictionary(in)) : Transform();
        } else if (id == "nSHP") {
            node.model = first > 0 ? std::optional(in.read<std::int32_t>()) : std::nullopt;
        } else {
            for (int left = first; left > 0; --left) {
                node.children.push_back(in.read<std::int32_t>());
            }
        }
        return node;
    }

    /// The limits on depth and on visits are what refuse cycles, and graphs that unfold without end.
    void walk(int number, const Transform& outer, int depth)
    {
        const auto found = m_nodes.find(number);
        if (depth > nbt::maxDepth) {
            throw Error(ErrorCode::NestedTooDeep, nbt::maxDepth);
        }
        if (++m_visits > nbt::maxTags) {
            throw Error(ErrorCode::TooManyTags, nbt::maxTags);
        }
        if (found == m_nodes.end()) {
            if (!isLenient) {
                damaged("a node is missing");
            }
            return;
        }
        const Node& node = found->second;
        if (node.hidden || m_hiddenLayers.contains(node.layer)) {
            return;
        }
        if (node.model) {
            if (*node.model < 0 || *node.model >= std::ssize(m_models)) {
                damaged("a model is missing");
            }
            scene.placements.push_back({m_models[*node.model], outer});
        }
        for (const int child : node.children) {
            walk(child, combined(outer, node.transform), depth + 1);
        }
    }

    Size m_size{0};
    std::vector<Model> m_models;
    std::map<int, Node> m_nodes;
    std::set<int> m_hiddenLayers;
    int m_visits = 0;
};

} // namespace

Scene parse(const Source& file, bool asFarAsPossible)
{
    constexpr std::size_t fileHeader = 20;
    constexpr std::size_t chunkHeader = 12;
    const Buffer head = file.take(0, fileHeader);
    ByteReader in(head.bytes(), little);
    in.take(12); // "VOX ", the version and "MAIN".
    std::size_t at = fileHeader + fitted(in.read<std::uint32_t>(), file.size - head.bytes().size(), false);
    const auto childBytes = in.read<std::uint32_t>();
    const std::size_t end = asFarAsPossible ? file.size : at + fitted(childBytes, file.size - at, false);

    Parser parser;
    parser.isLenient = asFarAsPossible;
    try {
        while (end - at >= chunkHeader) {
            const Buffer header = file.take(at, chunkHeader);
            ByteReader fields(header.bytes(), little);
            at += chunkHeader;
            const std::string_view id = textOf(fields.take(4));
            const std::size_t length = fitted(fields.read<std::uint32_t>(), end - at, asFarAsPossible);
            parser.readChunk(id, file, at, length);
            at += length;
            at += fitted(fields.read<std::uint32_t>(), end - at, false);
        }
    } catch (const Error&) {
        if (!asFarAsPossible) {
            throw;
        }
    }
    parser.place();
    return std::move(parser.scene);
}

} // namespace loam::vox
