#include "widgets/session/hand.h"

#include "core/base/error.h"
#include "core/edit/tile_import.h"
#include "core/tiles/server_blocks.h"
#include "core/tiles/tile_words.h"

#include <QSettings>

namespace loam {
namespace {

constexpr auto slotsKey = "hand/slots";
constexpr auto currentKey = "hand/current";
constexpr auto recentKey = "hand/recent";
constexpr std::size_t mostRecent = 24;

/// A word that names no tile gives air.
std::vector<TileKey> storedTiles(const char* key, qsizetype most)
{
    std::vector<TileKey> keys;
    for (const QString& word : QSettings().value(key).toStringList().mid(0, most)) {
        try {
            keys.push_back(parseTileKey(word.toStdString()));
        } catch (const Error&) {
            keys.push_back(TileKey::id(tile::air));
        }
    }
    return keys;
}

void storeTiles(const char* key, const std::vector<TileKey>& keys)
{
    QStringList words;
    for (const TileKey& each : keys) {
        words << QString::fromStdString(wordOf(each));
    }
    QSettings().setValue(key, words);
}

} // namespace

Hand::Hand(Session& session) : m_session(session)
{
    restore();
    hotbar.changed = [this] {
        noteRecent();
        emit changed();
    };
    followTable();
    connect(&session, &Session::changed, this, [this](Changes kinds) {
        if (kinds.testFlag(Change::Opened)) {
            unknownIds.set({});
        }
        if (kinds.testFlag(Change::Opened) || m_tiles != m_session.document().level().tileTable()) {
            followTable();
        }
    });
}

Hand::~Hand()
{
    std::vector<TileKey> keys(Hotbar::slotCount);
    for (int slot = 0; TileKey & key : keys) {
        key = (*m_tiles)[hotbar.tileIn(slot++)].key;
    }
    storeTiles(slotsKey, keys);
    storeTiles(recentKey, m_recent);
    QSettings().setValue(currentKey, hotbar.currentSlot());
}

std::vector<TileId> Hand::recent() const
{
    std::vector<TileId> rows;
    for (const TileKey& key : m_recent) {
        if (const TileId row = m_tiles->find(key).value_or(tile::air); row != tile::air) {
            rows.push_back(row);
        }
    }
    return rows;
}

void Hand::offerServerBlocks()
{
    std::vector<TileKey> keys = namedServerBlocks();
    std::erase_if(keys, [this](const TileKey& key) { return m_tiles->find(key).has_value(); });
    if (!keys.empty() && !m_session.isBusy() && m_tiles->size() + std::ssize(keys) <= maxTiles) {
        rowsOf(keys);
    }
}

TileMap Hand::rowsOf(std::span<const TileKey> keys)
{
    TileMap rows = m_session.addTiles(keys);
    if (m_tiles != m_session.document().level().tileTable()) {
        followTable();
    }
    return rows;
}

void Hand::restore()
{
    const std::vector<TileKey> keys = storedTiles(slotsKey, Hotbar::slotCount);
    const TileMap rows = m_session.addTiles(keys);
    m_tiles = m_session.tileTable();
    for (int slot = 0; const TileId row : rows) {
        hotbar.assign(slot++, row);
    }
    hotbar.select(std::clamp(QSettings().value(currentKey).toInt(), 0, Hotbar::slotCount - 1));
    m_recent = storedTiles(recentKey, mostRecent);
}

void Hand::followTable()
{
    const Level& level = m_session.document().level();
    const auto old = m_tiles;
    hotbar.renumber([&](TileId row) {
        const TileKey& key = (*old)[row].key;
        const bool fits = level.tiles().find(key) || level.tiles().size() < maxTiles;
        const TileId now = fits ? m_session.addTiles({&key, 1}).front() : tile::rock;
        m_tiles = level.tileTable();
        return now;
    });
    offer({});
    m_counter.cancel();
    m_counter.request([blocks = level.snapshot()](const Progress&) { return blocks.countTiles(); },
                      [this](const TileCounts& counts) {
                          offer(counts);
                          unknownIds.set(undefinedIds(*m_tiles, counts));
                      });
}

void Hand::offer(const TileCounts& counts)
{
    std::vector<TileId> rows;
    for (std::size_t row = tile::rock; row < m_tiles->rows().size(); ++row) {
        if (!m_tiles->rows()[row].name.empty() || (row < counts.size() && counts[row] > 0)) {
            rows.push_back(static_cast<TileId>(row));
        }
    }
    std::ranges::sort(rows, {}, [this](TileId row) {
        const Tile& tile = (*m_tiles)[row];
        return std::tuple(tile.group, tile.key.isLater() ? tile.name : std::string(), tile.key);
    });
    offered.set(std::move(rows));
}

void Hand::noteRecent()
{
    const TileKey& key = (*m_tiles)[hotbar.tile()].key;
    std::erase(m_recent, key);
    m_recent.insert(m_recent.begin(), key);
    m_recent.resize(std::min(m_recent.size(), mostRecent));
}

} // namespace loam
