cmake_minimum_required(VERSION 3.25)
project(Loam VERSION 1.0.0 LANGUAGES CXX)

option(LOAM_PROGRAMS "Build the editor and loam-cli" ${PROJECT_IS_TOP_LEVEL})
option(LOAM_TESTS "Build their tests and the benchmark" ON)
option(LOAM_THREADS "Spread the core's work over all processor cores" ON)
option(LOAM_FUZZ "Build the libFuzzer targets; needs Clang" OFF)
set(LOAM_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")
option(LOAM_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${LOAM_WERROR})
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

include(GNUInstallDirs)
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
if(NOT CMAKE_INSTALL_PREFIX STREQUAL /usr)
    set(CMAKE_INSTALL_RPATH $ORIGIN/${bin_to_lib})
endif()

add_compile_options(
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
    -Wno-sign-conversion            # Indices are int.
    -Wno-missing-field-initializers # Designated initialisers leave the other fields at their defaults.
    -ffp-contract=off               # A fused multiply-add rounds differently from the game.
)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-maybe-uninitialized) # GCC 12 reports it falsely for nested aggregates.
endif()

# Parsing these takes longer than compiling most files.
set(LOAM_COMMON_HEADERS
    <algorithm> <chrono> <deque> <filesystem> <functional> <map> <memory> <mutex> <optional> <set> <span> <string>
    <unordered_map> <variant> <vector> <glm/glm.hpp> <glm/gtc/type_precision.hpp>
)

if(LOAM_SANITIZE)
    add_compile_options(-g1 -fsanitize=${LOAM_SANITIZE} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${LOAM_SANITIZE})
endif()

if(LOAM_FUZZ)
    add_compile_options(-g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
    add_subdirectory(tests/fuzz)
endif()

if(EMSCRIPTEN)
    add_subdirectory(resources/shaders)
    add_subdirectory(app/web)
    return()
endif()

add_subdirectory(core)

if(LOAM_PROGRAMS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS OpenGLWidgets Svg Test)
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS) # Qt 6.4's moc cannot parse <concepts>.
    set(LOAM_SHARE ${PROJECT_BINARY_DIR}/share/loam)
    add_subdirectory(resources)
    add_subdirectory(resources/shaders)
    add_subdirectory(widgets)
    add_subdirectory(app/web)
    add_subdirectory(app/cli)
    add_subdirectory(app/editor)
        add_subdirectory(resources/desktop)
    if(LOAM_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
