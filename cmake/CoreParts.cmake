# The core is built from parts, each a folder of core/ and a target of its own.

# Fails unless the files include only from these folders. The linker could not tell, as it sees no constant and no
# inline function.
function(limno_check_includes files folders)
  list(JOIN folders "|" alternatives)
  foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^#include \".*/")
    list(FILTER includes EXCLUDE REGEX "^#include \"(${alternatives})/")
    if(includes)
      list(JOIN folders ", " allowed)
      message(SEND_ERROR "${file} has ${includes}, but its part may use only: ${allowed}")
    endif()
  endforeach()
endfunction()

# limno_part(FOLDER [USES folder…])
# A part may use the parts that it names, which must be declared before it, and all that those may use.
function(limno_part folder)
  cmake_parse_arguments(PARSE_ARGV 1 part "" "" USES)
  set(allowed ${folder})
  foreach(used IN LISTS part_USES)
    string(REPLACE / _ used_target limno_${used})
    get_target_property(indirect ${used_target} LIMNO_MAY_USE)
    list(APPEND allowed ${indirect})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  limno_check_includes("${files}" "${allowed}")
  list(REMOVE_ITEM files ${limno_unused_sources})

  string(REPLACE / _ target limno_${folder})
  add_library(${target} OBJECT ${files})
  limno_compile_by_folder(${target})
  set_target_properties(${target} PROPERTIES LIMNO_MAY_USE "${allowed}")
  target_link_libraries(${target} PRIVATE limno_libraries)
  target_sources(limno_core PRIVATE $<TARGET_OBJECTS:${target}>)

  if(folder STREQUAL base)
    target_precompile_headers(${target} PRIVATE ${limno_common_headers} <nlohmann/json.hpp>)
  else()
    target_precompile_headers(${target} REUSE_FROM limno_base)
  endif()
endfunction()

# limno_driver(NAME FUNCTION… [USES folder…]) registers the Driver that each function in drivers/NAME returns.
macro(limno_driver name)
  cmake_parse_arguments(driver "" "" USES ${ARGN})
  limno_part(drivers/${name} USES drivers/common ${driver_USES})
  foreach(function IN LISTS driver_UNPARSED_ARGUMENTS)
    string(APPEND registry_declarations "Driver ${function}();\n")
    string(APPEND registry_drivers "${function}(), ")
  endforeach()
endmacro()

# limno_suite(NAME) registers what the functions NAMESuite and NAMEViews in suites/NAME return.
macro(limno_suite name)
  limno_part(suites/${name} USES capabilities report)
  string(APPEND registry_declarations "Suite ${name}Suite();\nSuiteViews ${name}Views();\n")
  string(APPEND registry_suites "${name}Suite(), ")
  string(APPEND registry_views "${name}Views(), ")
endmacro()
