#!/bin/bash
# Times the program beside QQWing, and prints the ratios.
# Usage: benchmark.sh PROGRAM [FILE...]
# Each file has one 9x9 puzzle a line. Without any, it makes its own.
set -euo pipefail
export LC_ALL=C

program=$1
shift
runs=${RUNS:-5}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if ! command -v qqwing >/dev/null || [[ ! -x /usr/bin/time ]]; then
    echo "The benchmark needs QQWing and GNU time: apt-get install qqwing time" >&2
    exit 77
fi

# The least wall time of several runs, which is the least disturbed by other work.
# Usage: seconds INPUT COMMAND...
seconds() {
    local input=$1 start
    shift
    for ((run = 0; run < runs; run++)); do
        start=$EPOCHREALTIME
        "$@" <"$input" >/dev/null
        echo "$start $EPOCHREALTIME"
    done | awk 'NR == 1 || $2 - $1 < least { least = $2 - $1 } END { print least }'
}

time_rating() {
    local file=$1 solved ours two_jobs theirs kilobytes
    # QQWing would read the digits of a comment or a rating as cells.
    awk 'NF && !/^#/ { print $1 }' "$file" >"$work/puzzles"
    solved=$(/usr/bin/time -f %M -o "$work/memory" "$program" --rate --jobs 2 "$work/puzzles" |
        awk '$2 != "-"' | wc -l)
    kilobytes=$(<"$work/memory")
    ours=$(seconds "$work/puzzles" "$program" --rate --jobs 1 -)
    two_jobs=$(seconds "$work/puzzles" "$program" --rate --jobs 2 -)
    theirs=$(seconds "$work/puzzles" qqwing --solve --stats --csv)
    echo "$(wc -l <"$work/puzzles") $solved $ours $theirs $two_jobs $kilobytes" |
        awk -v name="${file##*/}" '{ printf "%-16s %7d %7d %9.3f %9.3f %8.2f %9.2f %6.1f\n",
            name, $1, $2, $3, $4, $3 / $4, $3 / $5, $6 / 1024 }'
}

time_generating() {
    local our_count=2000 their_count=100 ours theirs
    ours=$(seconds /dev/null "$program" --generate $our_count --technique locked --seed 1 --jobs 1)
    theirs=$(seconds /dev/null qqwing --generate $their_count --difficulty intermediate)
    echo "$our_count $ours $their_count $theirs" |
        awk '{ printf "\nPuzzles made a second: ours %.0f, QQWing %.1f, ratio %.0f\n",
            $1 / $2, $3 / $4, ($1 / $2) / ($3 / $4) }'
}

if (($# == 0)); then
    "$program" --generate 3000 --rating 1-4.4 --seed 1 >"$work/easy"
    "$program" --generate 300 --rating 5-8.4 --seed 1 >"$work/hard"
    set -- "$work/easy" "$work/hard"
fi

printf '%-16s %7s %7s %9s %9s %8s %9s %6s\n' \
    file puzzles solved 'ours (s)' 'QQWing' ratio 'two jobs' MB
for file; do
    time_rating "$file"
done
time_generating
