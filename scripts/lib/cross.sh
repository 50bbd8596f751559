# shellcheck shell=bash
# Builds the program for other machines: WebAssembly for Node, and ARM64. It follows setup.sh.

emscripten_prefix=${tools:?}/emscripten-4.0.9
emscripten=$emscripten_prefix/lib/emscripten-4.0.9
library_sources=$tools/library-sources
arm64_root=$tools/arm64

# fetch_from_debian FOLDER TYPE WHERE COMMAND: makes FOLDER, if it is missing, by running COMMAND in it. That may use
# `own_apt`, which knows the lists of TYPE (deb or deb-src) of this machine's mirrors that match WHERE, and leaves the
# machine's packages alone.
fetch_from_debian() {
    [[ ! -d $1 ]] || return 0
    say "fetching libraries into $1"
    local draft state
    draft=$(mktemp -d "$1-XXXXXX") state=$draft/.apt
    mkdir -p "$state/lists/partial"
    apt-get -qq update || say "could not refresh every package list; trying with those at hand"
    apt-get indextargets --format "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] \$(REPO_URI) \$(RELEASE) main" \
        "$3" | sort -u >"$state/sources.list"
    (cd "$draft" && own_apt update && "$4") || { rm -rf "$draft" && give_up "could not fetch them"; }
    rm -r "$state"
    mv "$draft" "$1"
}

own_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$PWD/.apt/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::Cache=$PWD/.apt" \
        -o "Dir::State::Lists=$PWD/.apt/lists" -o Dir::State::status=/dev/null -o APT::Architecture=arm64 \
        -o APT::Architectures=arm64 -o "APT::Sandbox::User=$(id -un)" "$@"
}

unpack_sources() {
    local package
    for package in fmtlib libsecp256k1 openssl pugixml zlib; do
        own_apt source "$package" && mv "$package"-*/ "$package" || return
    done
}

unpack_arm64_libraries() {
    local package packages
    mapfile -t packages < <(awk '$1 == "program" && $2 ~ /-dev/ { sub(/\|.*/, "", $2); print $2 }' "${root:?}/scripts/lib/packages.txt")
    # The CMake files of these two insist on their shared libraries.
    own_apt download "${packages[@]}" libfmt9 libpugixml1v5 || return
    for package in *.deb; do dpkg-deb --extract "$package" . && rm "$package" || return; done
}

need_emscripten() { need_conda "$emscripten_prefix" emscripten=4.0.9; }

need_library_sources() {
    need program package
    exclusively "$tools" fetch_from_debian "$library_sources" deb-src 'Label: Debian' unpack_sources
}

# Writes sanki.mjs and sanki.wasm into build/npm.
build_for_node() {
    need_emscripten
    need_library_sources
    local -x PATH=$emscripten_prefix/bin:$PATH
    configure npm --toolchain "$emscripten/cmake/Modules/Platform/Emscripten.cmake" "-DSANKI_LIBRARY_SOURCES=$library_sources"
    build npm sanki
}

# The preset package-arm64 reads SANKI_ARM64_ROOT.
need_arm64() {
    need arm64 package
    exclusively "$tools" fetch_from_debian "$arm64_root" deb 'Origin: Debian' unpack_arm64_libraries
    export SANKI_ARM64_ROOT=$arm64_root
}
