#include "tests/support/test_server.h"

#include <QDirIterator>
#include <sqlite3.h>

namespace loam::test {
namespace {

QByteArray definition(int id, const QString& name, int depth, int height)
{
    return QString(
               R"({"BlockID": %1, "Name": "%2", "Speed": 1, "CollideType": 2, "TopTex": 6, "BottomTex": 5, "BlocksLight": true,
"WalkSound": 4, "FullBright": false, "Shape": %4, "BlockDraw": 0, "FallBack": 44, "FogDensity": 0, "FogR": 0, "FogG": 0,
"FogB": 0, "MinX": 0, "MinY": 0, "MinZ": 0, "MaxX": 16, "MaxY": %3, "MaxZ": %4, "LeftTex": 1, "RightTex": 2,
"FrontTex": 3, "BackTex": 300, "InventoryOrder": -1, "OfAPlugin": "kept"})")
        .arg(QString::number(id), name, QString::number(depth), QString::number(height))
        .toUtf8();
}

} // namespace

TestServer::TestServer()
{
    put("levels/yard.lvl", encode(edited({{Level({32, 16, 24}), {}}}, R"(
        select 0,0,0 31,1,23
        fill dirt
        select 4,2,7 4,2,7
        fill blue_portal
        select 27,2,18 27,2,18
        fill 67
        select 12,3,5 12,3,5
        fill white_message
        select 8,2,8 8,2,8
        fill 66)"),
                                  galaxyFormat));
    put("blockdefs/global.json", "[null, " + definition(66, "Cube", 16, 16) + ", " +
                                     definition(67, "Wall", 4, 16) + ", {\"BlockID\": 68}]");
    put("blockdefs/lvl_yard.json", '[' + definition(66, "Slab", 16, 8) + ']');
    put("blockprops/default.txt",
        "# A comment\n323:False:False:False:False:True:False:False:False::0:0:False:255:False:255:255\n");
    put("levels/level properties/yard.properties",
        "#Level properties for yard\r\nMOTD = -hax\r\nEdgeLevel = 2\r\nSidesOffset = -1.0\r\n"
        "CloudsHeight = -1\r\nHorizonBlock = 10\r\nEdgeBlock = 255\r\nskycolor = 336699\r\nFogColor = "
        "\r\nOfAPlugin = kept\r\n");
    put("properties/server.properties", "FogColor = #fc9\nSkyColor = 000000\nPassword = secret\n");
    query(R"(CREATE TABLE Portalsyard (EntryX, EntryY, EntryZ, ExitMap, ExitX, ExitY, ExitZ);
        CREATE TABLE Portalshub (EntryX, EntryY, EntryZ, ExitMap, ExitX, ExitY, ExitZ);
        CREATE TABLE Messagesyard (X, Y, Z, Message);
        CREATE TABLE Players (Name);
        INSERT INTO Players VALUES ('somebody');
        INSERT INTO Portalsyard VALUES (4, 2, 7, 'yard', 25, 2, 20), (27, 2, 18, 'hub', 1, 2, 3);
        INSERT INTO Portalshub VALUES (5, 5, 5, 'Yard', 10, 2, 10), (6, 6, 6, 'hub', 10, 2, 10);
        INSERT INTO Messagesyard VALUES (12, 3, 5, 'It\''s ' || char(3));)");
}

void TestServer::put(const QString& name, const QByteArray& content) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    writeBytes(path(name), content);
}

void TestServer::save(const LevelFile& file) const
{
    saveLevel(pathOf(path()), {file.scene, file.origin}, galaxyFormat);
}

QStringList TestServer::losses(const LevelFile& file) const
{
    return textsOf(galaxyFormat.losses({file.scene, file.origin}, pathOf(path())).data);
}

QStringList TestServer::query(const QString& sql) const
{
    QStringList rows;
    sqlite3* connection = nullptr;
    sqlite3_open(pathOf(path("MCGalaxy.db")).c_str(), &connection);
    const auto add = [](void* list, int count, char** values, char**) {
        static_cast<QStringList*>(list)->append(QStringList(values, values + count).join('|'));
        return 0;
    };
    if (sqlite3_exec(connection, sql.toUtf8(), add, &rows, nullptr) != SQLITE_OK) {
        rows << sqlite3_errmsg(connection);
    }
    sqlite3_close(connection);
    rows.sort();
    return rows;
}

QMap<QString, QByteArray> TestServer::files() const
{
    QMap<QString, QByteArray> all;
    for (QDirIterator file(m_folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         file.hasNext();) {
        const QString name = file.next();
        all[QDir(m_folder.path()).relativeFilePath(name)] = contentOf(name);
    }
    return all;
}

QStringList textsOf(const std::vector<Message>& messages)
{
    QStringList texts;
    for (const Message& message : messages) {
        texts << QString::fromStdString(message.text());
    }
    return texts;
}

} // namespace loam::test
