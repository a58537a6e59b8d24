if(LIMNO_OTHER_STANDARD_LIBRARY)
  set(LIMNO_GOOGLETEST_SOURCE /usr/src/googletest CACHE PATH "GoogleTest's source, to build it alike")
  add_subdirectory(${LIMNO_GOOGLETEST_SOURCE} googletest EXCLUDE_FROM_ALL SYSTEM)
else()
  find_package(GTest REQUIRED CONFIG)
endif()
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBARCHIVE REQUIRED IMPORTED_TARGET libarchive)
include(GoogleTest)

# Tests spend their time in the code under test, and compile twice as fast unoptimized.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(limno_test_support STATIC ${support_sources})
limno_compile_by_folder(limno_test_support)
target_include_directories(limno_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(limno_test_support PUBLIC limno_core GTest::gmock PRIVATE PkgConfig::LIBARCHIVE ZLIB::ZLIB)
target_precompile_headers(limno_test_support PUBLIC ${limno_common_headers} <gmock/gmock.h>)

set_source_files_properties(support/runs.cpp PROPERTIES COMPILE_DEFINITIONS LIMNO_PROJECT="${PROJECT_SOURCE_DIR}")

# Only the fuzz preset links it; this keeps it compiling, and within reach of the linter.
add_library(limno_fuzzer_check OBJECT fuzz/fuzzer.cpp)
target_compile_definitions(limno_fuzzer_check PRIVATE LIMNO_FUZZ_TARGET=fuzzLogs)
target_link_libraries(limno_fuzzer_check PRIVATE limno_test_support)

file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS *.cpp)
list(FILTER core_tests EXCLUDE REGEX "/tests/(support|widgets|fuzz|bench|bench/engine|bench/trust|drivers/real)/[^/]*$")
add_executable(limno-tests ${core_tests})
limno_compile_by_folder(limno-tests)
target_link_libraries(limno-tests PRIVATE limno_test_support GTest::gtest_main)
set_source_files_properties(search/ingest/property_test.cpp PROPERTIES
                            COMPILE_DEFINITIONS LIMNO_FUZZ_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/fuzz/inputs")
add_dependencies(limno-tests limno)
gtest_discover_tests(limno-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

if(NOT LIMNO_SANITIZE) # which would take minutes, and the other tests run the same code
  add_test(NAME Install.WorksFromAnyPrefix
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/check.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_test(NAME Endurance.KillsLoseNothing
           COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/endurance/kills.py $<TARGET_FILE:limno> --kills 12)
endif()

add_test(NAME Manual.HasNoBrokenLink COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/manual/check_links.py)
file(GLOB tutorials CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/tutorials/*.md)
foreach(page IN LISTS tutorials)
  cmake_path(GET page STEM name)
  add_test(NAME Tutorial.${name}
           COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/manual/follow.py $<TARGET_FILE_DIR:limno> ${page})
  file(STRINGS ${page} installs REGEX "^limno engines install")
  if(installs)
    set_tests_properties(Tutorial.${name} PROPERTIES LABELS engines)
  endif()
endforeach()

# These need the engines installed, so only `./dev test --engines` runs them.
file(GLOB engine_tests CONFIGURE_DEPENDS drivers/real/*.cpp)
add_executable(limno-engine-tests ${engine_tests})
limno_compile_by_folder(limno-engine-tests)
target_link_libraries(limno-engine-tests PRIVATE limno_test_support GTest::gtest_main)
add_dependencies(limno-engine-tests limno)
# The JVMs live too briefly to gain from their second compiler, which would take two fifths of these tests' time.
gtest_discover_tests(limno-engine-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     PROPERTIES LABELS engines TIMEOUT 1200 ENVIRONMENT JAVA_TOOL_OPTIONS=-XX:TieredStopAtLevel=1)

find_package(pugixml REQUIRED)
file(GLOB engine_bench CONFIGURE_DEPENDS bench/engine/*.cpp)
add_executable(limno-engine-bench ${engine_bench})
limno_compile_by_folder(limno-engine-bench)
# It times the core in its own process, where the linker could pick an unoptimized copy of a template.
target_compile_options(limno-engine-bench PRIVATE -O3)
target_link_libraries(limno-engine-bench PRIVATE limno_core pugixml::pugixml)
add_dependencies(limno-engine-bench limno)

add_executable(limno-clients-bench bench/trust/clients.cpp)
target_compile_options(limno-clients-bench PRIVATE -O3)
target_link_libraries(limno-clients-bench PRIVATE limno_core)
add_dependencies(limno-clients-bench limno)

add_executable(limno-stream-bench bench/stream_bench.cpp)
target_compile_options(limno-stream-bench PRIVATE -O3)
target_link_libraries(limno-stream-bench PRIVATE limno_core)
add_dependencies(limno-stream-bench limno)

if(LIMNO_GUI)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
  file(GLOB window_tests CONFIGURE_DEPENDS widgets/*.cpp)
  add_executable(limno-window-tests ${window_tests})
  limno_compile_by_folder(limno-window-tests)
  target_link_libraries(limno-window-tests PRIVATE limno_test_support limno_widgets Qt6::Test)
  target_precompile_headers(limno-window-tests PRIVATE <QApplication> <QComboBox> <QLineEdit> <QPushButton> <QTableView> <QTest>)
  add_dependencies(limno-window-tests limno limno-gui)
  gtest_discover_tests(limno-window-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_FILTER -Real*)
  gtest_discover_tests(limno-window-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_FILTER Real*
    PROPERTIES LABELS engines)

  add_executable(limno-window-bench bench/window_bench.cpp)
  target_link_libraries(limno-window-bench PRIVATE limno_widgets Qt6::Test)
  add_dependencies(limno-window-bench limno)
endif()
