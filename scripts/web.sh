#!/usr/bin/env bash
# Builds the page, as static files in build/site.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"

folder=$root/build/web
libraries=$folder/libraries
toolchain=$root/cmake/wasi.cmake

if ! node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major * 100 + +minor < 2019 ? 1 : 0)' ||
    ! command -v npm >/dev/null; then
    echo "The page needs Node.js 20.19 or later, with npm." >&2
    exit 2
fi
need_packages clang lld llvm wasi-libc libclang-rt-dev-wasm32

"$root/scripts/cross_libraries.sh" "$toolchain" "$libraries"
cp /usr/share/doc/wasi-libc/copyright "$libraries/share/licenses/wasi-libc.txt"
build web --toolchain "$toolchain" -DCMAKE_FIND_ROOT_PATH="$libraries" -DCMAKE_PREFIX_PATH=/

rm -f "$folder/demo.zip"
(cd "$root/fixtures/demo" && cmake -E tar cf "$folder/demo.zip" --format=zip --mtime=2000-01-01 -- *)

cd "$root/apps/web"
[ node_modules/.package-lock.json -nt package-lock.json ] || quietly npm ci
quietly npx vite build
echo "The page is in build/site. To try it: python3 -m http.server --bind 127.0.0.1 --directory build/site"
