#include "widgets/render/gl.h"

#include <glm/gtc/type_ptr.hpp>

#include <array>
#include <bit>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace loam::gl {
namespace {

constexpr int indicesPerQuad = 6;

/// OpenGL takes an offset into a buffer as a pointer.
const void* offsetPointer(std::size_t offset)
{
    return reinterpret_cast<const void*>(offset); // NOLINT(performance-no-int-to-ptr)
}

void attachShader(GLuint program, GLenum stage, std::initializer_list<const char*> pieces)
{
    std::vector<const char*> text{shaderPreamble};
    text.insert(text.end(), pieces);
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, static_cast<GLsizei>(text.size()), text.data(), nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == GL_FALSE) {
        throw std::runtime_error(log.data());
    }
}

} // namespace

bool isSoftware()
{
    // With the bracket that Mesa adds: a browser may give the bare name, but cannot wait for a slice.
    return std::string_view(reinterpret_cast<const char*>(glGetString(GL_RENDERER)))
        .starts_with("llvmpipe (");
}

Program::Program(std::initializer_list<const char*> vertex, std::initializer_list<const char*> fragment)
    : m_name(glCreateProgram())
{
    attachShader(m_name, GL_VERTEX_SHADER, vertex);
    attachShader(m_name, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(m_name);
    GLint linked = GL_FALSE;
    glGetProgramiv(m_name, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(m_name, log.size(), nullptr, log.data());
        throw std::runtime_error(log.data());
    }
}

void Program::set(const char* uniform, int value) const
{
    glUniform1i(glGetUniformLocation(m_name, uniform), value);
}

void Program::set(const char* uniform, float value) const
{
    glUniform1f(glGetUniformLocation(m_name, uniform), value);
}

void Program::set(const char* uniform, glm::vec3 value) const
{
    glUniform3fv(glGetUniformLocation(m_name, uniform), 1, glm::value_ptr(value));
}

void Program::set(const char* uniform, glm::vec4 value) const
{
    glUniform4fv(glGetUniformLocation(m_name, uniform), 1, glm::value_ptr(value));
}

void Program::set(const char* uniform, const glm::mat4& value) const
{
    glUniformMatrix4fv(glGetUniformLocation(m_name, uniform), 1, GL_FALSE, glm::value_ptr(value));
}

void attach(const Buffer& buffer, const Layout& layout)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    for (GLuint location = layout.firstLocation; const Attribute& attribute : layout.attributes) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, attribute.count, attribute.type,
                              attribute.normalised ? GL_TRUE : GL_FALSE, static_cast<GLsizei>(layout.stride),
                              offsetPointer(attribute.offset));
        glVertexAttribDivisor(location++, layout.perInstance ? 1 : 0);
    }
}

void QuadIndices::attach(std::size_t quadCount)
{
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_buffer.name());
    if (quadCount <= m_capacity) {
        return;
    }
    m_capacity = std::bit_ceil(quadCount);
    std::vector<GLuint> indices;
    indices.reserve(m_capacity * indicesPerQuad);
    for (GLuint first = 0; first < m_capacity * 4; first += 4) {
        indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()),
                 indices.data(), GL_STATIC_DRAW);
}

void QuadMesh::draw(int firstQuad, int quadCount) const
{
    if (quadCount > 0) {
        bind();
        glDrawElements(GL_TRIANGLES, quadCount * indicesPerQuad, GL_UNSIGNED_INT,
                       offsetPointer(sizeof(GLuint) * firstQuad * indicesPerQuad));
    }
}

void QuadMesh::drawInstances(int instanceCount) const
{
    bind();
    glDrawElementsInstanced(GL_TRIANGLES, m_quadCount * indicesPerQuad, GL_UNSIGNED_INT, nullptr,
                            instanceCount);
}

} // namespace loam::gl
