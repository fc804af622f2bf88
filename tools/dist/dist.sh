#!/bin/sh
# Builds the .deb and the archives into dist/. With the same compilers, two builds of one commit are identical.
set -eu
umask 022
cd "$(dirname "$0")/../.."

nfpm_version=v2.48.0
server_targets=${SERVER_TARGETS-linux/arm64 windows/amd64 darwin/amd64 darwin/arm64}

# The tag v1.2.0 gives 1.2.0, and the third commit after it 1.2.0+3.gHASH.
described=$(git describe --tags --match 'v[0-9]*' --abbrev=12 2>/dev/null ||
	echo "v0.0.0-$(git rev-list --count HEAD)-g$(git rev-parse --short=12 HEAD)")
VERSION=$(echo "$described" | sed -E 's/^v//; s/-([0-9]+)-g/+\1.g/')
SOURCE_DATE_EPOCH=$(git log -1 --format=%ct)
export VERSION SOURCE_DATE_EPOCH TZ=UTC LC_ALL=C

dist=$PWD/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export BIN="$work/bin" # where the other scripts find the programs and the web folder

# build FOLDER [VARIABLE=VALUE...]
build() {
	folder=$1
	shift
	env "$@" go build -trimpath -buildvcs=true -ldflags='-s -w' -o "$folder/" ./game/cmd/panzer8 ./tools/p8asset ./tools/p8bench
}

# archive NAME tar|zip packs the folder of that name, with no trace of when or by whom.
archive() (
	cd "$work"
	find "$1" -exec touch -d "@$SOURCE_DATE_EPOCH" {} +
	case $2 in
	tar) tar --sort=name --owner=0 --group=0 --numeric-owner --format=gnu -cf - "$1" | gzip -n >"$dist/$1.tar.gz" ;;
	zip) find "$1" -type f | sort | zip -q -X -@ "$dist/$1.zip" ;;
	esac
)

# The whole game, for the Linux that this runs on.
build_game() {
	ARCH=$(go env GOARCH)
	name=panzer8-$VERSION-linux-$ARCH
	echo "Building $name"
	build "$BIN" CGO_ENABLED=1
	DESTDIR='' PREFIX=$work/$name tools/dist/install.sh >/dev/null
	archive "$name" tar

	nfpm=$PWD/bin/nfpm-$nfpm_version/nfpm
	[ -x "$nfpm" ] || GOBIN=$(dirname "$nfpm") go install "github.com/goreleaser/nfpm/v2/cmd/nfpm@$nfpm_version"
	mv "$work/$name" "$work/usr"
	mv "$work/usr/share/doc/panzer8/LICENSE" "$work/usr/share/doc/panzer8/copyright"
	mv "$work/usr/share/zsh/site-functions" "$work/usr/share/zsh/vendor-completions"
	gzip -9n "$work"/usr/share/man/man*/*
	cp tools/dist/nfpm.yaml tools/dist/prerm.sh "$work"
	LIBC_VERSION=$(getconf GNU_LIBC_VERSION | cut -d ' ' -f 2)
	SDL_VERSION=$(pkg-config --modversion sdl2)
	export ARCH LIBC_VERSION SDL_VERSION
	(cd "$work" && "$nfpm" package --packager deb --target "$dist" >/dev/null)
}

build_windows() {
	name=panzer8-$VERSION-windows-amd64
	echo "Building $name"
	tools/dist/windows.sh "$work/$name"
	archive "$name" zip
}

# build_server OS ARCH builds the programs without cgo, and so without a window.
build_server() {
	name=panzer8-$VERSION-$(echo "$1" | sed s/darwin/macos/)-$2-server-and-tools
	echo "Building $name"
	build "$work/$name" CGO_ENABLED=0 GOOS="$1" GOARCH="$2"
	install -m 644 tools/dist/server-and-tools.txt "$work/$name/README.txt"
	install -m 644 LICENSE docs/*.md "$work/$name"
	cp -R "$BIN/web" "$work/$name"
	if [ "$1" = windows ]; then archive "$name" zip; else archive "$name" tar; fi
}

tools/dist/need.sh zip
rm -rf "$dist"
mkdir "$dist"
make --silent web WEB="$BIN/web"
build_game
build_windows
for target in $server_targets; do
	build_server "${target%/*}" "${target#*/}"
done
(cd "$dist" && sha256sum panzer8* >SHA256SUMS && ls -l)
