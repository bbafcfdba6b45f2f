# Joins the page, its script and Emscripten's into DESTINATION, beside the gzipped module.
file(READ ${GLUE} glue)
file(READ ${CMAKE_CURRENT_LIST_DIR}/page.js script)
file(MAKE_DIRECTORY ${DESTINATION})
cmake_path(REPLACE_EXTENSION GLUE wasm OUTPUT_VARIABLE module)
execute_process(COMMAND gzip -9nc ${module} OUTPUT_FILE ${DESTINATION}/player.wasm.gz COMMAND_ERROR_IS_FATAL ANY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/page.html ${DESTINATION}/player.html @ONLY)
