find_package(OpenGL REQUIRED COMPONENTS OpenGL)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(loam-render STATIC ${sources})
target_link_libraries(loam-render PUBLIC Loam::core PRIVATE loam-shaders OpenGL::OpenGL)
