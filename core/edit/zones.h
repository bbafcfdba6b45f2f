#pragma once

#include "core/edit/attachments.h"

namespace loam {

/// A zone's settings are MCGalaxy's, such as Name, PerBuild, ShowColor and ShowAlpha. Empty if it has none
/// such.
std::string zoneSetting(const Attachment& zone, std::string_view key);
void setZoneSetting(Attachment& zone, std::string_view key, std::string_view value);

} // namespace loam
