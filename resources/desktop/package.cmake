# The Debian package that ./dev package makes.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME loam)
set(CPACK_PACKAGE_CONTACT "Loam developers <nobody@loam.invalid>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "world editor for Minecraft rd-20090515 and Classic")
set(CPACK_PACKAGE_DESCRIPTION
"Loam paints and sculpts terrain, tunes its generation by eye, simulates the
world and playtests it. It reads and writes the level files of 2009 and of the
Classic games that followed, and comes with a command line and a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY >=)
# These are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, libglm-dev")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_BINARY_DIR}/triggers)
file(CONFIGURE OUTPUT triggers CONTENT "activate-noawait ldconfig\n")
file(CONFIGURE OUTPUT changelog CONTENT "loam (${PROJECT_VERSION}) unstable; urgency=medium

  * See NEWS.gz.

 -- ${CPACK_PACKAGE_CONTACT}  Sat, 02 Jan 2027 00:00:00 +0000
")
if(CMAKE_INSTALL_PREFIX STREQUAL /usr)
    install_gzipped(${CMAKE_CURRENT_BINARY_DIR}/changelog changelog share/doc/loam)
    install(FILES lintian-overrides DESTINATION share/lintian/overrides RENAME loam)
endif()
include(CPack)
