# shellcheck shell=bash
# The benchmark's inputs. Each `make_NAME SIZE` fills the current folder and is linted as ".".
# They need `base`, the folder of an unpacked set, and `root`.
: "${base:?}" "${root:?}"

levels=$root/fixtures/bench

# Runs an awk program with `n` set, below a `game` line, into set.c2g.
write_set() {
    cp "$levels"/*.c2m .
    awk -v n="$1" "BEGIN { print \"game \\\"Bench\\\"\"; $2 }" >set.c2g
}

# The base set's levels, copied as often as it takes.
make_levels() {
    local copy=0 count
    count=$(find "$base" -iname '*.c2m' | wc -l)
    while [ $((copy * count)) -lt "$1" ]; do
        cp -r "$base" "copy$((copy++))"
    done
    find . -type f ! -iname '*.c2m' -delete
    find . -iname '*.c2m' | sort | tail -n "+$(($1 + 1))" | xargs -r -d '\n' rm
    {
        echo 'game "Bench"'
        find . -iname '*.c2m' | sort | sed 's|^\./\(.*\)|music "+Track01" map "\1"|'
    } >set.c2g
}

make_sets() {
    for ((copy = 0; copy < $1; copy++)); do cp -r "$base" "set$copy"; done
}

make_lines() {
    write_set "$1" 'for (i = 0; i < n / 5; i++) printf "; part %d\n%d speed =\nscript\n\"Part %d\"\nmap \"fork.c2m\"\n", i, i % 3, i'
}

make_labels() {
    write_set "$1" 'for (i = 0; i < n; i++) printf "goto #part%d\n#part%d\n", i, i; print "map \"fork.c2m\""'
}

make_forks() {
    write_set "$1" 'for (i = 0; i < n; i++) printf "map \"fork.c2m\"\n2 exit == do goto #past%d\nmap \"plain.c2m\"\n#past%d\n", i, i'
}

# Forks in a row that each set a register bit, with a crash behind a test for all of them.
make_bits() {
    write_set "$1" 'for (i = 0; i < n; i++) printf "map \"fork.c2m\"\n2 exit == do %d reg%d | reg%d =\n", 2 ^ (i % 30), i % 4 + 1, i % 4 + 1
        print "357913941 reg1 == reg2 && reg3 && reg4 && do 2 enter =\nmap \"plain.c2m\""'
}

# A hub whose worlds each set a bit, with a crash behind the gate that needs them all.
make_hub() {
    write_set "$1" 'printf "#hub\n%d reg1 == do goto #boss\nmap \"hub.c2m\"\n", 2 ^ n - 1
        for (i = 1; i <= n; i++) printf "%d exit == do goto #world%d\n", i, i
        print "goto #hub"
        for (i = 1; i <= n; i++) printf "#world%d\nmap \"plain.c2m\"\n%d reg1 | reg1 =\ngoto #hub\n", i, 2 ^ (i - 1)
        print "#boss\n2 enter =\nmap \"plain.c2m\""'
}

make_chained() {
    write_set "$1" 'print "map \"plain.c2m\"\nchain \"part1.c2g\""
        for (i = 1; i <= n; i++) {
            file = "part" i ".c2g"
            print "map \"fork.c2m\"" >file
            if (i < n) print "chain \"part" i + 1 ".c2g\"" >file
            close(file)
        }'
}

# Findings with routes, with fixes and with neither.
make_findings() {
    write_set "$1" 'for (i = 0; i < n / 4; i++) printf "map fork.c2m\nexit enter =\nmap \"plain.c2m\"\nlevel = %d\n#unused%d\n", i, i'
}

# Labels and files that are each one slip off.
make_misses() {
    write_set "$1" 'for (i = 0; i < n / 2; i++) {
            printf "goto #wrold%d\n#world%d\nmap \"levle %d.c2m\"\n", i, i, i
            printf "" >("level " i ".c2m")
            close("level " i ".c2m")
        }'
}

make_files() {
    write_set "$1" 'print "map \"plain.c2m\""; for (i = 0; i < n; i++) { printf "" >("spare" i ".c2m"); close("spare" i ".c2m") }'
}

make_custom() {
    make_lines "$1"
    cat >.c2glint.yaml <<'YAML'
custom:
  - {id: lower-case, scope: map-path, require: '^[a-z]+\.c2m$', message: use small letters}
  - {id: no-todo, scope: comment, forbid: '(?i)\b(todo|fixme)\b', message: unfinished}
  - {id: no-shouting, scope: text, forbid: '!{2,}', message: one is enough}
YAML
}

# A sound puzzle with more items.
make_items() {
    awk -v n="$1" '{ print } /"Items"/ { found = 1 } found && /\{/ {
        for (i = 0; i < n; i++)
            printf "\"Item\"\n{\n\"Index\" \"%d\"\n\"Type\" \"ITEM_GOO\"\n\"Deletable\" \"1\"\n\"VoxelPos\" \"0 0 0\"\n" \
                "\"LocalPos\" \"0 0 0\"\n\"Angles\" \"0 0 0\"\n\"Facing\" \"0 0 0\"\n}\n", 1000 + i
        found = 0
    }' "$root/fixtures/puzzles/sound.p2c" >puzzle.p2c
}
