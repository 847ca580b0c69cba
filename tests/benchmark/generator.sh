#!/bin/bash
# Prints how long a puzzle takes to make, in CPU time, for each technique or for those named.
# Usage: generator.sh PROGRAM [TECHNIQUE...]
set -euo pipefail
export LC_ALL=C TIMEFORMAT=%U

program=$1
shift
enough_seconds=2

# One search may be lucky, so the order grows until it has taken a while.
time_technique() {
    local count seconds
    for count in 2 10 40 200 1000; do
        seconds=$({ time "$program" --generate $count --technique "$1" --seed 1 --jobs 1 \
            >/dev/null 2>&1; } 2>&1) || {
            printf '%-20s gave up\n' "$1"
            return
        }
        ((${seconds%.*} < enough_seconds)) || break
    done
    echo "$1 $count $seconds" | awk '{ printf "%-20s %7d %9.3f\n", $1, $2, $3 / $2 }'
}

names=("$@")
(($#)) || mapfile -t names < <("$program" --list-techniques --format json | cut -d '"' -f 4)
printf '%-20s %7s %9s\n' technique puzzles 'each (s)'
for name in "${names[@]}"; do
    time_technique "$name"
done
