#!/usr/bin/env bash
# Compiles, lints and tests the VS Code extension, and packages it as build/c2glint.vsix.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"

need_npm
need_packages unzip

# The copy is as deep as the original, so the tests find the analyzer's sources from either.
work=$root/build/vscode
rm -rf "$work"
mkdir -p "$work"
tar -C "$root/apps/vscode" --exclude node_modules --exclude out -c . | tar -C "$work" -x
cp "$root/LICENSE" "$work"
cd "$work"

quietly npm ci --ignore-scripts --no-audit --no-fund
for step in build lint test; do
    quietly npm run "$step"
done
quietly npm run package -- --out "$root/build/c2glint.vsix"

for file in out/extension.js syntaxes/c2g.tmLanguage.json languages/c2g.json node_modules/vscode-languageclient/node.js; do
    quietly unzip -l "$root/build/c2glint.vsix" "extension/$file"
done
echo "tsc, ESLint and the grammar tests passed. The extension is build/c2glint.vsix."
