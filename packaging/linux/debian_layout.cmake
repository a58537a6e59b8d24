# Moves the staged files to where Debian wants them.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

set(own_docs ${share}/doc/${CPACK_DEBIAN_PACKAGE_NAME})
configure_file(${CMAKE_CURRENT_LIST_DIR}/copyright ${own_docs}/copyright COPYONLY NO_SOURCE_PERMISSIONS)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${own_docs}/changelog "${CPACK_DEBIAN_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) stable; urgency=medium

  * Limno ${CPACK_PACKAGE_VERSION}. Its repository has the history of changes.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${now}
")

file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9 --no-name ${pages} ${own_docs}/changelog COMMAND_ERROR_IS_FATAL ANY)
