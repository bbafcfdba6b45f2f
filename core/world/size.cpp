#include "core/world/size.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>

namespace loam {

void checkSize(Size size)
{
    if (glm::clamp(size, 1, maxSide) != size || CellBox{Cell(0), size}.volume() > maxVolume) {
        throw Error(ErrorCode::SizePastLimits, sizeText(size), maxSide, maxVolume);
    }
}

Size parseSize(std::string_view text)
{
    const auto sides = split(text, "xX");
    Size size(0);
    for (int axis = 0; axis < 3; ++axis) {
        const auto side = sides.size() == 3 ? toInteger(sides[axis]) : std::nullopt;
        if (!side) {
            throw Error(ErrorCode::BadSize, trimmed(text));
        }
        if (*side < 1 || *side > maxSide) {
            throw Error(ErrorCode::SizePastLimits, trimmed(text), maxSide, maxVolume);
        }
        size[axis] = static_cast<int>(*side);
    }
    checkSize(size);
    return size;
}

std::string sizeText(Size size)
{
    return std::to_string(size.x) + 'x' + std::to_string(size.y) + 'x' + std::to_string(size.z);
}

std::string cellText(Cell cell)
{
    return std::to_string(cell.x) + ',' + std::to_string(cell.y) + ',' + std::to_string(cell.z);
}

} // namespace loam
