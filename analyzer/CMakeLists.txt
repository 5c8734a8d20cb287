add_library(settings INTERFACE)
target_include_directories(settings INTERFACE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR})
target_include_directories(settings SYSTEM INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_compile_options(settings INTERFACE -Wall -Wextra -Wno-missing-field-initializers)
target_link_libraries(settings INTERFACE grammars libraries)

foreach(schema catalog/bundle config/layer_cache)
  get_filename_component(name ${schema} NAME)
  add_custom_command(
    OUTPUT generated/${name}_generated.h
    COMMAND ${FLATC} --cpp --scoped-enums --gen-object-api -o generated ${CMAKE_CURRENT_SOURCE_DIR}/${schema}.fbs
    DEPENDS ${schema}.fbs)
endforeach()

# What it takes to compile rules, which the build does before it can make the rest.
file(GLOB foundation_sources CONFIGURE_DEPENDS base/*.cpp syntax/*.cpp model/*.cpp catalog/*.cpp)
list(FILTER foundation_sources EXCLUDE REGEX "_main\\.cpp$")
add_library(foundation STATIC ${foundation_sources} generated/bundle_generated.h generated/layer_cache_generated.h)
target_link_libraries(foundation PUBLIC settings)

add_executable(compile_rules catalog/compile_main.cpp)
target_link_libraries(compile_rules PRIVATE foundation)

file(GLOB_RECURSE rule_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/rules/*.yml)
add_custom_command(
  OUTPUT builtin.bundle
  COMMAND compile_rules ${PROJECT_SOURCE_DIR}/rules builtin.bundle
  DEPENDS compile_rules ${rule_files}
  COMMENT "Compiling rules/")

add_executable(compile_signs store/secrets/compile_main.cpp)
target_link_libraries(compile_signs PRIVATE foundation)
add_custom_command(
  OUTPUT generated/secret_signs_generated.h
  COMMAND compile_signs ${PROJECT_SOURCE_DIR}/rules/secrets.yml generated/secret_signs_generated.h
  DEPENDS compile_signs ${PROJECT_SOURCE_DIR}/rules/secrets.yml)
add_custom_target(generated_headers DEPENDS generated/secret_signs_generated.h)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.cpp ${PROJECT_SOURCE_DIR}/hooks/*.cpp)
list(REMOVE_ITEM core_sources ${foundation_sources})
list(FILTER core_sources EXCLUDE REGEX "(_main|/allocator)\\.cpp$")
add_library(core STATIC ${core_sources} builtin.bundle)
target_link_libraries(core PUBLIC foundation)
add_dependencies(core generated_headers)
set_source_files_properties(engine/builtin.cpp PROPERTIES
  COMPILE_DEFINITIONS "GUARD_VERSION=\"${PROJECT_VERSION}\";GUARD_BUNDLE=\"${CMAKE_CURRENT_BINARY_DIR}/builtin.bundle\""
  OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/builtin.bundle)
file(GLOB schemas CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/schemas/*.json)
set_source_files_properties(cli/schema.cpp PROPERTIES
  COMPILE_DEFINITIONS "GUARD_SCHEMAS=\"${PROJECT_SOURCE_DIR}/docs/schemas\""
  OBJECT_DEPENDS "${schemas}")
set_source_files_properties(policy/rebuildable.cpp PROPERTIES
  COMPILE_DEFINITIONS "GUARD_BUILD_OUTPUTS=\"${PROJECT_SOURCE_DIR}/rules/build-outputs.yml\""
  OBJECT_DEPENDS ${PROJECT_SOURCE_DIR}/rules/build-outputs.yml)
set_source_files_properties(judge/question.cpp PROPERTIES
  COMPILE_DEFINITIONS "GUARD_JUDGE_KNOWLEDGE=\"${PROJECT_SOURCE_DIR}/rules/judge.yml\""
  OBJECT_DEPENDS ${PROJECT_SOURCE_DIR}/rules/judge.yml)
file(GLOB plugin_sources ${PROJECT_SOURCE_DIR}/hooks/plugins/*.js)
set_source_files_properties(${PROJECT_SOURCE_DIR}/hooks/install/plugins.cpp PROPERTIES
  COMPILE_DEFINITIONS "GUARD_PLUGINS=\"${PROJECT_SOURCE_DIR}/hooks/plugins\"" OBJECT_DEPENDS "${plugin_sources}")

add_executable(guard cli/guard_main.cpp cli/allocator.cpp)
target_link_libraries(guard PRIVATE core)
set_target_properties(guard PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(GUARD_CAN_LINK_STATICALLY AND NOT GUARD_SANITIZE)
  target_link_options(guard PRIVATE -static LINKER:--gc-sections LINKER:-Map=${CMAKE_CURRENT_BINARY_DIR}/guard.map)
  # yaml-cpp includes <iostream>, which sets up std::cout and a locale at every start. Nothing here uses those streams.
  target_link_options(guard PRIVATE LINKER:--wrap=_ZNSt8ios_base4InitC1Ev)
  # The first exception would sort all unwind tables, which takes as long as ten hook calls. The linker can do that.
  target_link_options(guard PRIVATE LINKER:--eh-frame-hdr
                      LINKER:--wrap=__register_frame_info,--wrap=__deregister_frame_info)
  if(GUARD_CAN_ORDER_SECTIONS)
    target_link_options(guard PRIVATE LINKER:-z,noseparate-code LINKER:-T,${CMAKE_CURRENT_SOURCE_DIR}/hot_sections.ld)
    set_property(TARGET guard PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/hot_sections.ld)
  endif()
endif()
