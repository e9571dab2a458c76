#!/usr/bin/env bash
# Builds a static Linux archive, a .deb and the Windows zip into dist, with their checksums.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"

need_packages git zip mandoc
build static -DC2GLINT_STATIC=ON
"$root/scripts/windows.sh"

version=$("$root/build/static/c2glint" --version)
version=${version#c2glint }
dist=$root/dist
stage=$root/build/package
rm -rf "$dist" "$stage"
mkdir -p "$dist" "$stage"
cd "$stage"

# The same commit gives the same bytes.
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git -C "$root" log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH TZ=UTC LC_ALL=C
umask 022

# notices FILE...: the libraries' copyright files, and the licence texts that those only point to.
notices() {
    local file
    echo "c2glint contains the libraries below, under these terms. Their sources are in Debian's archive."
    for file in "$@" $(grep -ohE '/usr/share/common-licenses/[A-Za-z]+-[0-9](\.[0-9])?' "$@" | sort -u); do
        printf '\n\n======== %s ========\n\n' "$(basename "${file%/copyright}" .txt)"
        cat "$file"
    done
}

# install_linux PREFIX
install_linux() {
    quietly cmake --install "$root/build/static" --prefix "$1" --strip
    notices /usr/share/doc/{libpcre2-dev,libyaml-dev,libjansson-dev,libminizip-dev,zlib1g-dev,libc6-dev}/copyright \
        >"$1/share/doc/c2glint/NOTICES"
}

pack_archive() {
    local name
    name=c2glint-$version-linux-$(uname -m)
    install_linux "$name"
    tar --sort=name --owner=0 --group=0 --numeric-owner --mtime="@$SOURCE_DATE_EPOCH" -czf "$dist/$name.tar.gz" "$name"
}

pack_deb() {
    local docs=deb/usr/share/doc/c2glint
    install_linux deb/usr
    mv $docs/LICENSE $docs/copyright
    gzip -9n deb/usr/share/man/man1/c2glint.1
    mkdir deb/DEBIAN
    (cd deb && find usr -type f | sort | xargs md5sum >DEBIAN/md5sums)
    cat >deb/DEBIAN/control <<CONTROL
Package: c2glint
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEB_MAINTAINER:-The c2glint contributors <placeholder@example.invalid>}
Installed-Size: $(du -sk --apparent-size deb/usr | cut -f1)
Section: devel
Priority: optional
Description: linter for Chip's Challenge 2 levelsets and Portal 2 puzzles
 c2glint reads C2G scripts, their C2M levels and P2C puzzles, in folders or
 zips, and reports what would crash the game, hang it or go unseen by players.
CONTROL
    quietly dpkg-deb --root-owner-group -Zxz --build deb "$dist"
}

pack_windows() {
    local name=c2glint-$version-windows-x86_64
    mkdir "$name"
    cp "$root/build/windows/c2glint.exe" "$name"
    cp "$root/LICENSE" "$name/LICENSE.txt"
    mandoc -T html "$root/docs/c2glint.1" >"$name/Manual.html"
    notices "$root"/build/windows-libraries/share/licenses/*.txt /usr/share/doc/mingw-w64-common/copyright \
        >"$name/NOTICES.txt"
    touch -d "@$SOURCE_DATE_EPOCH" "$name"/*
    zip -qjX9 "$dist/$name.zip" "$name"/*
}

pack_archive
pack_deb
pack_windows
cd "$dist"
sha256sum c2glint* | tee SHA256SUMS
