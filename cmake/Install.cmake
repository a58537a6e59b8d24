# Plans, SQL, workers, icons and translations are compiled into the programs, so these work from any prefix.
# The components are `command` and `window`, and on macOS `bundle`, which only CPack or --component installs.
include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/limno)
set(man_folder ${CMAKE_INSTALL_MANDIR}/man1)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME command)
install(TARGETS limno)
install(FILES ${PROJECT_BINARY_DIR}/app/limno.1 DESTINATION ${man_folder})
install(FILES ${packaging}/completions/limno.bash RENAME limno
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${packaging}/completions/_limno DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES ${packaging}/completions/limno.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
install(FILES README.md CHANGELOG.md ${packaging}/linux/copyright DESTINATION ${doc_folder})
install(DIRECTORY docs DESTINATION ${doc_folder} PATTERN __pycache__ EXCLUDE)
install(DIRECTORY ${packaging}/slurm DESTINATION ${doc_folder}/packaging)

if(NOT LIMNO_GUI)
  return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME window)
set(icon ${PROJECT_SOURCE_DIR}/resources/icons/limno.svg)
install(TARGETS limno-gui)
install(FILES ${packaging}/limno-gui.1 DESTINATION ${man_folder})
if(NOT APPLE)
  install(FILES ${packaging}/linux/org.limno.Limno.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${packaging}/linux/org.limno.Limno.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
  install(FILES ${icon} RENAME org.limno.Limno.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  return()
endif()

set(in_bundle COMPONENT bundle EXCLUDE_FROM_ALL)
configure_file(${packaging}/macos/Info.plist.in Info.plist @ONLY)
install(TARGETS limno limno-gui RUNTIME DESTINATION Limno.app/Contents/MacOS ${in_bundle})
install(FILES ${PROJECT_BINARY_DIR}/Info.plist DESTINATION Limno.app/Contents ${in_bundle})
install(CODE "execute_process(
  COMMAND \"${packaging}/macos/finish_bundle.sh\" \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/Limno.app\" \"${icon}\"
          \"$<TARGET_FILE:Qt6::macdeployqt>\" \"${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/platforms/libqoffscreen.dylib\"
  COMMAND_ERROR_IS_FATAL ANY)" ${in_bundle})
