find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(loam-cli ${sources})
target_compile_definitions(loam-cli PRIVATE LOAM_VERSION="${PROJECT_VERSION}")
target_link_libraries(loam-cli PRIVATE loam-textures CLI11::CLI11 nlohmann_json::nlohmann_json)
install(TARGETS loam-cli)
