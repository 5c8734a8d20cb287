# Fetches the pinned packages into the build folder, and compiles the runtime and the three grammars.

set(packages ${CMAKE_CURRENT_BINARY_DIR}/node_modules)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS package-lock.json bash/parser.tar.xz)

file(SHA256 ${CMAKE_CURRENT_SOURCE_DIR}/package-lock.json lock_hash)
if(NOT EXISTS ${packages}/.${lock_hash})
  message(STATUS "Fetching tree-sitter and its grammars")
  file(COPY package.json package-lock.json DESTINATION ${CMAKE_CURRENT_BINARY_DIR})
  execute_process(COMMAND ${NPM} ci --ignore-scripts --legacy-peer-deps --no-audit --no-fund --prefer-offline
                  WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} OUTPUT_QUIET RESULT_VARIABLE npm_status)
  if(NOT npm_status EQUAL 0)
    message(FATAL_ERROR "npm could not fetch the packages in grammars/package-lock.json; see its message above.")
  endif()
  file(TOUCH ${packages}/.${lock_hash})
endif()

set(bash ${CMAKE_CURRENT_BINARY_DIR}/bash)
file(SHA256 ${CMAKE_CURRENT_SOURCE_DIR}/bash/parser.tar.xz parser_hash)
if(NOT EXISTS ${bash}/.${parser_hash})
  file(REMOVE_RECURSE ${bash})
  file(ARCHIVE_EXTRACT INPUT ${CMAKE_CURRENT_SOURCE_DIR}/bash/parser.tar.xz DESTINATION ${bash})
  file(TOUCH ${bash}/parser.c ${bash}/.${parser_hash})
endif()

set(runtime ${packages}/tree-sitter/vendor/tree-sitter/lib)
set(runtime_sources alloc get_changed_ranges language lexer node parser stack subtree tree tree_cursor wasm_store)
list(TRANSFORM runtime_sources PREPEND ${runtime}/src/)
list(TRANSFORM runtime_sources APPEND .c)

add_library(grammars STATIC
  ${runtime_sources} runtime/query_image.c
  ${bash}/parser.c bash/scanner.c
  ${packages}/tree-sitter-python/src/parser.c ${packages}/tree-sitter-python/src/scanner.c
  ${packages}/tree-sitter-javascript/src/parser.c ${packages}/tree-sitter-javascript/src/scanner.c)
target_include_directories(grammars SYSTEM PUBLIC ${runtime}/include runtime PRIVATE ${runtime}/src)
target_compile_definitions(grammars PRIVATE _DEFAULT_SOURCE)
set_source_files_properties(bash/scanner.c PROPERTIES INCLUDE_DIRECTORIES ${bash})
