#pragma once

#include <filesystem>

namespace loam {

/// share/loam beside the folder of the running program, in the build tree and in any prefix alike.
inline std::filesystem::path installedFolder()
{
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share" / "loam";
}

} // namespace loam
