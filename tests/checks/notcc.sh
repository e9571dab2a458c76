#!/usr/bin/env bash
# `c2glint play` must agree with NotCC's interpreter on generated sets. Usage: notcc.sh [COUNT]
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"

need_npm
cd "$root/tests/checks/notcc"
quietly npm ci --ignore-scripts
npx --no-install eslint .
node compare.js "$root/build/release/c2glint" "$root/build/notcc" "${1:-500}"
