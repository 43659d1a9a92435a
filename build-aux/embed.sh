#!/bin/sh
# Usage: embed.sh DATA_DIR FILE...
# Writes C for the ALL_ASSETS of src/base/assets.h. Each FILE is named data/NAME.
set -eu
LC_ALL=C
export LC_ALL
directory=$1
shift
names=$(printf '%s\n' "$@" | sed 's|^.*data/||' | sort)

echo '#include "base/assets.h"'
count=0
for name in $names; do
    echo "static const char bytes_${count}[] = {"
    od -A n -v -t u1 "$directory/$name" | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
    count=$((count + 1))
done

echo 'static const Asset items[] = {'
count=0
for name in $names; do
    echo "    {\"$name\", {bytes_$count, sizeof bytes_$count}},"
    count=$((count + 1))
done
echo '};'
echo "const Assets ALL_ASSETS = {items, $count};"
