#pragma once

#include "core/edit/document.h"
#include "core/formats/format.h"
#include "core/mesh/rebuild.h"

#include <QHash>
#include <QTest>

namespace loam::test {

/// A row of a table of tab-separated values, by the names in its first line.
using Record = QHash<QString, QString>;
QList<Record> readTable(const QString& path);
/// One of the recordings of the game in tests/reference.
QList<Record> reference(const QString& name);

/// Rows of the sample levels' manifest whose `file` starts with `prefix`, with a `path` added.
/// Empty if the samples are not on this machine.
QList<Record> samples(const QString& prefix);
/// The first whose `file` starts with `prefix`.
LevelFile openSample(const QString& prefix);
#define SKIP_WITHOUT_SAMPLES()                                                                               \
    if (loam::test::samples({}).isEmpty())                                                                   \
    QSKIP("The sample levels are not here; see LOAM_SAMPLE_LEVELS in docs/contributing.md.")

QString sha256(Bytes bytes);
/// Of which block each cell holds, whatever its row. For ids below 256, it is the hash of their bytes.
QString hashOf(const Level& level);
QByteArray contentOf(const QString& path);
void writeBytes(const QString& path, const QByteArray& bytes);
std::filesystem::path pathOf(const QString& file);

QByteArray encode(const LevelFile& file, const Format& format);
LevelFile decode(const QByteArray& bytes, Reading reading = Reading::Strict);
QByteArray gunzipped(const QByteArray& file);
QByteArray gzipped(const Parts& parts);

/// The error that `attempt` throws, if any.
std::optional<ErrorCode> errorOf(const std::function<void()>& attempt);

/// A block entity that says `text`. Data version 0 is a Minecraft before 1.13.
Attachment signAt(Cell cell, const std::string& text, int dataVersion);

/// Each cell is one of `tiles`, at random.
Level randomLevel(Size size, Random& random, const std::vector<TileId>& tiles);
Cell randomCell(const CellBox& box, Random& random);
void fill(Level& level, Cell from, Cell to, TileId tile, Author author = Author::Hand);
/// Returns what the steps had to say.
std::vector<Message> runSteps(Document& document, std::string_view script);
LevelFile edited(LevelFile file, std::string_view script);
std::string wordAt(const Level& level, Cell cell);
/// How many cells hold each block, by its word.
std::map<std::string, std::int64_t> census(const Level& level);
std::int64_t countOf(const Level& level, TileId tile);
/// Compares with a plain search down each column.
bool lightIsRight(const Level& level);

/// A level's meshes, kept current as the viewport keeps them.
class MeshCache {
public:
    const std::map<ChunkIndex, ChunkMesh>& update(const Level& level);

private:
    RebuildQueue m_queue;
    std::map<ChunkIndex, ChunkMesh> m_meshes;
};

/// Runs `check` once for each instruction set that this processor has.
void forEachVectorPath(const std::function<void()>& check);

} // namespace loam::test
