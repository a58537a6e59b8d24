find_package(PkgConfig REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(cereal REQUIRED)
find_package(CURL 7.85 REQUIRED)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(pugixml REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(ICU REQUIRED IMPORTED_TARGET icu-uc icu-i18n)
pkg_check_modules(LIBARCHIVE REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(LIBPQ REQUIRED IMPORTED_TARGET libpq)
pkg_check_modules(MARIADB REQUIRED IMPORTED_TARGET libmariadb)
pkg_check_modules(RDKAFKA REQUIRED IMPORTED_TARGET rdkafka)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)

include(${PROJECT_SOURCE_DIR}/cmake/EmbedResources.cmake)
file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/plans/*.toml
     ${PROJECT_SOURCE_DIR}/resources/engines/*.* ${PROJECT_SOURCE_DIR}/resources/engines/changes/*.sql
     ${PROJECT_SOURCE_DIR}/resources/engines/stream/*.*
     ${PROJECT_SOURCE_DIR}/resources/*.toml ${PROJECT_SOURCE_DIR}/resources/*.txt ${PROJECT_SOURCE_DIR}/resources/*.css
     ${PROJECT_SOURCE_DIR}/resources/*.md)
limno_embed_resources(${CMAKE_CURRENT_BINARY_DIR}/resource_rows.inc ${resources})
set_source_files_properties(base/resources.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
set_source_files_properties(base/machine.cpp PROPERTIES COMPILE_DEFINITIONS
  "LIMNO_VERSION=\"${PROJECT_VERSION}\";LIMNO_BUILD_TYPE=\"${CMAKE_BUILD_TYPE}\";LIMNO_SANITIZE=\"${LIMNO_SANITIZE}\"")

if(LIMNO_SANITIZE MATCHES thread)
  set(limno_unused_sources ${CMAKE_CURRENT_SOURCE_DIR}/base/parallel_tbb.cpp)
else()
  set(limno_unused_sources ${CMAKE_CURRENT_SOURCE_DIR}/base/parallel_threads.cpp)
  # This keeps it compiling, and within reach of the linter.
  add_library(limno_threads_check OBJECT base/parallel_threads.cpp)
  target_include_directories(limno_threads_check PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
endif()
if(LIMNO_OTHER_STANDARD_LIBRARY)
  # These two have the standard library's types in their interfaces, so their headers must do all the work.
  set(fmt fmt::fmt-header-only)
  set(toml "")
else()
  set(fmt fmt::fmt)
  set(toml tomlplusplus::tomlplusplus)
endif()
# These are all that the core can include and link. Qt is not among them, and has not even been looked for yet.
add_library(limno_libraries INTERFACE)
target_include_directories(limno_libraries INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(limno_libraries
  INTERFACE ${fmt} nlohmann_json::nlohmann_json Threads::Threads Boost::headers cereal::cereal CURL::libcurl OpenSSL::Crypto
            FastFloat::fast_float pugixml::pugixml SQLite::SQLite3 TBB::tbb ${toml} ZLIB::ZLIB
            PkgConfig::ICU PkgConfig::LIBARCHIVE PkgConfig::LIBPQ PkgConfig::MARIADB PkgConfig::RDKAFKA
            PkgConfig::UTF8PROC PkgConfig::XXHASH)

add_library(limno_core STATIC ${CMAKE_CURRENT_BINARY_DIR}/registry.cpp)
target_include_directories(limno_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(limno_core PUBLIC ${fmt} nlohmann_json::nlohmann_json Threads::Threads
                      Boost::headers cereal::cereal PRIVATE limno_libraries)

include(${PROJECT_SOURCE_DIR}/cmake/CoreParts.cmake)
limno_part(base)
limno_part(text USES base)
limno_part(http USES text)
limno_part(tables USES text)
limno_part(search USES tables)
limno_part(workspace USES search http)
limno_part(harness USES workspace)
limno_part(history USES harness)
limno_part(run USES history)
limno_part(report USES history)
limno_part(capabilities USES harness)
limno_part(drivers/common USES capabilities)
include(registry.cmake)
configure_file(registry.cpp.in registry.cpp @ONLY)
