#!/usr/bin/env bash
# The pre-commit hook: runs c2glint, and builds it on first use. Unlike `dev`, it never installs anything.
set -euo pipefail

# Not by asking git: in a hook, git's variables point at the user's repository.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
program=$root/build/hook/c2glint

give_up() {
    cat >&2 <<TEXT
c2glint could not be built: $1.
It needs a C compiler, CMake, Make and five libraries. On Debian or Ubuntu:

  sudo apt-get install gcc libc6-dev cmake make libpcre2-dev libyaml-dev libjansson-dev libminizip-dev zlib1g-dev

Or install c2glint itself, and change the hook's id to c2glint-system.
TEXT
    exit 2
}

# Each run builds in a folder of its own and renames the result into place. So runs at the same time need no
# lock, and one that is interrupted leaves nothing half made.
build_program() (
    command -v cmake >/dev/null || give_up "CMake is not installed"
    unset "${!GIT_@}"
    mkdir -p "$root/build/hook"
    folder=$(mktemp -d "$root/build/hook/work.XXXXXX")
    trap 'rm -rf "$folder"' EXIT
    if command -v ninja >/dev/null; then export CMAKE_GENERATOR=Ninja; fi
    {
        cmake -S "$root" -B "$folder" -DCMAKE_BUILD_TYPE=Release &&
            cmake --build "$folder" --target c2glint --parallel "$(getconf _NPROCESSORS_ONLN)"
    } >"$folder/log" 2>&1 || {
        tail -n 20 "$folder/log" >&2
        give_up "see above"
    }
    mv -f "$folder/c2glint" "$program"
)

[ -x "$program" ] || build_program
exec "$program" "$@"
