# Fetches the pinned packages into the build folder, and compiles the runtime and the three grammars.

set(packages ${CMAKE_CURRENT_BINARY_DIR}/node_modules)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS bash/parser.tar.xz)
fetch_npm_packages("tree-sitter and its grammars")

set(bash ${CMAKE_CURRENT_BINARY_DIR}/bash)
file(SHA256 ${CMAKE_CURRENT_SOURCE_DIR}/bash/parser.tar.xz parser_hash)
if(NOT EXISTS ${bash}/.${parser_hash})
  file(REMOVE_RECURSE ${bash})
  file(ARCHIVE_EXTRACT INPUT ${CMAKE_CURRENT_SOURCE_DIR}/bash/parser.tar.xz DESTINATION ${bash})
  file(TOUCH ${bash}/parser.c ${bash}/.${parser_hash})
endif()

set(runtime ${packages}/tree-sitter/vendor/tree-sitter/lib)

function(patch_runtime name before after)
  file(READ ${runtime}/src/${name} text)
  string(FIND "${text}" "${after}" patched_at)
  string(FIND "${text}" "${before}" found_at)
  if(patched_at EQUAL -1 AND found_at EQUAL -1)
    message(FATAL_ERROR "The runtime's ${name} no longer has `${before}`; see grammars/README.md.")
  elseif(patched_at EQUAL -1)
    string(REPLACE "${before}" "${after}" text "${text}")
    file(WRITE ${runtime}/src/${name} "${text}")
  endif()
endfunction()

patch_runtime(language.c "ts_language_lookup(" "cached_lookup(")
patch_runtime(parser.c "bool did_reduce = false"
              "reduce_in_place(self, lookahead, &state, &table_entry); bool did_reduce = false")

add_library(grammars STATIC runtime/runtime.c)
target_include_directories(grammars SYSTEM PUBLIC ${runtime}/include runtime PRIVATE ${runtime}/src)
target_compile_definitions(grammars PRIVATE _DEFAULT_SOURCE)
# The runtime spends its time in small functions that only -O3 inlines.
target_compile_options(grammars PRIVATE $<$<CONFIG:Release>:-O3>)

# A library each, since their files and tables have the same names, and analyzer/hot_sections.ld must tell them apart.
add_library(bash_grammar STATIC ${bash}/parser.c bash/scanner.c)
target_include_directories(bash_grammar SYSTEM PRIVATE ${bash})
target_link_libraries(bash_grammar PRIVATE grammars)
target_link_libraries(grammars INTERFACE bash_grammar)
foreach(language python javascript)
  set(sources ${packages}/tree-sitter-${language}/src)
  add_library(${language}_grammar STATIC ${sources}/parser.c ${sources}/scanner.c)
  target_link_libraries(grammars INTERFACE ${language}_grammar)
endforeach()
