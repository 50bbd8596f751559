set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_FILE_NAME "${PROJECT_NAME}-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT "The ${PROJECT_NAME} project")
set(CPACK_PACKAGE_DESCRIPTION
    "Tests an implementation of Sanki against golden vectors and generated cases.
Includes the vectors, the rules and the reference engine as a C++ library.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "nodejs, nlohmann-json3-dev, libexpected-dev, libfmt-dev, libssl-dev, \
libsecp256k1-dev, librapidcheck-dev")
if(NOT SANKI_STATIC)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()

include(CPack)
