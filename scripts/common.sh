# shellcheck shell=bash
# What `dev` and the scripts beside this one share. They set `root` first.
: "${root:?}"

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs the Debian packages that are missing. Other systems must have their like already.
need_packages() {
    command -v dpkg-query >/dev/null || return 0
    local package missing=()
    for package in "$@"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}" >&2
    quietly as_root apt-get update
    quietly as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

need_npm() {
    command -v npm >/dev/null || need_packages nodejs npm
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

# configure NAME [CMAKE_OPTION...] prepares build/NAME, and `build` also compiles it.
configure() {
    local folder=$root/build/$1
    shift
    need_packages gcc libc6-dev cmake ninja-build libpcre2-dev libyaml-dev libjansson-dev libminizip-dev zlib1g-dev
    [ -f "$folder/build.ninja" ] || echo "Building c2glint in ${folder#"$root"/}" >&2
    quietly cmake -S "$root" -B "$folder" -G Ninja "$@"
}

build() {
    configure "$@"
    quietly cmake --build "$root/build/$1"
}
