set(id org.loam_editor.Loam)
install(FILES ${id}.desktop DESTINATION share/applications)
install(FILES ${id}.metainfo.xml DESTINATION share/metainfo)
install(FILES ${id}.xml DESTINATION share/mime/packages)
install(FILES ../textures/loam.png DESTINATION share/icons/hicolor/256x256/apps RENAME ${id}.png)
install(FILES loam-48.png DESTINATION share/icons/hicolor/48x48/apps RENAME ${id}.png)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME loam-cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/loam/docs)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/loam)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/loam RENAME copyright)

function(install_gzipped source name destination)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    execute_process(COMMAND gzip -9nc ${source} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

install_gzipped(loam.1 loam.1 share/man/man1)
install_gzipped(loam-cli.1 loam-cli.1 share/man/man1)
install_gzipped(${PROJECT_SOURCE_DIR}/CHANGELOG.md NEWS share/doc/loam)

include(package.cmake)
