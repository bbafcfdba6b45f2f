add_subdirectory(render)

find_package(PkgConfig REQUIRED)
pkg_check_modules(xkb REQUIRED IMPORTED_TARGET xkbcommon-x11)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/widgets/render/")
add_library(loam-widgets STATIC ${sources})
set_target_properties(loam-widgets PROPERTIES AUTOMOC ON)
target_compile_definitions(loam-widgets PUBLIC QT_DISABLE_DEPRECATED_BEFORE=0x060400)
target_link_libraries(loam-widgets PUBLIC loam-render loam-textures Qt6::OpenGLWidgets PRIVATE Qt6::Svg PkgConfig::xkb)

file(GLOB art CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/textures/loam.png)
qt_add_resources(loam-widgets art PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${art})

target_precompile_headers(loam-widgets PUBLIC
    ${LOAM_COMMON_HEADERS} <QApplication> <QBoxLayout> <QComboBox> <QKeyEvent> <QLabel> <QOpenGLWidget> <QPainter>
    <QPushButton> <QSpinBox> <QFutureWatcher> <QTimer>
)
