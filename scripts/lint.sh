#!/usr/bin/env bash
# lint.sh lint|format [FILE...]: checks or formats the C files, all by default, and checks the shell scripts.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"
cd "$root"

command=$1
shift
need_packages git clang-format
files=("$@")
[ $# -gt 0 ] || mapfile -t files < <(git ls-files --cached --others --exclude-standard '*.c' '*.h')
if [ "$command" = format ]; then
    exec clang-format -i "${files[@]}"
fi

need_packages clang-tidy shellcheck libcriterion-dev
clang-format --dry-run --Werror "${files[@]}"
git ls-files -z --cached --others --exclude-standard dev .ci/run '*.sh' | xargs -0 shellcheck -x
configure lint -DC2GLINT_TESTS=ON
printf '%s\n' "${files[@]}" | { grep '\.c$' || true; } |
    xargs -r -P "$(nproc)" -n 4 clang-tidy -p build/lint --quiet 2> >(grep -v ' generated\.$' >&2)
echo "clang-format, clang-tidy and ShellCheck found nothing."
