#!/bin/sh
# Stops the dedicated server, where an administrator has started it, before its program is removed.
set -e
if [ "$1" = remove ] && [ -d /run/systemd/system ]; then
	systemctl disable --now panzer8.service || true
fi
