#!/bin/sh
# Runs during the build: prints each puzzle line of the given files as a row of a C table.
set -eu
for path; do
    name=${path##*puzzles/}
    sed -n -e 's/[#[:cntrl:]].*//' -e "s|..*|{\"${name%.txt}\", \"&\"},|p" "$path"
done
