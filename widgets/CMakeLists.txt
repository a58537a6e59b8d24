file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(limno_widgets STATIC ${sources})
limno_compile_by_folder(limno_widgets)
set_target_properties(limno_widgets PROPERTIES AUTOMOC ON)
target_include_directories(limno_widgets PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
# Qt's `emit` would break TBB's headers. Without casts from ASCII, no text slips past tr() unseen.
target_compile_definitions(limno_widgets PUBLIC QT_NO_KEYWORDS PRIVATE QT_NO_CAST_FROM_ASCII)
target_link_libraries(limno_widgets PUBLIC limno_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
# The window measures nothing, so it may compile faster. Nothing in `limno` may: the linker could then pick the
# slower copy of a template for timed code.
target_compile_options(limno_widgets PRIVATE $<$<CONFIG:Release>:-O1>)
target_precompile_headers(limno_widgets PRIVATE ${limno_common_headers} <QApplication> <QBoxLayout> <QCheckBox>
                          <QComboBox> <QDialog> <QFormLayout> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPlainTextEdit>
                          <QPushButton> <QSpinBox> <QTableView>)

file(GLOB artwork CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/*.qss)
qt_add_resources(limno_widgets artwork PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${artwork})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png
  ${PROJECT_SOURCE_DIR}/docs/*.svg ${PROJECT_SOURCE_DIR}/docs/*.toml ${PROJECT_SOURCE_DIR}/docs/*.sql)
qt_add_resources(limno_widgets manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
  FILES ${manual} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(translation IN LISTS translations)
  cmake_path(GET translation STEM name)
  set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
  add_custom_command(OUTPUT ${compiled} DEPENDS ${translation} VERBATIM
                     COMMAND Qt6::lrelease -silent ${translation} -qm ${compiled})
  qt_add_resources(limno_widgets ${name} PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endforeach()
# For tools/translations.py
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/lupdate-path CONTENT $<TARGET_FILE:Qt6::lupdate>)
