#include "tests/support/fixtures.h"

#include "core/edit/paint.h"
#include "core/edit/steps.h"
#include "core/formats/gzip.h"
#include "core/tiles/tile_words.h"

#include <QCryptographicHash>
#include <QFile>

#include <hwy/targets.h>

namespace loam::test {
namespace {

Bytes bytesOf(const QByteArray& bytes)
{
    return loam::bytesOf({bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

Sink sinkInto(QByteArray& out)
{
    return [&out](Bytes bytes) { out += QByteArrayView(bytes.data(), std::ssize(bytes)); };
}

} // namespace

QList<Record> readTable(const QString& path)
{
    QList<Record> records;
    const QStringList lines = QString::fromUtf8(contentOf(path)).split('\n', Qt::SkipEmptyParts);
    const QStringList names = lines.value(0).split('\t');
    for (const QString& line : lines.mid(1)) {
        Record& record = records.emplace_back();
        for (int column = 0; const QString& value : line.split('\t')) {
            record.insert(names.value(column++), value);
        }
    }
    return records;
}

QList<Record> reference(const QString& name)
{
    QList<Record> records = readTable("tests/reference/" + name);
    if (records.isEmpty()) {
        throw std::runtime_error("tests run in the root of the source tree");
    }
    return records;
}

QList<Record> samples(const QString& prefix)
{
    const QString folder = qEnvironmentVariable("LOAM_SAMPLE_LEVELS");
    QList<Record> records = readTable(folder + "/manifest.tsv");
    records.removeIf([&](const Record& record) { return !record["file"].startsWith(prefix); });
    for (Record& record : records) {
        record["path"] = folder + '/' + record["file"];
    }
    return records;
}

LevelFile openSample(const QString& prefix)
{
    return loadLevel(pathOf(samples(prefix).first()["path"]));
}

QString sha256(Bytes bytes)
{
    return QCryptographicHash::hash(QByteArrayView(bytes.data(), std::ssize(bytes)),
                                    QCryptographicHash::Sha256)
        .toHex();
}

QString hashOf(const Level& level)
{
    const BlockView cells = level;
    std::string ids(level.blocks().size(), 0);
    std::string others;
    for (int index = 0; char& id : ids) {
        const TileKey& key = level.tiles()[cells.blocks[index++]].key;
        id = static_cast<char>(key.isIdBelow(narrowTiles) ? key.number : 255);
        if (!key.isIdBelow(narrowTiles)) {
            others += std::to_string(index) + ' ' + wordOf(key);
        }
    }
    return sha256(loam::bytesOf(ids + others));
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeBytes(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw std::runtime_error("a fixture could not be written");
    }
}

std::filesystem::path pathOf(const QString& file)
{
    return QFile::encodeName(file).toStdString();
}

QByteArray encode(const LevelFile& file, const Format& format)
{
    QByteArray out;
    format.write(SceneCopy(file.scene, file.origin), sinkInto(out), {});
    return out;
}

LevelFile decode(const QByteArray& bytes, Reading reading)
{
    return decodeLevel(Buffer(bytesOf(bytes)), {}, reading);
}

QByteArray gunzipped(const QByteArray& file)
{
    QByteArray out;
    sinkInto(out)(gunzip(bytesOf(file)).value().bytes());
    return out;
}

QByteArray gzipped(const Parts& parts)
{
    QByteArray out;
    gzip(parts, sinkInto(out));
    return out;
}

std::optional<ErrorCode> errorOf(const std::function<void()>& attempt)
{
    try {
        attempt();
    } catch (const Error& error) {
        return error.code();
    }
    return std::nullopt;
}

Attachment signAt(Cell cell, const std::string& text, int dataVersion)
{
    const nbt::Tag sign{
        .children = {{nbt::Type::String, "id", "minecraft:sign"}, {nbt::Type::String, "Text1", text}}};
    return {.point = glm::dvec3(cell) + 0.5,
            .dataVersion = dataVersion,
            .data = Shared(loam::bytesOf(nbt::serialise(sign)))};
}

Level randomLevel(Size size, Random& random, const std::vector<TileId>& tiles)
{
    BlockPlanes blocks{Buffer(volumeOf(size))};
    for (int index = 0; index < volumeOf(size); ++index) {
        blocks.setFresh(index, tiles[random.nextInt(static_cast<int>(tiles.size()))]);
    }
    return {size, std::move(blocks)};
}

Cell randomCell(const CellBox& box, Random& random)
{
    return box.cellOf(random.nextInt(static_cast<int>(box.volume())));
}

void fill(Level& level, Cell from, Cell to, TileId tile, Author author)
{
    level.rewrite(paint(CellSet(level.grid(), CellBox::between(from, to)), tile), author);
}

std::vector<Message> runSteps(Document& document, std::string_view script)
{
    Workspace workspace;
    StepContext context{document, workspace};
    parseScript(script, document.level().tiles())(context);
    return workspace.notes;
}

LevelFile edited(LevelFile file, std::string_view script)
{
    Document document(std::move(file.scene));
    runSteps(document, script);
    return {{Level(document.level().snapshot()), document.state()}, file.origin};
}

std::string wordAt(const Level& level, Cell cell)
{
    return wordOf(level.tileAt(cell).key);
}

std::map<std::string, std::int64_t> census(const Level& level)
{
    std::map<std::string, std::int64_t> counts;
    for (TileId row = 0; const std::int64_t count : level.snapshot().countTiles()) {
        if (count > 0) {
            counts[wordOf(level.tiles()[row].key)] = count;
        }
        ++row;
    }
    return counts;
}

std::int64_t countOf(const Level& level, TileId tile)
{
    const BlockView cells = level;
    std::int64_t count = 0;
    for (int index = 0; index < level.bounds().volume(); ++index) {
        count += cells.blocks[index] == tile ? 1 : 0;
    }
    return count;
}

bool lightIsRight(const Level& level)
{
    bool right = true;
    CellBox{Cell(0), {level.size().x, 1, level.size().z}}.forEachCell([&](Cell cell) {
        cell.y = level.size().y - 1;
        while (cell.y > 0 && !level.tiles()[level.at(cell)].blocksLight) {
            --cell.y;
        }
        right = right && level.lightDepth(cell.x, cell.z) == cell.y;
    });
    return right;
}

const std::map<ChunkIndex, ChunkMesh>& MeshCache::update(const Level& level)
{
    while (const auto job = m_queue.next(level, {}, 64)) {
        for (auto& [index, mesh] : job->run().meshes) {
            m_meshes[index] = std::move(mesh);
        }
    }
    m_meshes.erase(m_meshes.lower_bound(level.grid().count()), m_meshes.end());
    return m_meshes;
}

void forEachVectorPath(const std::function<void()>& check)
{
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace loam::test
