#!/bin/sh
# Cross-builds the whole game for Windows into the given folder, with SDL2 linked in. VERSION goes into the programs' properties,
# and the web folder comes from BIN.
set -eu
umask 022
mkdir -p "$1"
folder=$(cd "$1" && pwd)
cd "$(dirname "$0")/../.."
tools/dist/need.sh gcc-mingw-w64-x86-64 librsvg2-bin icoutils

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
: "${VERSION:=0.0.0}"

# Without the definition, each of go-sdl2's files includes the compiler's vector headers, which takes minutes.
export GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc CGO_CFLAGS='-O2 -D__INTRIN_H_'

for size in 16 32 48 64 256; do
	rsvg-convert -w $size -h $size -o "$work/$size.png" tools/dist/panzer8.svg
done
(cd "$work" && icotool -c -o panzer8.ico 16.png 32.png 48.png 64.png --raw=256.png)
cp tools/dist/windows/program.manifest "$work"

# Windows wants four numbers: 1.2.0+3.gHASH gives 1,2,0,3.
numbers=$(echo "$VERSION" | sed -E 's/^([0-9]+)\.([0-9]+)\.([0-9]+)[^+]*(\+([0-9]+))?.*/\1 \2 \3 \5/' | awk '{ printf "%d,%d,%d,%d", $1, $2, $3, $4 }')

# build FILE PACKAGE windows|windowsgui DESCRIPTION. Only what is meant for a double click, or has its window, gets the icon.
build() {
	sed "s/@NUMBERS@/$numbers/; s/@VERSION@/$VERSION/; s/@FILE@/$1/; s/@DESCRIPTION@/$4/" tools/dist/windows/program.rc >"$work/program.rc"
	case $1 in panzer8.*) echo '1 ICON "panzer8.ico"' >>"$work/program.rc" ;; esac
	(cd "$work" && x86_64-w64-mingw32-windres program.rc resources.o)
	go build -trimpath -buildvcs=true -tags static -ldflags="-s -w -buildid= -H $3 -linkmode=external -extldflags=$work/resources.o" -o "$work/$1" "$2"
	mv "$work/$1" "$folder"
}

# A program either opens a console or never has one, so the game is linked twice. A prompt prefers .com to .exe.
build panzer8.exe ./game/cmd/panzer8 windowsgui panzer8
build panzer8.com ./game/cmd/panzer8 windows "panzer8 for the console"
build p8asset.exe ./tools/p8asset windows "panzer8 asset converter"
build p8bench.exe ./tools/p8bench windows "panzer8 renderer benchmark"

# for_notepad FILE writes its input with the line ends of Windows.
for_notepad() { sed 's/\r*$/\r/' >"$folder/$1"; }

notices() {
	printf 'SDL2\n\n'
	sed -n '2,/^\*\//p' "$(go list -m -f '{{.Dir}}' github.com/veandco/go-sdl2)/_libs/include/SDL2/SDL.h" | sed '$d'
	printf '\n\nGo\n\n'
	cat "$(go env GOROOT)/LICENSE"
	go list -deps -tags static -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' \
		./game/cmd/panzer8 ./tools/p8asset ./tools/p8bench | sort -u | while read -r module dir; do
		printf '\n\n%s\n\n' "$module"
		find "$dir" -maxdepth 1 \( -iname 'licen[cs]e*' -o -iname 'copying*' \) | sort | xargs -d '\n' cat
	done
}

notices | for_notepad THIRD-PARTY.txt
for_notepad LICENSE.txt <LICENSE
for_notepad README.txt <tools/dist/windows/README.txt
cp -R docs "${BIN:-bin}/web" "$folder"
