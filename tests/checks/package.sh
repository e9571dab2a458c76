#!/usr/bin/env bash
# Installs c2glint outside the checkout from the archive, the .deb and a git clone, and lints a set with each.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"

need_packages git zip unzip mandoc binutils
quietly "$root/scripts/package.sh"

dist=$root/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "package: $*" >&2
    exit 1
}

mkdir set
printf 'game "Trial"\nmap "gone.c2m"\n' >set/set.c2g
zip -qr set.zip set

# try_installed NAME PREFIX
try_installed() {
    local program=$2/bin/c2glint target output status
    for target in set set.zip; do
        status=0
        output=$(env -i "$program" --format gcc $target) || status=$?
        [[ $status == 1 && $output == *set/set.c2g:2:5:*missing-file* ]] || fail "$1 gave status $status: $output"
    done
    [[ $(env -i "$program" explain missing-file) == *map* ]] || fail "$1 lacks the rules' pages"
    compgen -G "$2/share/man/man1/c2glint.1*" >/dev/null || fail "$1 lacks the man page"
    grep -rq 'The c2glint contributors' "$2/share/doc/c2glint" || fail "$1 lacks the licence"
    echo "ok: $1"
}

# expect_notices FILE LIBRARY...
expect_notices() {
    local file=$1 library
    shift
    for library in pcre2 yaml jansson minizip zlib "$@"; do
        grep -q "^======== .*$library" "$file" || fail "$file lacks $library"
    done
}

(cd "$dist" && sha256sum --check --quiet SHA256SUMS)

mkdir archive
tar -xzf "$dist"/*.tar.gz -C archive --strip-components=1
[[ $(readelf --dynamic archive/bin/c2glint) != *NEEDED* ]] || fail "the archive's program is not static"
expect_notices archive/share/doc/c2glint/NOTICES libc6 LGPL-2.1
try_installed archive archive

# A root of its own leaves this machine's packages as they are.
private_dpkg() { quietly env PATH="$PATH:/usr/sbin:/sbin" dpkg --root="$work/system" --force-not-root --log=/dev/null "$@"; }
mkdir -p system/var/lib/dpkg/{info,updates}
touch system/var/lib/dpkg/status
private_dpkg --install "$dist"/*.deb
expect_notices system/usr/share/doc/c2glint/NOTICES libc6 LGPL-2.1
try_installed deb system/usr
private_dpkg --purge c2glint
[ ! -e system/usr ] || fail "purging the .deb leaves files"

git clone -q "file://$root" clone
quietly cmake -S clone -B clone/build -G Ninja
quietly cmake --build clone/build
quietly cmake --install clone/build --prefix "$work/local"
rm -rf clone
try_installed clone local

unzip -q "$dist"/*.zip -d windows
cmp windows/c2glint.exe "$root/build/windows/c2glint.exe"
cmp windows/LICENSE.txt "$root/LICENSE"
expect_notices windows/NOTICES.txt mingw
grep -q Explorer windows/Manual.html || fail "the Windows zip lacks the manual"
echo "ok: Windows zip"

mandoc -T lint -W warning "$root/docs/c2glint.1"
for option in $(archive/bin/c2glint --help | grep -oE -- '--[a-z-]+'); do
    grep -qF -- "${option//-/\\-}" "$root/docs/c2glint.1" || fail "the man page lacks $option"
done
echo "ok: man page"
