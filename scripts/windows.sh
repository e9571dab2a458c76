#!/usr/bin/env bash
# Cross-builds build/windows/c2glint.exe, which needs no other file.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"

toolchain=$root/cmake/mingw.cmake
libraries=$root/build/windows-libraries

need_packages gcc-mingw-w64-x86-64-win32
"$root/scripts/cross_libraries.sh" "$toolchain" "$libraries"
build windows --toolchain "$toolchain" -DCMAKE_FIND_ROOT_PATH="$libraries" -DCMAKE_PREFIX_PATH=/ -DC2GLINT_STATIC=ON "$@"
