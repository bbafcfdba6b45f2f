#pragma once

// The only place that says where OpenGL comes from. The renderer keeps to what 3.3 core and WebGL 2 share.
#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#endif

#include <glm/mat4x4.hpp>

#include <initializer_list>
#include <span>
#include <utility>

/// Owners of OpenGL objects. Their context must be current when they are made, used and destroyed.
namespace loam::gl {

#ifdef __EMSCRIPTEN__
inline constexpr const char* shaderPreamble =
    "#version 300 es\nprecision highp float;\nprecision highp int;\n";
#else
inline constexpr const char* shaderPreamble = "#version 330 core\n";
#endif

/// Whether the current context is Mesa's software rasteriser.
bool isSoftware();

template <auto Generate, auto Delete>
class Object {
public:
    Object() { Generate(1, &m_name); }
    Object(Object&& other) noexcept : m_name(std::exchange(other.m_name, 0)) {}
    Object& operator=(Object&& other) noexcept
    {
        std::swap(m_name, other.m_name);
        return *this;
    }

    ~Object() { Delete(1, &m_name); }

    GLuint name() const { return m_name; }

private:
    GLuint m_name = 0;
};

using Texture = Object<glGenTextures, glDeleteTextures>;
using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;

class Program {
public:
    /// Each stage is the joined text of its pieces. Throws std::runtime_error with the driver's log.
    Program(std::initializer_list<const char*> vertex, std::initializer_list<const char*> fragment);
    ~Program() { glDeleteProgram(m_name); }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void use() const { glUseProgram(m_name); }
    /// The program must be in use.
    void set(const char* uniform, int value) const;
    void set(const char* uniform, float value) const;
    void set(const char* uniform, glm::vec3 value) const;
    void set(const char* uniform, glm::vec4 value) const;
    void set(const char* uniform, const glm::mat4& value) const;

private:
    GLuint m_name;
};

struct Attribute {
    int count;
    GLenum type;
    std::size_t offset;
    bool normalised = false;
};

struct Layout {
    std::size_t stride;
    std::initializer_list<Attribute> attributes;
    int firstLocation = 0;
    bool perInstance = false;
};

/// Ties `buffer` to the vertex array that is bound.
void attach(const Buffer& buffer, const Layout& layout);

template <typename Item>
void upload(const Buffer& buffer, std::span<const Item> items)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), GL_STATIC_DRAW);
}

/// The indices that make two triangles of every four vertices. All meshes share them.
class QuadIndices {
public:
    /// Ties them to the vertex array that is bound, with enough for `quadCount`.
    void attach(std::size_t quadCount);

private:
    Buffer m_buffer;
    std::size_t m_capacity = 0;
};

/// Quads of four vertices, counter-clockwise from the front.
class QuadMesh {
public:
    template <typename Vertex>
    QuadMesh(std::span<const Vertex> vertices, const Layout& layout, QuadIndices& indices)
        : m_quadCount(static_cast<int>(vertices.size() / 4))
    {
        bind();
        upload(m_vertices, vertices);
        attach(m_vertices, layout);
        indices.attach(m_quadCount);
    }

    void bind() const { glBindVertexArray(m_array.name()); }
    int quadCount() const { return m_quadCount; }
    void draw() const { draw(0, m_quadCount); }
    void draw(int firstQuad, int quadCount) const;
    void drawInstances(int instanceCount) const;

private:
    VertexArray m_array;
    Buffer m_vertices;
    int m_quadCount;
};

} // namespace loam::gl
