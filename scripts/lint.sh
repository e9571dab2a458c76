#!/usr/bin/env bash
# lint.sh lint|format [PATH...]: checks or formats the C files there, all by default, and checks the shell scripts.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"
cd "$root"

command=$1
shift
need_packages git clang-format
mapfile -t files < <(git ls-files --cached --others --exclude-standard -- "$@" | grep '\.[ch]$')
if [ "$command" = format ]; then
    [ ${#files[@]} -eq 0 ] || clang-format -i "${files[@]}"
    exit
fi

need_packages clang-tidy shellcheck libcriterion-dev
clang-format --dry-run --Werror "${files[@]}" </dev/null
git ls-files -z --cached --others --exclude-standard dev .ci/run '*.sh' | xargs -0 shellcheck -x
configure lint -DC2GLINT_TESTS=ON
printf '%s\n' "${files[@]}" | { grep '\.c$' || true; } |
    xargs -r -P "$(nproc)" -n 4 clang-tidy -p build/lint --quiet 2> >(grep -v ' generated\.$' >&2)
echo "clang-format, clang-tidy and ShellCheck found nothing."
