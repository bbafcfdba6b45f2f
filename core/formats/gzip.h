#pragma once

#include "core/formats/file_io.h"
#include "core/formats/parts.h"

namespace loam {

bool isGzip(Bytes file);

/// All members, joined. Bytes after the last one are ignored, as gzip itself does.
Buffer gunzip(Bytes file);

/// Compresses the parts on all cores into one ordinary gzip member. The bytes do not depend on the cores.
void gzip(const Parts& parts, const Sink& sink, const Progress& progress = {});

} // namespace loam
