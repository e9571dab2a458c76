#!/usr/bin/env bash
# Validates SARIF output against the 2.1.0 schema, and configurations against docs/c2glint.schema.json.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"
need_npm
build release

work=$root/build/checks/formats
rm -rf "$work"
mkdir -p "$work"
cp "$root"/tests/checks/formats/* "$work"
cd "$work"
# Of jest-sarif only the schema is used, so Jest, its peer, is left out.
quietly npm ci --legacy-peer-deps --ignore-scripts --no-audit --no-fund
node_modules/.bin/eslint --max-warnings 0 .
PROJECT_ROOT=$root node --test --test-reporter spec sarif.test.js schema.test.js
