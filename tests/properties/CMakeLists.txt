sanki_test(properties sanki::systems sanki::report)
# The libraries would otherwise be linked to this program's unoptimised copies of their templates.
target_compile_options(properties_test PRIVATE -O1)
