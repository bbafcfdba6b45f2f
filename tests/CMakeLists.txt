find_package(hwy REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)

# Qt defines these for each test, which would keep tests from sharing a precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

set(LOAM_SAMPLE_LEVELS ${PROJECT_SOURCE_DIR}/../shared/levels CACHE PATH
    "Real level files with a manifest.tsv. The tests that need them skip if it is missing.")


add_library(test-support STATIC support/fixtures.cpp support/test_server.cpp)
target_link_libraries(test-support PUBLIC Loam::core Qt6::Test hwy::hwy SQLite::SQLite3)
target_compile_definitions(test-support PUBLIC HWY_BROKEN_EMU128=0)
target_precompile_headers(test-support PRIVATE ${LOAM_COMMON_HEADERS} <QTest>)

add_library(window-support STATIC support/editor_fixture.cpp support/editor_fixture.h support/monkey.cpp)
set_target_properties(window-support PROPERTIES AUTOMOC ON)
target_link_libraries(window-support PUBLIC loam-editor test-support)
target_precompile_headers(window-support PRIVATE <QTest>)

# Mesa holds more locks at once than the deadlock detector has room for, and QProcess forks among threads.
set(sanitizer_options "TSAN_OPTIONS=detect_deadlocks=0:die_after_fork=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/thread_sanitizer.txt")

# Each *_test.cpp is a program. Those in app/ open real windows, one at a time.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set(environment LOAM_SAMPLE_LEVELS=${LOAM_SAMPLE_LEVELS} LOAM_PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
        LOAM_GENERATOR=${CMAKE_GENERATOR} ${sanitizer_options})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
    if(source MATCHES "^app/")
        set(support window-support)
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
    else()
        set(support test-support)
    endif()
    target_link_libraries(${name} PRIVATE ${support})
    target_precompile_headers(${name} REUSE_FROM ${support})
endforeach()

target_link_libraries(layout_test PRIVATE ZLIB::ZLIB)
target_link_libraries(server_test PRIVATE ${CMAKE_DL_LIBS})

add_library(browser-support STATIC support/browser.cpp)
target_link_libraries(browser-support PRIVATE Qt6::Gui)
target_link_libraries(page_test PRIVATE browser-support)
target_include_directories(page_test SYSTEM PRIVATE ${Qt6Gui_INCLUDE_DIRS})
target_include_directories(browser-support PRIVATE ${PROJECT_SOURCE_DIR})
set_tests_properties(page_test PROPERTIES RESOURCE_LOCK display)

# The example is built without sanitizers, so it could not link a core that has them.
if(LOAM_SANITIZE)
    set_tests_properties(install_test PROPERTIES DISABLED ON)
endif()

foreach(scale IN ITEMS 1.5 2)
    add_test(NAME picking_test_at_${scale} COMMAND picking_test)
    set_tests_properties(picking_test_at_${scale} PROPERTIES RESOURCE_LOCK display
        ENVIRONMENT "QT_SCALE_FACTOR=${scale};${sanitizer_options}")
endforeach()

file(GLOB bench CONFIGURE_DEPENDS bench/*.cpp)
add_executable(loam-bench ${bench})
target_link_libraries(loam-bench PRIVATE window-support ZLIB::ZLIB)
target_precompile_headers(loam-bench REUSE_FROM window-support)
