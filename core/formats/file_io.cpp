#include "core/formats/file_io.h"

#include "core/base/error.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <random>
#include <sys/stat.h>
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

void fillAndClose(File file, const std::function<void(const Sink&)>& produce)
{
    produce([&](Bytes bytes) {
        check(bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size());
    });
    check(std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0);
    check(std::fclose(file.release()) == 0);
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

void writeFile(const fs::path& path, const std::function<void(const Sink&)>& produce)
{
    const fs::path target = followLinks(path);
    struct stat old{};
    const bool replacing = stat(target.c_str(), &old) == 0;
    if (replacing && !S_ISREG(old.st_mode)) {
        throw Error(ErrorCode::NotAFile);
    }
    check(replacing ? access(target.c_str(), W_OK) == 0 : errno == ENOENT);

    const fs::path draft =
        target.parent_path() / (".loam-" + std::to_string(std::random_device()()) + ".part");
    File file(std::fopen(draft.c_str(), "wbxe"));
    check(file != nullptr);
    try {
        if (replacing) {
            // Neither may stop a save: only root can give a file away, and FAT has no permissions.
            [[maybe_unused]] const int owned = fchown(fileno(file.get()), old.st_uid, old.st_gid);
            fchmod(fileno(file.get()), old.st_mode & ACCESSPERMS);
        }
        fillAndClose(std::move(file), produce);
        check(std::rename(draft.c_str(), target.c_str()) == 0);
    } catch (...) {
        unlink(draft.c_str());
        throw;
    }
    syncFolder(target.parent_path());
}

void appendToFile(const fs::path& path, const std::function<void(const Sink&)>& produce)
{
    File file(std::fopen(path.c_str(), "r+be"));
    check(file != nullptr && std::fseek(file.get(), 0, SEEK_END) == 0);
    fillAndClose(std::move(file), produce);
}

} // namespace loam
