#!/bin/sh
# Fails if a program written against the released commit's public packages would no longer compile.
# Usage: apicheck.sh PATH_OF_APIDIFF, from the top of a git clone.
set -eu

apidiff=$(realpath "$1")
released=$(cat testdata/released/COMMIT)
module=$(go list -m)
api=$PWD/bin/api-$released

if [ ! -f "$api" ]; then
	git cat-file -e "$released^{commit}" 2>/dev/null || git fetch --unshallow
	tree=$(mktemp -d)
	trap 'rm -rf "$tree"' EXIT
	git archive "$released" | tar -x -C "$tree"
	rm -rf "$tree/tools" "$tree/game/cmd" "$tree/docs" # programs cannot be imported
	(cd "$tree" && "$apidiff" -m -w api "$module")
	mv "$tree/api" "$api"
fi

report=$("$apidiff" -m -incompatible "$api" "$module" 2>&1) || { echo "$report" >&2; exit 1; }
breaks=$(echo "$report" | sed '/^Ignoring internal package/d')
if [ -n "$breaks" ]; then
	printf 'These changes break programs written against %s:\n%s\n' "$released" "$breaks" >&2
	exit 1
fi
echo "The public packages are compatible with $released."
