find_package(GTest QUIET)
require("${GTest_FOUND}" libgtest-dev)
# The system's Python comes first, since no other sees the system's python3-jsonschema.
find_program(Python3_EXECUTABLE python3 HINTS /usr/bin)
find_package(Python3 QUIET COMPONENTS Interpreter)
require("${Python3_FOUND}" python3)
fetch_npm_packages("the tests' tools")

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${unit_sources})
target_link_libraries(unit_tests PRIVATE core GTest::gtest_main)
# Optimizing GoogleTest's macros would take longer than running them.
target_compile_options(unit_tests PRIVATE -O0)
add_test(NAME unit COMMAND unit_tests --gtest_brief=1 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

add_test(NAME corpus COMMAND guard corpus WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(corpus PROPERTIES ENVIRONMENT "HOME=${CMAKE_CURRENT_BINARY_DIR}/home;XDG_CONFIG_HOME=")

file(GLOB end_to_end_tests CONFIGURE_DEPENDS e2e/test_*.py)
foreach(file ${end_to_end_tests})
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/e2e)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "GUARD_BUILD=${PROJECT_BINARY_DIR}")
endforeach()

file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.cpp)
add_library(fuzz_entry OBJECT fuzz/entry.cpp)
target_link_libraries(fuzz_entry PUBLIC core)
foreach(file ${fuzzers})
  get_filename_component(name ${file} NAME_WE)
  string(REPLACE _fuzzer "" subject ${name})
  add_executable(${name} ${file})
  target_link_libraries(${name} PRIVATE fuzz_entry)
  if(GUARD_FUZZ)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  endif()
  add_test(NAME ${name} COMMAND ${name} ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/inputs/${subject}
           $<$<BOOL:${GUARD_FUZZ}>:-runs=0> COMMAND_EXPAND_LISTS)
endforeach()

# Not part of ctest: it downloads the agents, which take about 2 GB.
add_custom_target(real_agents COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/agents/run.sh ${PROJECT_BINARY_DIR}
                  DEPENDS guard USES_TERMINAL)
