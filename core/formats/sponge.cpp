// Sponge's .schem, versions 1 to 3: a palette of named states, and one varint for each cell.

#include "core/formats/gzip.h"
#include "core/formats/later_blocks.h"
#include "core/formats/legacy_tree.h"

#include <map>

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

constexpr int largestIndex = (1 << 20) - 1;

/// Version 3 wraps everything in a compound, and the blocks in another.
const Tag& bodyOf(const Tag& root)
{
    const Tag* const wrapped = root.findCompound({"Schematic"});
    return wrapped != nullptr ? *wrapped : root;
}

bool isVersion3(const Tag& body)
{
    return body.find("BlockData", Type::ByteArray) == nullptr;
}

TileId standIn(TileId tile)
{
    return tileOfState(stateOf(tile)).tile;
}

bool recognises(const Content& content)
{
    return content.has("BlockData", Type::ByteArray) || content.has("Blocks", Type::Compound) ||
           content.has("Schematic", Type::Compound);
}

std::optional<Size> claimedSize(const Content& head)
{
    return head.tree ? statedSize(bodyOf(*head.tree)) : std::nullopt;
}

struct Entry {
    Match match{tile::air, false};
    bool exists = false;
    bool comesBack = false;
};

std::vector<Entry> readPalette(const Tag& palette)
{
    std::vector<Entry> entries;
    for (const Tag& state : palette.children) {
        const int index = state.type == Type::Int ? ByteReader(state.bytes()).read<std::int32_t>() : -1;
        if (index < 0 || index > largestIndex) {
            throw Error(ErrorCode::BadTag, "Palette");
        }
        entries.resize(std::max<std::size_t>(entries.size(), index + 1));
        const Match match = tileOfState(state.name);
        entries[index] = {match, true, stateOf(match.tile) == state.name};
    }
    return entries;
}

int readVarint(ByteReader& in)
{
    int value = 0;
    for (int shift = 0; shift < 28; shift += 7) {
        const auto byte = in.read<std::uint8_t>();
        value |= (byte & 127) << shift;
        if (byte < 128) {
            return value;
        }
    }
    return largestIndex + 1;
}

/// Each cell takes at least a byte, so the tiles are written over the varints as those are read.
Level readBlocks(Content& content, const std::vector<Entry>& palette, Bytes data, Size size)
{
    const Bytes start = data.first(std::min<std::size_t>(data.size(), volumeOf(size)));
    const std::uint8_t* const end = content.bytes().data() + content.intact.value_or(content.bytes().size());
    ByteReader in(data);
    std::int64_t guessed = 0;
    for (int index = -1; TileId & id : content.blocksAt(start, size)) {
        ++index;
        if (content.intact && in.rest().data() >= end) {
            id = tile::air;
            continue;
        }
        const int stored = readVarint(in);
        if (stored >= std::ssize(palette) || !palette[stored].exists) {
            throw Error(ErrorCode::BadTag, "Palette");
        }
        const Entry& entry = palette[stored];
        id = entry.match.tile;
        guessed += entry.match.isGuess ? 1 : 0;
        if (!entry.comesBack) {
            keep(content.origin.nativeCells, index, stored, id);
        }
    }
    describeSchematic(content, guessed);
    return content.takeLevel(start, size);
}

LevelFile read(Content& content)
{
    const Tag& body = bodyOf(content.root());
    const Size size = requiredSize(body);
    checkSize(size);
    const Tag* const holder = isVersion3(body) ? body.findCompound({"Blocks"}) : &body;
    Level level =
        holder == nullptr
            ? Level(size)
            : readBlocks(content, readPalette(holder->get("Palette", Type::Compound)),
                         holder->get(isVersion3(body) ? "Data" : "BlockData", Type::ByteArray).bytes(), size);
    content.keepTree({"BlockData", "Data"});
    return content.finish({std::move(level), {}});
}

/// Gives each tile that occurs its index in the palette, adding those that it lacks.
std::array<int, tileSlots> completePalette(Tag& palette, TileCounts counts, const KeptCells& kept)
{
    std::map<std::string, int> known;
    int next = 0;
    for (const Tag& state : palette.children) {
        const int index = known[state.name] = ByteReader(state.bytes()).read<std::int32_t>();
        next = std::max(next, index + 1);
    }
    for (const KeptCell& cell : kept) {
        --counts[cell.shown];
    }
    std::array<int, tileSlots> indices{};
    for (int id = 0; id < tileSlots; ++id) {
        if (counts[id] > 0) {
            const auto [entry, isNew] = known.emplace(stateOf(static_cast<TileId>(id)), next);
            if (isNew) {
                palette.set(Tag::number(entry->first, next++));
            }
            indices[id] = entry->second;
        }
    }
    return indices;
}

Parts varintParts(const Snapshot& blocks, const std::array<int, tileSlots>& indices, const KeptCells& kept)
{
    constexpr int oneByte = 128;
    if (std::ranges::max(indices) < oneByte &&
        std::ranges::all_of(kept, [](const KeptCell& cell) { return cell.stored < oneByte; })) {
        return blockParts(blocks,
                          translating(tileMapOf([&](TileId id) { return static_cast<TileId>(indices[id]); }),
                                      kept, [](int stored) { return static_cast<TileId>(stored); }));
    }
    // Their lengths are not known until they are made.
    Parts parts;
    auto next = kept.begin();
    for (int index = 0; const Part& part : blockParts(blocks)) {
        std::vector<TileId> tiles(part.size);
        part.fill(tiles);
        std::string bytes;
        for (const TileId id : tiles) {
            int value =
                next != kept.end() && next->index == index ? static_cast<int>((next++)->stored) : indices[id];
            for (; value >= oneByte; value >>= 7) {
                bytes += static_cast<char>(value | oneByte);
            }
            bytes += static_cast<char>(value);
            ++index;
        }
        parts.push_back(partOf(std::move(bytes)));
    }
    return parts;
}

Tag newRoot()
{
    // The blocks are added last, so that a cut file still has the size and palette to salvage them by.
    return {.name = "Schematic",
            .children = {Tag::number("Version", 2), Tag::number("DataVersion", 2584),
                         Tag::number("PaletteMax", 0)}};
}

void write(const SceneCopy& scene, const Sink& sink, const Progress& progress)
{
    Tag root = scene.cameFrom(spongeFormat) ? scene.origin->tree.value_or(newRoot()) : newRoot();
    if (scene.isReshaped()) {
        dropEntities(root);
    }
    Tag& body = &bodyOf(root) != &root ? root.compound("Schematic") : root;
    stateSize(body, scene.blocks.size());
    const bool version3 = isVersion3(body);
    Tag& holder = version3 ? body.compound("Blocks") : body;
    const KeptCells kept = scene.nativeCells(spongeFormat);
    const std::size_t entriesBefore = holder.compound("Palette").children.size();
    const auto indices = completePalette(holder.compound("Palette"), scene.blocks.countTiles(), kept);
    if (const std::size_t entries = holder.compound("Palette").children.size();
        !version3 && entries != entriesBefore) {
        holder.set(Tag::number("PaletteMax", static_cast<std::int32_t>(entries)));
    }
    holder.set({Type::ByteArray, version3 ? "Data" : "BlockData", varintParts(scene.blocks, indices, kept)});
    gzip(nbt::serialise(root), sink, progress);
}

void check(const SceneCopy& scene, Losses& losses)
{
    checkEntities(spongeFormat, scene, losses);
}

} // namespace

const Format spongeFormat{
    "schem",    LOAM_TEXT("Core", "Sponge schematic"), ".schem", recognises, read, write, {}, standIn, check,
    claimedSize};

} // namespace loam
