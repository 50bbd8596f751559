# Whoever applies to OSS-Fuzz fills in the capitals, here and in the Dockerfile.
homepage: REPOSITORY_URL
main_repo: REPOSITORY_URL
primary_contact: MAINTAINER_EMAIL
language: c++
base_os_version: ubuntu-24-04
# The custom mutators and the extra counters are libFuzzer's.
fuzzing_engines:
  - libfuzzer
# MemorySanitizer cannot be used with the distribution's libsecp256k1 and libcrypto.
sanitizers:
  - address
  - undefined
