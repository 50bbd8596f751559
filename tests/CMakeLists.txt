find_package(GTest REQUIRED)
include(GoogleTest)

sanki_add_folders(tests)
