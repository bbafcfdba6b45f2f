#pragma once

#include "core/edit/attachments.h"

#include <filesystem>
#include <map>

struct sqlite3;

namespace loam {

/// One level's portals and messages, and the portals of other levels that lead to it. Each is an attachment,
/// under what tells its row from all others.
using RowKey = std::tuple<Attachment::Kind, std::string, int, int, int>;
using ServerRows = std::map<RowKey, Attachment>;

/// Those of `attachments` that a server keeps in its database.
ServerRows rowsOf(std::span<const Attachment> attachments);
std::vector<Attachment> attachmentsOf(const ServerRows& rows);

/// MCGalaxy.db, as far as it is about one level. All that is done with it is one transaction, which is rolled
/// back unless it is committed.
class ServerDatabase {
public:
    enum class Access : std::uint8_t { Read, Write };

    /// Writing makes the file if it is missing, and keeps all others out. Throws if it stays locked.
    ServerDatabase(const std::filesystem::path& file, std::string level, Access access);

    const ServerRows& rows() const { return m_rows; }
    /// Changes only the rows that differ. An arrival is only ever moved, since its row is another level's.
    void replaceRows(const ServerRows& wanted);
    /// For a copy of the database: adds the portals that `rows` has arrivals for.
    void addArrivals(const ServerRows& rows);
    void commit();

private:
    void readTable(const std::string& level, bool isMessages);
    void insert(const Attachment& row, const std::string& level);

    std::shared_ptr<sqlite3> m_connection;
    std::string m_level;
    ServerRows m_rows;
    std::multimap<RowKey, std::int64_t> m_rowIds;
};

} // namespace loam
