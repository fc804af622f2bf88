#!/bin/sh
# Tests the programs in bin/windows under a Wine of their own, beside bin/panzer8. Screenshots stay in bin/windows-screens.
set -eu
cd "$(dirname "$0")/../.."
tools/dist/need.sh wine wine64 xvfb xdotool

# Without the overrides, Wine would offer to download .NET and a web browser, and add to the user's menu.
WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset DISPLAY WAYLAND_DISPLAY
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
HOME=$WINEPREFIX wineboot --init # it links Documents and Desktop to that home
dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -e "$dll" ] || x86_64-w64-mingw32-gcc -shared -o "$dll" tools/dist/windows/bcryptprimitives.c -ladvapi32

CGO_ENABLED=0 GOARCH=amd64 GOOS=windows go test -count=1 -exec wine -run Windows ./gfx/atomicfile ./game/internal/userdir
wineserver --wait # so that Wine starts anew, with a display

mkdir -p bin/windows-screens
PANZER8_BIN=$PWD/bin go test -count=1 -v ./game/internal/testkit/wine
