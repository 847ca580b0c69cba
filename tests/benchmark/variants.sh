#!/bin/bash
# Times --rate on each variant, as a multiple of its time on classic puzzles of the same ratings.
# Usage: variants.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/benchmark/race.sh
source "$(dirname "$0")/race.sh"

program=$1
variants=(diagonal jigsaw windoku 'diagonal,jigsaw')
levels=(easy medium hard expert fiendish)
# Making them takes far longer than rating them, so the quick ones are rated many times.
declare -A repeats=([easy]=40 [medium]=40 [hard]=20 [expert]=5 [fiendish]=1)

# Each line ends in the rating, the hardest technique and the level.
# Usage: make_rated COUNT LEVEL [OPTION...]
make_rated() {
    "$program" --generate "$1" --rating "$2" --seed "${SEED:-1}" "${@:3}" | "$program" --rate -
}

# For each line of the input, the next classic puzzle of its rating. Where there is none, the
# nearest rating serves, and the lower of two.
classic_partners() {
    awk '{ tenths = int($(NF - 2) * 10 + 0.5) }
        NR == FNR { pool[tenths, count[tenths]++] = $0; next }
        {
            for (gap = 0; !(tenths in count); tenths += ++gap % 2 ? -gap : gap) {}
            print pool[tenths, taken[tenths]++ % count[tenths]]
        }' "$work/pool" -
}

# Usage: repeat_puzzles TIMES
repeat_puzzles() {
    awk -v times="$1" '{ NF -= 3; all = all $0 "\n" } END { while (times--) printf "%s", all }'
}

rate_classic() { "$program" --rate --jobs 1 "$work/classic"; }
rate_variant() { "$program" --rate --jobs 1 "$work/variant"; }

for level in "${levels[@]}"; do make_rated 5000 "$level"; done >"$work/pool"
printf '%-10s' level "${variants[@]}"
echo
for level in "${levels[@]}"; do
    printf '%-10s' "$level"
    for variant in "${variants[@]}"; do
        make_rated 500 "$level" --variant "$variant" >"$work/rated"
        repeat_puzzles "${repeats[$level]}" <"$work/rated" >"$work/variant"
        classic_partners <"$work/rated" | repeat_puzzles "${repeats[$level]}" >"$work/classic"
        race /dev/null rate_classic rate_variant | awk '{ printf "%-10.1f", $2 / $1 }'
    done
    echo
done
