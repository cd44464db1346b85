# The Debian package: `cpack` in the build folder.
install(FILES package/tamakaze.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES package/tamakaze.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tamakaze RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME tamakaze)
set(CPACK_PACKAGE_CONTACT "The Tamakaze project")
set(CPACK_PACKAGE_DESCRIPTION "It plays games made for Touhou Danmakufu ph3 natively, and has games of its own,
tools for authors, and a C++ library.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are opened while it runs, so no search of the programs finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-vlgothic, libegl1, libgl1, libgl1-mesa-dri")
include(CPack)
