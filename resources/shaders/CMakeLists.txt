# Each shader becomes a string constant: blocks.vert is shaders::blocksVert.
file(GLOB shaders CONFIGURE_DEPENDS *.frag *.glsl *.vert)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(constants "")
foreach(shader IN LISTS shaders)
    file(READ ${shader} text)
    string(REGEX MATCH "([a-z]+)\\.([a-z])([a-z]+)$" name ${shader})
    string(TOUPPER ${CMAKE_MATCH_2} initial)
    string(APPEND constants "inline constexpr auto ${CMAKE_MATCH_1}${initial}${CMAKE_MATCH_3} = R\"(${text})\";\n")
endforeach()
file(CONFIGURE OUTPUT generated/shaders.inc CONTENT "namespace loam::shaders {\n@constants@}\n" @ONLY)

add_library(loam-shaders INTERFACE)
target_include_directories(loam-shaders INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/generated)
