find_package(Qt6 6.4 REQUIRED COMPONENTS DBus LinguistTools)

# A library, so that the tests and the benchmark drive the real window.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(loam-editor STATIC ${sources})
set_target_properties(loam-editor PROPERTIES AUTOMOC ON)
target_compile_definitions(loam-editor PRIVATE LOAM_VERSION="${PROJECT_VERSION}")
target_link_libraries(loam-editor PUBLIC loam-widgets PRIVATE Qt6::DBus)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
set(folders app/editor/*.cpp app/editor/*.h core/*.cpp core/*.h widgets/*.cpp widgets/*.h)
list(TRANSFORM folders PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB_RECURSE translatable CONFIGURE_DEPENDS ${folders})
qt_add_translations(loam-editor
    TS_FILES ${catalogues}
    SOURCES ${translatable}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    LUPDATE_OPTIONS -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=LOAM_TEXT
    LRELEASE_OPTIONS -silent
)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/pictures/*)
qt_add_resources(loam-editor manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(loam main.cpp)
target_link_libraries(loam PRIVATE loam-editor)
install(TARGETS loam)
