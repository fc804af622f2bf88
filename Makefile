# Without this, the first build of go-sdl2 spends three minutes in the compiler's vector headers.
export CGO_CFLAGS ?= -O2 -g -DSDL_DISABLE_IMMINTRIN_H

PREFIX ?= /usr/local
FUZZTIME ?= 10s
WEB := bin/web
LINT_VERSION := 2.12.2
LINT := bin/lint-$(LINT_VERSION)/bin/golangci-lint
APIDIFF_VERSION := v0.0.0-20261121134650-e1094eeca1b5
APIDIFF := bin/apidiff-$(APIDIFF_VERSION)/apidiff

NEED := tools/dist/need.sh
BUILD_PACKAGES := gcc libc6-dev pkg-config libsdl2-dev

BROWSER_TESTS := game/internal/testkit/browser
# The packages that have files for a browser alone. Their shared files hold code that only a desktop uses.
BROWSER_PACKAGES = $(sort $(dir $(shell find ./game ./gfx -name '*_js.go'))) ./game/data/builtin

# In packages that mostly draw or decode, which the race detector slows twentyfold, these are the tests that reach goroutines.
RACE_TESTS := Bands|Helper|Goroutines|Recording|HostStarts|JoinLists|JoinAsks|Dedicated|UnreadOutput|ABotPlays

.PHONY: help play test test-arm64 test-windows race build web lint api fuzz bench bench-web tournament dist install

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

play: ## Install what is missing, build the game and play; ARGS passes flags
	@$(NEED) $(BUILD_PACKAGES)
	@$(NEED) netpanzer-data || echo "Going on without it: the game uses its built-in data where it finds no other."
	go build -o bin/ ./game/cmd/panzer8
	bin/panzer8 $(ARGS)

test: ## Install what is missing and run all tests
	@$(NEED) $(BUILD_PACKAGES) netpanzer-data netpanzer xvfb xdotool lua5.1 chromium
	go test ./...
	go test -tags purego ./gfx ./pak
	go test -C $(BROWSER_TESTS) -count 1

test-arm64: ## Run the engine's tests for arm64, under QEMU
	@$(NEED) qemu-user
	GOARCH=arm64 CGO_ENABLED=0 go test -exec qemu-aarch64 ./gfx/... ./pak ./palette ./font

test-windows: build ## Build the programs for Windows, and test them under Wine
	tools/dist/windows.sh bin/windows
	tools/dist/winetest.sh

race: export GORACE := atexit_sleep_ms=0
race: ## Run the tests of all that uses goroutines under the race detector
	@$(NEED) $(BUILD_PACKAGES) netpanzer-data
	go test -race -short -skip AModsArtIsServed ./palette ./game/sound/... $(addprefix ./game/internal/,net/... outlet userdir host/ban host/server host/web)
	go test -race -run '$(RACE_TESTS)' ./gfx ./game/internal/player/replay ./game/internal/shell/app ./game/cmd/panzer8
	go test -race -run 'Scripts/sprites|Interrupt' ./tools/p8asset

build: web ## Write the programs to bin/
	@$(NEED) $(BUILD_PACKAGES)
	go build -o bin/ ./game/cmd/panzer8 ./tools/p8asset ./tools/p8bench

web: ## Write the game as a web page to bin/web
	go run ./tools/p8web --tags webdata --page game/internal/browser/static ./game/cmd/panzer8 $(WEB)
	rm -rf '$(WEB)/data'
	go run ./game/cmd/webdata $(WEB)/data

lint: $(LINT) ## Run the compiler, go vet and golangci-lint on all code
	@$(NEED) $(BUILD_PACKAGES) liballegro4-dev
	go vet -tags peers ./...
	CGO_ENABLED=0 go build ./...
	$(LINT) run --build-tags peers ./...
	GOOS=js GOARCH=wasm GOFLAGS=-trimpath $(LINT) run --build-tags webdata --tests=false --disable unused $(BROWSER_PACKAGES)
	cd $(BROWSER_TESTS) && $(CURDIR)/$(LINT) run

# Compiling the linter takes minutes, which conda-forge's build of the same version saves.
$(LINT):
ifneq ($(shell command -v micromamba),)
	micromamba create -qy -p $(CURDIR)/bin/lint-$(LINT_VERSION) --override-channels -c conda-forge golangci-lint=$(LINT_VERSION)
else
	GOBIN=$(CURDIR)/$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION)
endif

api: $(APIDIFF) ## Check the public packages against the released commit
	@$(NEED) $(BUILD_PACKAGES) git
	tools/dist/apicheck.sh $(APIDIFF)

$(APIDIFF):
	GOBIN=$(CURDIR)/$(@D) go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)

fuzz: ## Run each fuzz target for FUZZTIME
	@set -e; for dir in $$(go list -f '{{.Dir}}' ./...); do \
		for target in $$(cat "$$dir"/*.go | sed -n 's/^func \(Fuzz[A-Za-z0-9_]*\)(.*/\1/p'); do \
			echo "$$target in $$dir"; go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) "$$dir"; \
		done; \
	done

bench: ## Time the 100-tank scene beside Allegro 4 and SDL2; ARGS passes flags
	@$(NEED) $(BUILD_PACKAGES) netpanzer-data liballegro4-dev
	go build -tags peers -o bin/p8bench-peers ./tools/p8bench
	bin/p8bench-peers $(ARGS)

bench-web: ## Measure the game's web page in Chromium
	@$(NEED) $(BUILD_PACKAGES) chromium
	go test -C $(BROWSER_TESTS) -run '^$$' -bench . -benchtime 1x

tournament: ## Let the bot levels play each other on every map; ARGS passes flags
	go run ./game/cmd/tournament $(ARGS)

dist: ## Build the .deb, the Windows zip and the archives into dist/
	@$(NEED) $(BUILD_PACKAGES)
	tools/dist/dist.sh

install: build ## Install under DESTDIR and PREFIX
	PREFIX='$(PREFIX)' DESTDIR='$(DESTDIR)' tools/dist/install.sh
