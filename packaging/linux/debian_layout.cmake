# Moves the staged files to where Debian wants them.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

set(own_docs ${share}/doc/${CPACK_DEBIAN_PACKAGE_NAME})
if(NOT EXISTS ${own_docs})
  file(INSTALL ${share}/doc/limno/copyright DESTINATION ${own_docs})
endif()
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${own_docs}/changelog "${CPACK_DEBIAN_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) stable; urgency=medium

  * Limno ${CPACK_PACKAGE_VERSION}. Its repository has the history of changes.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${now}
")

file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9 --no-name ${pages} ${own_docs}/changelog COMMAND_ERROR_IS_FATAL ANY)
