#!/usr/bin/env bash
# fuzz.sh [SECONDS] [TARGET...] [-OPTION=VALUE...]: runs libFuzzer's targets in turn, all by default, under
# AddressSanitizer and UndefinedBehaviorSanitizer. The options go to libFuzzer.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"
home=$root/tests/fuzz

seconds=5
targets=()
options=()
for argument in "$@"; do
    if [[ $argument =~ ^[1-9][0-9]*$ ]]; then
        seconds=$argument
    elif [[ $argument == -* ]]; then
        options+=("$argument")
    elif [ -f "$home/${argument}_target.c" ]; then
        targets+=("$argument")
    else
        echo "There is no fuzz target '$argument'. These are:" "$(basename -s _target.c "$home"/*_target.c | xargs)" >&2
        exit 2
    fi
done
[ ${#targets[@]} -gt 0 ] || mapfile -t targets < <(basename -s _target.c "$home"/*_target.c)

need_packages clang libclang-rt-dev llvm
configure fuzz -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug -DC2GLINT_FUZZ=ON
quietly cmake --build "$root/build/fuzz" --target "${targets[@]/#/fuzz_}"

# AddressSanitizer holds freed memory back, which would count towards the limit.
export ASAN_OPTIONS=quarantine_size_mb=64

status=0
for target in "${targets[@]}"; do
    # Each run starts from the seeds alone, so that it does not depend on the last one.
    run=$root/build/fuzz/runs/$target
    rm -rf "$run/corpus"
    mkdir -p "$run/corpus"
    if "$root/build/fuzz/tests/fuzz/fuzz_$target" -seed=1 -max_total_time="$seconds" -max_len=4096 \
        -timeout=10 -rss_limit_mb=1024 -dict="$home/dictionaries/$target.dict" -artifact_prefix="$run/" \
        -entropic_scale_per_exec_time=1 -print_final_stats=1 "${options[@]}" "$run/corpus" "$home/seeds/$target" >"$run/log" 2>&1; then
        echo "$target: $(sed -n 's/^stat::number_of_executed_units: *//p' "$run/log") inputs, no fault"
    else
        tail -n 80 "$run/log" >&2
        echo "$target: failed. Once it is mended, keep the input in tests/fuzz/regressions/$target." >&2
        status=1
    fi
done
exit $status
