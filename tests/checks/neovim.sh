#!/usr/bin/env bash
# Headless Neovim, set up as docs/editors.md says, gets a diagnostic, applies a fix and renames a label.
# NEOVIM names another Neovim than Debian's.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"

[ -n "${NEOVIM:-}" ] || need_packages neovim
work=$root/build/neovim
set_folder="$work/my sét"
rm -rf "$work"
mkdir -p "$set_folder"
export PATH="$root/build/release:$PATH" XDG_CACHE_HOME=$work XDG_STATE_HOME=$work XDG_DATA_HOME=$work
neovim=("${NEOVIM:-nvim}" --headless --clean -n)

# The page has one block for 0.11 and later, and then one for older versions.
block=$("${neovim[@]}" -c 'lua io.write(vim.lsp.enable and 1 or 2)' -c quit)
awk -v wanted="$block" '/^```/ { inside = $0 == "```lua" && ++count == wanted; next } inside' \
    "$root/docs/editors.md" >"$work/init.lua"

# As Notepad saves it, and with letters of two and four bytes before the places that are edited.
write_script() {
    printf '\xEF\xBB\xBFgame "é😀" goto %s\r\n#%s\r\nmap "one.c2m"\r\ngoto #%s\r\n' "$2" "$3" "$3" >"$1"
}
write_script "$set_folder/Set.c2g" start start
write_script "$work/expected" '#top' top
cp "$(find "$root/fixtures" -name '*.c2m' | sort | head -n 1)" "$set_folder/one.c2m"

cd "$work"
timeout 120 "${neovim[@]}" -u init.lua "$set_folder/Set.c2g" \
    -c "luafile $root/tests/checks/neovim/session.lua" -c cquit
cmp expected "$set_folder/Set.c2g"
echo "$("${neovim[@]}" --version | head -n 1) got a diagnostic, applied a fix and renamed a label."
