# The textures, built into every program that draws, whether or not it has Qt.
set(definitions "")
foreach(name IN ITEMS terrain zombie)
    set(file ${CMAKE_CURRENT_SOURCE_DIR}/textures/${name}.png)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} digits HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${digits})
    string(APPEND definitions "constexpr std::uint8_t ${name}Png[]{${bytes}};\n")
endforeach()
file(CONFIGURE OUTPUT generated/textures.inc CONTENT "@definitions@" @ONLY)

add_library(loam-textures STATIC textures.cpp)
target_include_directories(loam-textures PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(loam-textures PUBLIC Loam::core)
