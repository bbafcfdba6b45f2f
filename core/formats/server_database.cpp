#include "core/formats/server_database.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/server_text.h"

#include <sqlite3.h>

namespace loam {
namespace {

using Kind = Attachment::Kind;

constexpr int patienceMs = 2000;

void check(sqlite3* connection, int status)
{
    if (status == SQLITE_BUSY || status == SQLITE_LOCKED) {
        throw Error(ErrorCode::DatabaseLocked);
    }
    if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE) {
        throw Error(ErrorCode::Database, sqlite3_errmsg(connection));
    }
}

class Statement {
public:
    /// `values` fill the question marks, and a cell fills three. Text must outlive the statement.
    template <typename... Values>
    Statement(sqlite3* connection, const std::string& sql, const Values&... values) : m_connection(connection)
    {
        sqlite3_stmt* prepared = nullptr;
        check(connection, sqlite3_prepare_v2(connection, sql.c_str(), -1, &prepared, nullptr));
        m_statement.reset(prepared);
        (bind(values), ...);
    }

    /// Returns whether there is another row.
    bool step()
    {
        const int status = sqlite3_step(m_statement.get());
        check(m_connection, status);
        return status == SQLITE_ROW;
    }

    std::int64_t number(int column) const { return sqlite3_column_int64(m_statement.get(), column); }
    /// From three columns, which the server takes as 16 bits each.
    Cell cell(int column) const
    {
        return Cell(number(column), number(column + 1), number(column + 2)) & 0xFFFF;
    }
    std::string text(int column) const
    {
        const unsigned char* const letters = sqlite3_column_text(m_statement.get(), column);
        return std::string(textOf(Bytes(letters, sqlite3_column_bytes(m_statement.get(), column))));
    }

private:
    void bind(std::int64_t value)
    {
        check(m_connection, sqlite3_bind_int64(m_statement.get(), ++m_bound, value));
    }
    void bind(const std::string& text)
    {
        check(m_connection, sqlite3_bind_text(m_statement.get(), ++m_bound, text.data(),
                                              static_cast<int>(text.size()), nullptr));
    }
    void bind(Cell cell)
    {
        for (int axis = 0; axis < 3; ++axis) {
            bind(cell[axis]);
        }
    }

    sqlite3* m_connection;
    std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> m_statement{nullptr, sqlite3_finalize};
    int m_bound = 0;
};

std::string tableOf(Kind kind, const std::string& level)
{
    return (kind == Kind::Message ? "\"Messages" : "\"Portals") + joined(split(level, "\""), "\"\"") + '"';
}

RowKey keyOf(const Attachment& row)
{
    const bool isArrival = row.kind == Kind::Arrival;
    const Cell cell = isArrival ? row.link : row.cells().min;
    return {row.kind, isArrival ? *row.data : "", cell.x, cell.y, cell.z};
}

} // namespace

ServerRows rowsOf(std::span<const Attachment> attachments)
{
    ServerRows rows;
    for (const Attachment& each : attachments) {
        if (each.role() || (each.kind == Kind::Arrival && !each.data->empty())) {
            rows[keyOf(each)] = {
                .kind = each.kind, .point = each.point, .link = each.link, .data = each.data};
        }
    }
    return rows;
}

std::vector<Attachment> attachmentsOf(const ServerRows& rows)
{
    std::vector<Attachment> attachments;
    std::ranges::transform(rows, std::back_inserter(attachments), &ServerRows::value_type::second);
    return attachments;
}

ServerDatabase::ServerDatabase(const std::filesystem::path& file, std::string level, Access access)
    : m_level(std::move(level))
{
    // Even a reader may have to roll back what a killed writer left.
    sqlite3* connection = nullptr;
    const int status =
        sqlite3_open_v2(file.c_str(), &connection,
                        SQLITE_OPEN_READWRITE | (access == Access::Write ? SQLITE_OPEN_CREATE : 0), nullptr);
    m_connection.reset(connection, sqlite3_close);
    check(connection, status);
    // A folder may come from anyone, so nothing in its database is run.
    for (const int feature : {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW,
                              SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_DQS_DML}) {
        sqlite3_db_config(connection, feature, 0, nullptr);
    }
    sqlite3_limit(connection, SQLITE_LIMIT_LENGTH, 1 << 20);
    sqlite3_busy_timeout(connection, patienceMs);
    Statement(connection, access == Access::Write ? "BEGIN EXCLUSIVE" : "BEGIN").step();

    Statement tables(connection,
                     "SELECT name, name LIKE 'Messages%' FROM sqlite_master AS t WHERE type = 'table' AND "
                     "(lower(name) = lower('Messages' || ?) OR "
                     "name LIKE 'Portals%' AND EXISTS (SELECT 1 FROM pragma_table_info(t.name) WHERE name "
                     "LIKE 'ExitMap'))",
                     m_level);
    while (tables.step()) {
        const bool isMessages = tables.number(1) != 0;
        readTable(isMessages ? m_level : tables.text(0).substr(std::string_view("Portals").size()),
                  isMessages);
    }
}

void ServerDatabase::readTable(const std::string& level, bool isMessages)
{
    const auto isOwn = [own = normalised(m_level)](std::string_view name) { return normalised(name) == own; };
    Statement select(m_connection.get(),
                     isMessages ? "SELECT rowid, Message, X, Y, Z FROM " + tableOf(Kind::Message, level)
                                : "SELECT rowid, ExitMap, EntryX, EntryY, EntryZ, ExitX, ExitY, ExitZ FROM " +
                                      tableOf(Kind::Portal, level));
    const Shared source(level);
    while (select.step()) {
        const std::string text = select.text(1);
        Attachment row{.kind = Kind::Message, .point = centreOf(select.cell(2))};
        if (isMessages) {
            row.data = Shared(fromStoredMessage(text));
        } else if (isOwn(level)) {
            row = {.kind = Kind::Portal,
                   .point = row.point,
                   .link = select.cell(5),
                   .data = Shared(isOwn(text) ? std::string() : text)};
        } else if (isOwn(text)) {
            row = {.kind = Kind::Arrival,
                   .point = centreOf(select.cell(5)),
                   .link = select.cell(2),
                   .data = source};
        } else {
            continue;
        }
        if (m_rowIds.size() == maxAttachments) {
            throw Error(ErrorCode::TooManyAttachments, maxAttachments);
        }
        m_rowIds.emplace(keyOf(row), select.number(0));
        m_rows[keyOf(row)] = row;
    }
}

void ServerDatabase::insert(const Attachment& row, const std::string& level)
{
    sqlite3* const connection = m_connection.get();
    const std::string table = tableOf(row.kind, level);
    if (row.kind == Kind::Message) {
        Statement(connection,
                  "CREATE TABLE IF NOT EXISTS " + table +
                      " (X SMALLINT UNSIGNED, Y SMALLINT UNSIGNED, Z SMALLINT UNSIGNED, Message CHAR(255))")
            .step();
        Statement(connection, "INSERT INTO " + table + " (X, Y, Z, Message) VALUES (?, ?, ?, ?)",
                  row.cells().min, toStoredMessage(*row.data))
            .step();
        return;
    }
    Statement(
        connection,
        "CREATE TABLE IF NOT EXISTS " + table +
            " (EntryX SMALLINT UNSIGNED, EntryY SMALLINT UNSIGNED, EntryZ SMALLINT UNSIGNED, "
            "ExitMap CHAR(20), ExitX SMALLINT UNSIGNED, ExitY SMALLINT UNSIGNED, ExitZ SMALLINT UNSIGNED)")
        .step();
    Statement(connection,
              "INSERT INTO " + table +
                  " (EntryX, EntryY, EntryZ, ExitMap, ExitX, ExitY, ExitZ) VALUES (?, ?, ?, ?, ?, ?, ?)",
              row.cells().min, row.data->empty() ? m_level : *row.data, row.link)
        .step();
}

void ServerDatabase::replaceRows(const ServerRows& wanted)
{
    for (const auto& [key, id] : m_rowIds) {
        const Attachment& old = m_rows.at(key);
        const auto now = wanted.find(key);
        if (now != wanted.end() && now->second == old) {
            continue;
        }
        if (old.kind != Kind::Arrival) {
            Statement(m_connection.get(), "DELETE FROM " + tableOf(old.kind, m_level) + " WHERE rowid = ?",
                      id)
                .step();
        } else if (now != wanted.end()) {
            Statement(m_connection.get(),
                      "UPDATE " + tableOf(old.kind, *old.data) +
                          " SET ExitX = ?, ExitY = ?, ExitZ = ? WHERE rowid = ?",
                      now->second.cells().min, id)
                .step();
        }
    }
    for (const auto& [key, row] : wanted) {
        if (const auto old = m_rows.find(key);
            row.kind != Kind::Arrival && (old == m_rows.end() || old->second != row)) {
            insert(row, m_level);
        }
    }
}

void ServerDatabase::addArrivals(const ServerRows& rows)
{
    for (const auto& [key, row] : rows) {
        if (row.kind == Kind::Arrival) {
            insert({.kind = Kind::Portal, .point = centreOf(row.link), .link = row.cells().min}, *row.data);
        }
    }
}

void ServerDatabase::commit()
{
    Statement(m_connection.get(), "COMMIT").step();
}

} // namespace loam
