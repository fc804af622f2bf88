# dist.sh sets the variables, and runs nfpm beside the usr tree that it has staged.
name: panzer8
version: ${VERSION}
version_schema: none
arch: ${ARCH}
section: games
priority: optional
maintainer: The panzer8 project
homepage: https://github.com/panzer8/panzer8
license: GPL-2.0-or-later
description: |
  tank battles on an 8-bit software renderer
  panzer8 is the real-time strategy game NetPanzer, rebuilt on a paletted engine.
  Play against bots or with NetPanzer's players, host a server, convert assets
  with p8asset, and time the renderer with p8bench.
  It brings its own art and maps, and uses NetPanzer's where they are installed.
depends:
  - libc6 (>= ${LIBC_VERSION})
  - libsdl2-2.0-0 (>= ${SDL_VERSION})
recommends:
  - netpanzer-data
contents:
  - src: usr
    dst: /usr
    type: tree
scripts:
  preremove: prerm.sh
