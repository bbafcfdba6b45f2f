#include "core/formats/file_io.h"

#include "core/base/error.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <random>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <system_error>
#include <unistd.h>

namespace loam {
namespace {

namespace fs = std::filesystem;

struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Closer>;

void require(bool succeeded, ErrorCode code)
{
    if (!succeeded) {
        throw Error(code, std::generic_category().message(errno));
    }
}

void check(bool wrote)
{
    require(wrote, ErrorCode::CannotWrite);
}

void fill(const File& file, const std::function<void(const Sink&)>& produce)
{
    produce([&](Bytes bytes) {
        check(bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size());
    });
    check(std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0);
}

/// Unlike fs::canonical, this also follows a link to a file that does not exist yet.
fs::path followLinks(fs::path path)
{
    constexpr int maxLinks = 40;
    std::error_code notALink;
    for (int followed = 0; followed < maxLinks; ++followed) {
        const fs::path target = fs::read_symlink(path, notALink);
        if (notALink) {
            break;
        }
        path = path.parent_path() / target;
    }
    return path;
}

/// Makes a rename last. Some file systems cannot, and by now the file itself is safe.
void syncFolder(const fs::path& folder)
{
    if (const int descriptor = open((folder / ".").c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

constexpr std::string_view draftPrefix = ".loam-";
constexpr std::string_view draftSuffix = ".part";

/// A draft is locked for as long as its writer lives.
void removeAbandonedDrafts(const fs::path& folder)
{
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder / ".", unreadable); entry != fs::directory_iterator();
         entry.increment(unreadable)) {
        const std::string name = entry->path().filename();
        if (!name.starts_with(draftPrefix) || !name.ends_with(draftSuffix) ||
            name.find_first_not_of("0123456789", draftPrefix.size()) != name.size() - draftSuffix.size()) {
            continue;
        }
        if (const int descriptor =
                open(entry->path().c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
            descriptor >= 0) {
            if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
                unlink(entry->path().c_str());
            }
            close(descriptor);
        }
    }
}

/// A new file beside its target, which is removed unless it takes the target's place.
class Draft {
public:
    explicit Draft(const fs::path& path) : m_target(followLinks(path))
    {
        m_isReplacing = stat(m_target.c_str(), &m_old) == 0;
        if (m_isReplacing && !S_ISREG(m_old.st_mode)) {
            throw Error(ErrorCode::NotAFile);
        }
        check(m_isReplacing ? access(m_target.c_str(), W_OK) == 0 : errno == ENOENT);
        // Another writer may take it for abandoned in the moment before it is locked.
        do {
            m_path =
                m_target.parent_path() / (std::string(draftPrefix) + std::to_string(std::random_device()()) +
                                          std::string(draftSuffix));
            m_file.reset(std::fopen(m_path.c_str(), "wbxe"));
            check(m_file != nullptr);
            flock(fileno(m_file.get()), LOCK_EX);
        } while (access(m_path.c_str(), F_OK) != 0 && errno == ENOENT);
    }

    ~Draft() { unlink(m_path.c_str()); }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    /// Gives it the owner, group and permissions of the file that it replaces, as far as they matter.
    void inheritAccess() const
    {
        if (!m_isReplacing) {
            return;
        }
        // Only root can give a file away, but a member of its group can keep that.
        const int descriptor = fileno(m_file.get());
        struct stat own{};
        const bool hasGroup = fchown(descriptor, m_old.st_uid, m_old.st_gid) == 0 ||
                              fchown(descriptor, static_cast<uid_t>(-1), m_old.st_gid) == 0 ||
                              (fstat(descriptor, &own) == 0 && own.st_gid == m_old.st_gid);
        if (!hasGroup && (m_old.st_mode >> 3 & ~m_old.st_mode & S_IRWXO) != 0) {
            throw Error(ErrorCode::GroupNotKept);
        }
        // Neither of these may stop a save: FAT has no permissions.
        fchmod(descriptor, m_old.st_mode & ACCESSPERMS);
        constexpr auto accessList = "system.posix_acl_access";
        std::array<char, 4096> entries{};
        if (const ssize_t size = getxattr(m_target.c_str(), accessList, entries.data(), entries.size());
            size > 0) {
            fsetxattr(descriptor, accessList, entries.data(), size, 0);
        }
    }

    void writeAs(const fs::path& name, const std::function<void(const Sink&)>& produce) const
    {
        removeAbandonedDrafts(m_target.parent_path());
        fill(m_file, produce);
        renameFile(m_path, name);
    }

private:
    fs::path m_target;
    struct stat m_old{};
    bool m_isReplacing = false;
    fs::path m_path;
    File m_file;
};

} // namespace

Source Source::of(Bytes bytes)
{
    return {bytes.size(), [bytes](std::size_t offset, std::span<std::uint8_t> out) {
                std::ranges::copy(bytes.subspan(offset, out.size()), out.begin());
            }};
}

Buffer Source::take(std::size_t offset, std::size_t count) const
{
    offset = std::min(offset, size);
    Buffer part(std::min(count, size - offset));
    read(offset, part.bytes());
    return part;
}

Source openFile(const fs::path& path)
{
    struct stat status{};
    require(stat(path.c_str(), &status) == 0, ErrorCode::CannotRead);
    if (!S_ISREG(status.st_mode)) {
        throw Error(ErrorCode::NotAFile);
    }
    const auto size = static_cast<std::uint64_t>(status.st_size);
    if (size == 0) {
        throw Error(ErrorCode::EmptyFile);
    }
    if (size > maxFileBytes) {
        throw Error(ErrorCode::TooLarge, maxFileBytes);
    }
    const std::shared_ptr<std::FILE> file = File(std::fopen(path.c_str(), "rbe"));
    require(file != nullptr, ErrorCode::CannotRead);
    return {size, [file](std::size_t offset, std::span<std::uint8_t> out) {
                require(fseeko(file.get(), static_cast<off_t>(offset), SEEK_SET) == 0, ErrorCode::CannotRead);
                if (std::fread(out.data(), 1, out.size(), file.get()) < out.size()) {
                    require(std::ferror(file.get()) == 0, ErrorCode::CannotRead);
                    throw Error(ErrorCode::CutShort);
                }
            }};
}

Buffer readFile(const fs::path& path)
{
    return openFile(path).take(0, maxFileBytes);
}

std::string readTextFile(const fs::path& path, std::size_t mostBytes)
{
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(path, failure);
    if (size == 0 || failure == std::errc::no_such_file_or_directory) {
        return {};
    }
    if (!failure && size > mostBytes) {
        throw Error(ErrorCode::TooLarge, mostBytes);
    }
    return std::string(textOf(readFile(path).bytes()));
}

void writeFile(const fs::path& path, const std::function<void(const Sink&)>& produce)
{
    const Draft draft(path);
    draft.inheritAccess();
    draft.writeAs(followLinks(path), produce);
}

void renameFile(const fs::path& from, const fs::path& to)
{
    check(std::rename(from.c_str(), to.c_str()) == 0);
    syncFolder(to.parent_path());
}

void stageFile(const fs::path& path, const std::function<void(const Sink&)>& produce)
{
    const Draft draft(path);
    draft.inheritAccess();
    draft.writeAs(stagedPath(path), produce);
}

void publishFile(const fs::path& path)
{
    renameFile(stagedPath(path), followLinks(path));
}

fs::path stagedPath(const fs::path& path)
{
    return followLinks(path) += ".loam-new";
}

FolderLock::FolderLock(const fs::path& folder) : m_descriptor(open(folder.c_str(), O_RDONLY | O_CLOEXEC))
{
    check(m_descriptor >= 0);
    flock(m_descriptor, LOCK_EX); // Some file systems have no locks.
}

FolderLock::~FolderLock()
{
    close(m_descriptor);
}

void checkWritable(const fs::path& path)
{
    Draft(path).inheritAccess();
}

void appendToFile(const fs::path& path, const std::function<void(const Sink&)>& produce)
{
    const File file(std::fopen(path.c_str(), "r+be"));
    check(file != nullptr && std::fseek(file.get(), 0, SEEK_END) == 0);
    fill(file, produce);
}

} // namespace loam
