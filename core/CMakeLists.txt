find_package(glm REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET libdeflate liblz4 libzip nettle spng sqlite3)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(loam-core SHARED ${sources})
add_library(Loam::core ALIAS loam-core)
set_target_properties(loam-core PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
    EXPORT_NAME core)

target_compile_features(loam-core PUBLIC cxx_std_20)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)
target_sources(loam-core PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES ${headers})
target_compile_options(loam-core PRIVATE -fno-semantic-interposition -fno-math-errno)
# Highway's one-lane fallback cannot shuffle bytes, so take the one that emulates a whole vector.
target_compile_definitions(loam-core PRIVATE HWY_BROKEN_EMU128=0)
target_link_libraries(loam-core PUBLIC glm::glm PRIVATE hwy::hwy nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::codecs)

if(LOAM_THREADS)
    find_package(TBB REQUIRED)
    set_source_files_properties(base/parallel.cpp PROPERTIES COMPILE_DEFINITIONS LOAM_THREADS)
    target_link_libraries(loam-core PRIVATE TBB::tbb)
endif()

target_precompile_headers(loam-core PRIVATE ${LOAM_COMMON_HEADERS})

if(PROJECT_IS_TOP_LEVEL)
    include(CMakePackageConfigHelpers)
    write_basic_package_version_file(LoamConfigVersion.cmake COMPATIBILITY SameMajorVersion)
    set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Loam)
    install(TARGETS loam-core EXPORT LoamTargets FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/loam)
    install(EXPORT LoamTargets NAMESPACE Loam:: DESTINATION ${package})
    install(FILES LoamConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/LoamConfigVersion.cmake DESTINATION ${package})
endif()
