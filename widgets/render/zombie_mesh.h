#pragma once

#include "widgets/render/frame.h"
#include "widgets/render/gl.h"

namespace loam {

/// The zombie's model, which zombie.vert poses once for each instance.
class ZombieMesh {
public:
    explicit ZombieMesh(gl::QuadIndices& indices);

    void draw(std::span<const ZombieInstance> zombies) const;

private:
    gl::QuadMesh m_model;
    gl::Buffer m_instances;
};

} // namespace loam
