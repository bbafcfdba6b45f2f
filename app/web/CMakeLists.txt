if(NOT EMSCRIPTEN)
    # The player is this same tree, built again by Emscripten. Without it, all else still builds.
    find_program(EMCMAKE emcmake)
    string(COMPARE EQUAL "${EMCMAKE}" EMCMAKE-NOTFOUND is_missing)
    include(ExternalProject)
    ExternalProject_Add(loam-player
        SOURCE_DIR ${PROJECT_SOURCE_DIR}
        BINARY_DIR ${PROJECT_BINARY_DIR}/web
        CONFIGURE_COMMAND emcmake ${CMAKE_COMMAND} -S <SOURCE_DIR> -B <BINARY_DIR> -G ${CMAKE_GENERATOR}
            -DLOAM_WERROR=${LOAM_WERROR} -DLOAM_SHARE=${LOAM_SHARE}
        # A Node.js that is not Debian's does not look where Debian keeps Emscripten's modules.
        BUILD_COMMAND ${CMAKE_COMMAND} -E env --modify NODE_PATH=path_list_append:/usr/share/nodejs
            ${CMAKE_COMMAND} --build <BINARY_DIR>
        BUILD_ALWAYS ON
        INSTALL_COMMAND ""
        USES_TERMINAL_BUILD ON
        EXCLUDE_FROM_ALL ${is_missing}
    )
    install(FILES ${LOAM_SHARE}/player.html ${LOAM_SHARE}/player.wasm.gz DESTINATION share/loam OPTIONAL)
    return()
endif()

# The parts of the core that play needs. They use no library but GLM's and Highway's headers.
set(core
    base/* tiles/* world/* terrain/random sim/body sim/particles sim/physics sim/pick_filter sim/player sim/simulation
    sim/tile_ticks sim/timer sim/walked_path sim/zombie terrain/recipe terrain/parameters mesh/blend_order mesh/camera mesh/coarsen mesh/mesher mesh/rebuild
    mesh/sight mesh/zombie_model edit/attachments edit/environment edit/portals edit/document edit/history edit/hotbar edit/playtest edit/scene edit/timeline formats/classic_world_tree
    formats/block_definitions formats/classic_world_blocks formats/table_builder formats/tile_records
    formats/content formats/cpe_metadata formats/java_text formats/loam_metadata formats/nbt formats/origin formats/parts
)
list(TRANSFORM core REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/core/\\1.cpp")
file(GLOB sources CONFIGURE_DEPENDS ${core} ${PROJECT_SOURCE_DIR}/widgets/render/*.cpp *.cpp)
list(REMOVE_ITEM sources ${PROJECT_SOURCE_DIR}/core/base/block_codec.cpp)

add_executable(player ${sources})
target_link_libraries(player PRIVATE loam-shaders embind)
target_include_directories(player PRIVATE ${PROJECT_SOURCE_DIR})
target_precompile_headers(player PRIVATE standard_library.h ${LOAM_COMMON_HEADERS})
# Those headers are the host's, so they are searched last.
target_compile_options(player PRIVATE -idirafter/usr/include -msimd128 -O2)
target_link_options(player PRIVATE
    -O2 -sMODULARIZE -sEXPORT_NAME=loadLoam -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH --no-entry
)

add_custom_command(OUTPUT ${LOAM_SHARE}/player.html
    COMMAND ${CMAKE_COMMAND} -DGLUE=$<TARGET_FILE:player> -DDESTINATION=${LOAM_SHARE} -P ${CMAKE_CURRENT_SOURCE_DIR}/assemble.cmake
    DEPENDS player page.html page.js assemble.cmake
)
add_custom_target(page ALL DEPENDS ${LOAM_SHARE}/player.html)
