#!/bin/sh
# Installs the programs in BIN, with the web folder, manuals and desktop files, under DESTDIR and PREFIX.
set -eu
umask 022

source=$(cd "$(dirname "$0")/../.." && pwd)
bin=${BIN:-$source/bin}
mkdir -p "${DESTDIR:-}${PREFIX:=/usr/local}"
root=$(cd "${DESTDIR:-}$PREFIX" && pwd)

# put MODE FILE FOLDER
put() {
	mkdir -p "$root/$3"
	install -m "$1" "$2" "$root/$3/"
}

# put_tree FROM FOLDER
put_tree() {
	(cd "$1" && find . -type f) | while read -r file; do
		put 644 "$1/$file" "$2/$(dirname "$file")"
	done
}

for program in panzer8 p8asset p8bench; do
	put 755 "$bin/$program" bin
done
rm -rf "$root/share/panzer8/web" # its files are named after their content, so old ones would pile up
put_tree "$bin/web" share/panzer8/web

cd "$source"
go run ./tools/dist/internal/manuals "$root/share" "$root/bin/panzer8" "$root/bin/p8asset" "$root/bin/p8bench"
put 644 tools/dist/panzer8.desktop share/applications
put 644 tools/dist/panzer8.svg share/icons/hicolor/scalable/apps
put 644 tools/dist/panzer8.service lib/systemd/system
put 644 LICENSE share/doc/panzer8
put_tree docs share/doc/panzer8
echo "Installed in $root"
