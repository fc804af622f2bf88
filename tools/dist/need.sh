#!/bin/sh
# Installs those of the given Debian packages that are missing, and says so first.
set -eu

if ! command -v apt-get >/dev/null; then
	echo "There is no apt here. If the next step fails, install your system's equivalent of: $*" >&2
	exit 0
fi

missing=
for package; do
	dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
echo "Installing with ${sudo:+sudo }apt-get:$missing"
$sudo apt-get update -qq
# shellcheck disable=SC2086 # one word for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
