# What `cmake --install` installs, and the tarball and .deb that `cpack` makes of it.

include(GNUInstallDirs)

# After `sudo cmake --install`, what it wrote in the build folder is root's, and cannot be overwritten.
install(CODE "file(REMOVE \"${PROJECT_BINARY_DIR}/install_manifest.txt\")")

install(TARGETS guard)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN *.py EXCLUDE)

# The binary writes these itself, so they cannot fall behind its commands.
function(install_generated kind path)
  set(file ${PROJECT_BINARY_DIR}/guard.${kind})
  install(CODE "file(REMOVE \"${file}\")
                execute_process(COMMAND \"$<TARGET_FILE:guard>\" completions ${kind} OUTPUT_FILE \"${file}\"
                                COMMAND_ERROR_IS_FATAL ANY)")
  cmake_path(GET path PARENT_PATH folder)
  cmake_path(GET path FILENAME name)
  install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder} RENAME ${name})
endfunction()
install_generated(bash bash-completion/completions/guard)
install_generated(zsh zsh/site-functions/_guard)
install_generated(zsh zsh/vendor-completions/_guard) # Debian's zsh looks only here under /usr
install_generated(fish fish/vendor_completions.d/guard.fish)
install_generated(man man/man1/guard.1)

function(install_licence name file)
  if(NOT EXISTS ${file})
    install(CODE "message(WARNING \"${file} is missing; add the licence of ${name} before you distribute this.\")")
    return()
  endif()
  file(REAL_PATH ${file} file)
  install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses RENAME ${name})
endfunction()

set(grammar_packages ${PROJECT_BINARY_DIR}/grammars/node_modules)
foreach(name tree-sitter tree-sitter-bash tree-sitter-javascript tree-sitter-python)
  install_licence(${name} ${grammar_packages}/${name}/LICENSE)
endforeach()
install_licence(icu ${grammar_packages}/tree-sitter/vendor/tree-sitter/lib/src/unicode/LICENSE)

# Debian and Ubuntu keep each library's licence with its package, and the long texts that those cite in one folder.
foreach(name re2 yaml-cpp json-c md flatbuffers utfcpp tomlplusplus c6)
  install_licence(lib${name} /usr/share/doc/lib${name}-dev/copyright)
endforeach()
install_licence(libstdc++-and-libgcc /usr/share/doc/libstdc++6/copyright)
if(re2_STATIC_LDFLAGS MATCHES absl)
  install_licence(libabsl /usr/share/doc/libabsl-dev/copyright)
endif()
foreach(name Apache-2.0 GPL-3 LGPL-2.1)
  install_licence(${name} /usr/share/common-licenses/${name})
endforeach()

set(CPACK_GENERATOR TGZ)
find_program(DPKG dpkg)
if(DPKG)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "the guard authors")
set(CPACK_PACKAGE_DESCRIPTION "A hook that parses each shell command before it runs, and a scanner for scripts.")
set(CPACK_PACKAGE_FILE_NAME guard-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS git)
if(NOT GUARD_CAN_LINK_STATICALLY)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
