# shellcheck shell=bash
# The licence texts that go with each release file. It follows setup.sh. A text that is missing ends the script.

# Each is a file of the Debian package that holds it.
engine_libraries=(/usr/include/nlohmann/json.hpp /usr/include/tl/expected.hpp /usr/include/utf8cpp/utf8.h)
program_libraries=("${engine_libraries[@]}" /usr/include/CLI/CLI.hpp /usr/include/fmt/format.h /usr/include/pugixml.hpp
    /usr/include/rapidcheck.h /usr/include/secp256k1.h /usr/include/openssl/sha.h /usr/include/zlib.h)

# notice TITLE FILE
notice() {
    [[ -s $2 ]] || give_up "the licence of $1 is missing: there is no $2"
    printf '\n======== %s ========\n\n' "$1"
    cat "$2"
}

# debian_notices FILE...: those of their packages, then the full texts that these only refer to.
debian_notices() {
    local file package copyrights=() licence
    for file; do
        package=$(dpkg-query --search "$(realpath "$file")" | sed -n '1s/[:,].*//p') ||
            give_up "no package holds $file, so its licence is unknown"
        copyrights+=("${SANKI_COPYRIGHTS:-/usr/share/doc}/$package/copyright")
        notice "$package" "${copyrights[-1]}"
    done
    while read -r licence; do
        notice "$licence" "/usr/share/common-licenses/$licence"
    done < <(grep -ohP '/usr/share/common-licenses/\K[\w.-]*\w' "${copyrights[@]}" | sort -u)
}

module_notices() {
    local libraries=/usr/lib/llvm-19/lib
    echo "sanki.wasm is under the Apache License 2.0, and holds code of these libraries."
    debian_notices "${engine_libraries[@]}" /usr/lib/wasm32-wasi/libc.a $libraries/wasm32-wasi/libc++{,abi}.a \
        $libraries/clang/19/lib/wasi/libclang_rt.builtins-wasm32.a
}

# native_notices COMPILER
native_notices() {
    local library runtime=()
    for library in libc.a libstdc++.a libgcc.a; do runtime+=("$("$1" "-print-file-name=$library")"); done
    [[ $(pkg-config --static --libs libcrypto) != *-lzstd* ]] || runtime+=(/usr/include/zstd.h)
    cat <<TEXT
The program sanki is under the Apache License 2.0, and is linked statically with the libraries below.

One is the GNU C Library, version $(dpkg-query --show --showformat '${Version}\n' libc6 | head -n 1) from Debian, under the GNU Lesser General
Public License 2.1. You may relink the program with another version of it, and reverse engineer it to debug that. The
program's whole source is published with this release: \`scripts/package\` builds this file from it, against the C
library that is installed. \`apt-get source glibc\` gives that library's source.
TEXT
    debian_notices "${program_libraries[@]}" /usr/include/boost/version.hpp "${runtime[@]}"
    module_notices
}

# npm_notices EMSCRIPTEN-FOLDER
npm_notices() {
    local file
    echo "This package is under the Apache License 2.0, and lib/sanki.wasm holds code of these libraries."
    for file in LICENSE system/lib/{libc/musl/COPYRIGHT,{libcxx,libcxxabi,libunwind,compiler-rt}/LICENSE.TXT,mimalloc/LICENSE}; do
        notice "Emscripten: $file" "$1/$file"
    done
    debian_notices "${program_libraries[@]}"
    module_notices
}
