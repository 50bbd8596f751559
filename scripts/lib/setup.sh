# shellcheck shell=bash
# What the scripts share: installing packages and building. None of it reads stdin, writes to stdout or changes folder.

root=$(dirname "$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")")

# Programs that Debian lacks, shared by all checkouts.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/sanki-conformance

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }

version() { sed -n 's/^project(.* VERSION \([0-9.]*\) .*/\1/p' "$root/CMakeLists.txt"; }

# Status 2 means that the test could not be run.
give_up() {
    say "$@"
    exit 2
}

is_present() {
    local evidence=$1 prefix prefixes
    [[ $evidence == */* ]] || { command -v "$evidence" >/dev/null; return; }
    IFS=: read -ra prefixes <<<"/usr:/usr/local:${CMAKE_PREFIX_PATH:-}"
    for prefix in "${prefixes[@]}"; do
        [[ ! -e $prefix/$evidence ]] || return 0
    done
    return 1
}

# missing_packages GROUP...: their packages in packages.txt that are not on this machine, one a line.
missing_packages() {
    local group package evidence
    while read -r group package evidence; do
        if [[ -n $package && " $* " == *" $group "* ]] && ! is_present "$evidence"; then echo "$package"; fi
    done <"$root/scripts/lib/packages.txt"
}

first_known_to_apt() {
    local choices
    for choices; do
        if [[ $choices == *\|* ]] && ! apt-cache show "${choices%|*}" &>/dev/null; then echo "${choices#*|}"; else echo "${choices%|*}"; fi
    done
}

install_missing_packages() {
    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]} > 0)) || return 0
    command -v apt-get >/dev/null ||
        give_up "there is no apt-get here; install the equivalents of these Debian packages: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || give_up "there is no sudo here; as root, run: apt-get install ${missing[*]%|*}"
        apt=(sudo "${apt[@]}")
    fi
    say "installing ${missing[*]}"
    "${apt[@]}" update || say "could not refresh every package list; trying with those at hand"
    mapfile -t missing < <(first_known_to_apt "${missing[@]}")
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" || give_up "could not install ${missing[*]}"
}

install_stale_npm_packages() {
    local installed=$root/node_modules/.installed-lock
    ! cmp -s "$root/package-lock.json" "$installed" || return 0
    say "installing the npm packages of package-lock.json"
    (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund) || give_up "npm ci failed"
    cp "$root/package-lock.json" "$installed"
}

# exclusively FOLDER COMMAND...: runs it while no other script works on that folder, which is itself the lock.
exclusively() {
    [[ -d $1 ]] || mkdir -p "$1" || give_up "cannot make $1; if its folder was made through sudo, use sudo again or remove that"
    # shellcheck disable=SC2094 # Only its name is written.
    (
        flock --nonblock 9 || { say "waiting for another script to finish with $1"; flock 9; }
        "${@:2}"
    ) 9<"$1" </dev/null >&2 || exit
}

# need GROUP...: installs what the groups of packages.txt lack.
need() { exclusively "$root/scripts" install_missing_packages "$@"; }

need_npm_packages() { exclusively "$root/scripts" install_stale_npm_packages; }

create_conda_environment() {
    local folder=$1
    shift
    [[ ! -e $folder/.complete ]] || return 0
    command -v micromamba >/dev/null || give_up "there is no micromamba here to install $* from conda-forge"
    say "installing $* in $folder"
    rm -rf "$folder"
    micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" ||
        give_up "could not install $*"
    touch "$folder/.complete"
}

# need_conda FOLDER SPEC...: makes that conda-forge environment, if it is missing.
need_conda() { [[ -e $1/.complete ]] || exclusively "$tools" create_conda_environment "$@"; }

# Exports SANKI_NODE_24: as it was given, or else the node in PATH if that is 24, or else conda-forge's.
need_node_24() {
    if [[ -z ${SANKI_NODE_24:-} && $(node --version) == v24.* ]]; then SANKI_NODE_24=$(command -v node); fi
    if [[ -z ${SANKI_NODE_24:-} ]]; then
        need_conda "$tools/node-24" nodejs=24
        SANKI_NODE_24=$tools/node-24/bin/node
    fi
    [[ $("$SANKI_NODE_24" --version) == v24.* ]] || give_up "SANKI_NODE_24 is not Node 24: $SANKI_NODE_24"
    export SANKI_NODE_24
}

# False for a build folder that was never finished, or that was moved with its checkout.
is_configured() {
    [[ -f $root/build/$1/build.ninja ]] && grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$root/build/$1/CMakeCache.txt"
}

run_configure() {
    local preset=$1
    is_configured "$preset" || set -- "$@" --fresh
    cmake -S "$root" --log-level=WARNING --preset "$@" >/dev/null || give_up "could not configure build/$preset"
}

run_build() {
    local folder=$root/build/$1
    [[ -w $folder ]] || give_up "cannot write to $folder; if it was built through sudo, use sudo again or remove it"
    set -o pipefail
    cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "${2:-all}" |
        sed -u '/Re-checking globbed directories/d; /no work to do/d' || give_up "the build failed"
}

# configure PRESET [OPTION...]
configure() { exclusively "$root/build/$1" run_configure "$@"; }

# build PRESET [TARGET]: silent when there is nothing to do.
build() { exclusively "$root/build/$1" run_build "$@"; }
