#!/bin/sh
# Makes the practice banks afresh: all of them, or those named.
# Usage: make-banks.sh PROGRAM [BANK...]
set -eu

program=$1
shift
folder=$(dirname "$0")/practice

entries_in() {
    case $1 in
    pointing | claiming) echo 32 ;;
    nested-net) echo 3 ;;
    als-chain | als-xy-wing | death-blossom | forcing-* | mutant-fish | franken-fish) echo 6 ;;
    hidden-quad | *jellyfish | *-coloring | 3d-medusa | x-chain) echo 8 ;;
    *) echo 12 ;;
    esac
}

make_bank() {
    bank=$1
    technique=${bank%-6x6}
    set -- --generate "$(entries_in "$bank")" --exercises --technique "$technique" --seed 1
    [ "$technique" = "$bank" ] || set -- "$@" --box 2x3
    entries=$("$program" "$@")
    printf '# numpre-explain %s\n%s\n' "$*" "$entries" >"$folder/$bank.txt"
    echo "$bank"
}

[ $# -gt 0 ] || set -- "$folder"/*.txt
for name; do
    make_bank "$(basename "$name" .txt)"
done
