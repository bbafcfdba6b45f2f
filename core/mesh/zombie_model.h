#pragma once

#include "core/base/geometry.h"

namespace loam {

/// The model is measured in these, with y pointing down from the neck. One unit is one pixel of the skin.
inline constexpr float zombieUnit = 7.0f / 120;
inline constexpr glm::ivec2 skinSize{64, 32};

/// One of the six boxes. Its rotation is a weighted sum of the pose's angles.
struct ZombiePart {
    Cell corner;
    Size size;
    Cell pivot;
    glm::ivec2 skinOrigin;
    float head;     ///< 1 if it follows the head's angles.
    float swing;    ///< Radians about x for each unit of the pose's swing.
    glm::vec2 flap; ///< Which of the pose's two flaps turns it about z.
};

inline constexpr std::array zombieParts{
    ZombiePart{{-4, -8, -4}, {8, 8, 8}, {0, 0, 0}, {0, 0}, 1, 0, {0, 0}},
    ZombiePart{{-4, 0, -2}, {8, 12, 4}, {0, 0, 0}, {16, 16}, 0, 0, {0, 0}},
    ZombiePart{{-3, -2, -2}, {4, 12, 4}, {-5, 2, 0}, {40, 16}, 0, -2, {1, 0}},
    ZombiePart{{-1, -2, -2}, {4, 12, 4}, {5, 2, 0}, {40, 16}, 0, 2, {0, 1}},
    ZombiePart{{-2, 0, -2}, {4, 12, 4}, {-2, 12, 0}, {0, 16}, 0, 1.4f, {0, 0}},
    ZombiePart{{-2, 0, -2}, {4, 12, 4}, {2, 12, 0}, {0, 16}, 0, -1.4f, {0, 0}},
};

struct ZombiePose {
    glm::vec2 head; ///< Radians about x and y.
    glm::vec2 flap; ///< Each arm's radians about z.
    float swing;    ///< From -1 to 1.
    float neck;     ///< Units above the feet.
};

ZombiePose zombiePose(double seconds, float phase);

} // namespace loam
