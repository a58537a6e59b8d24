find_package(CLI11 REQUIRED)

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(limno ${cli_sources})
limno_compile_by_folder(limno)
target_include_directories(limno PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(limno PRIVATE limno_core CLI11::CLI11)
target_precompile_headers(limno PRIVATE ${limno_common_headers} <nlohmann/json.hpp>)
add_custom_command(OUTPUT limno.1 COMMAND limno reference man > limno.1 DEPENDS limno)
add_custom_target(programs ALL DEPENDS limno limno.1)

if(LIMNO_GUI)
  add_executable(limno-gui gui/main.cpp)
  target_link_libraries(limno-gui PRIVATE limno_widgets)
  add_dependencies(limno-gui limno) # it measures in `limno` child processes
  add_dependencies(programs limno-gui)
endif()
