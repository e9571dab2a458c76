#!/usr/bin/env bash
# cross_libraries.sh TOOLCHAIN_FILE PREFIX: builds the libraries that c2glint stands on, static, for another system.
# They go to PREFIX/lib and PREFIX/include, and their copyright files to PREFIX/share/licenses/NAME.txt.
# Nothing is built again until this script or the toolchain file changes.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"

if [ $# -ne 2 ]; then
    echo "Usage: $0 TOOLCHAIN_FILE PREFIX" >&2
    exit 2
fi
toolchain=$(realpath -e "$1")
prefix=$(realpath -m "$2")
sources=$root/build/library-sources
libraries=(pcre2 libyaml jansson zlib minizip)

# Runs apt-get on a source list and a state of its own, so that the system's stay as they are.
private_apt() {
    apt-get -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$sources/apt/sources" \
        -o Dir::State::Lists="$sources/apt/lists" -o Dir::Cache="$sources/apt/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

# The system's own source files, turned from binaries to sources. Only those that offer the libraries are used.
write_source_lists() {
    local file
    mkdir -p "$sources"/apt/{sources,lists/partial,cache}
    [ -n "$(apt-cache madison libjansson-dev)" ] || quietly as_root apt-get update
    apt-cache madison libjansson-dev | awk '{ print $5 }' | sort -u | while read -r site; do
        # shellcheck disable=SC2016 # apt fills this in
        apt-get indextargets --format '$(SOURCESENTRY)' "Site: $site"
    done | sed 's/:[0-9]*$//' | sort -u | while read -r file; do
        sed -E -e 's/^Types:.*/Types: deb-src/' -e '/^\s*deb-src\s/d' -e 's/^\s*deb\s/deb-src /' \
            "$file" >"$sources/apt/sources/$(basename "$file")"
    done
}

fetch_sources() {
    [ ! -f "$sources/complete" ] || return 0
    echo "Fetching the sources of ${libraries[*]}" >&2
    need_packages dpkg-dev
    rm -rf "$sources"
    write_source_lists
    quietly private_apt update
    local name
    for name in "${libraries[@]}"; do
        (cd "$sources/apt" && quietly private_apt source --download-only --only-source "$name")
        quietly dpkg-source --no-copy -x "$sources/apt/$name"_*.dsc "$sources/$name"
    done
    rm -rf "$sources/apt"
    touch "$sources/complete"
}

# install_project FOLDER [CMAKE_OPTION...]
install_project() {
    local folder=$1 binary
    shift
    binary=$work/$(basename "$folder")-build
    quietly cmake -S "$folder" -B "$binary" -G Ninja --toolchain "$toolchain" --install-prefix "$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF "$@"
    quietly cmake --build "$binary" --target install
}

# Only what reads a zip. minizip has no CMake file, and zlib's needs files that Debian leaves out.
install_zip_readers() {
    mkdir "$work/zip"
    cat >"$work/zip/CMakeLists.txt" <<'CMAKE'
cmake_minimum_required(VERSION 3.20)
project(zip_readers C)
set(z adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
set(minizip unzip.c ioapi.c)
list(TRANSFORM z PREPEND ${SOURCES}/zlib/)
list(TRANSFORM minizip PREPEND ${SOURCES}/minizip/)
include_directories(${SOURCES}/zlib)
add_library(z STATIC ${z})
add_library(minizip STATIC ${minizip})
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  target_compile_definitions(minizip PRIVATE USE_FILE32API)
endif()
install(TARGETS z minizip DESTINATION lib)
install(FILES ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h DESTINATION include)
install(FILES ${SOURCES}/minizip/unzip.h ${SOURCES}/minizip/ioapi.h DESTINATION include/minizip)
CMAKE
    install_project "$work/zip" -DSOURCES="$sources"
}

stamp=$(cat "${BASH_SOURCE[0]}" "$toolchain" | sha256sum)
[ "$(cat "$prefix/stamp" 2>/dev/null)" != "$stamp" ] || exit 0

need_packages cmake ninja-build
fetch_sources
echo "Building ${libraries[*]} in ${prefix#"$root"/}" >&2
work=$(mktemp -d "$root/build/libraries.XXXXXX")
trap 'rm -rf "$work"' EXIT

install_project "$sources/pcre2" -DPCRE2_SUPPORT_JIT=OFF -DPCRE2_BUILD_PCRE2GREP=OFF -DPCRE2_BUILD_TESTS=OFF
install_project "$sources/libyaml" -DBUILD_TESTING=OFF -DYAML_STATIC_LIB_NAME=yaml
install_project "$sources/jansson" -DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON
install_zip_readers
for name in "${libraries[@]}"; do
    install -D -m 644 "$sources/$name/debian/copyright" "$prefix/share/licenses/$name.txt"
done
echo "$stamp" >"$prefix/stamp"
