# Built on its own, with Clang and -DLOAM_FUZZ=ON: see docs/contributing.md.
foreach(target IN ITEMS cw classic lvl schematic schem vox fcm mclevel rd steps recipe blocks server database)
    add_executable(fuzz-${target} fuzz.cpp)
    target_compile_definitions(fuzz-${target} PRIVATE LOAM_FUZZ_TARGET="${target}")
    target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzz-${target} PRIVATE Loam::core)
endforeach()
