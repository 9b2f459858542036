# Needs Python 3.11+, Node 20+ and make. Every target installs what it uses.

PYTHON ?= python3
PORT ?= 8000
BIN := $(CURDIR)/.venv/bin
UV := $(or $(shell command -v uv),$(BIN)/uv)
NPX := cd frontend && npx --no-install

PYTHON_READY := .venv/.installed
NODE_READY := frontend/node_modules/.installed
BUILT := config/built/manifest.json
# Folders too, so that a deleted file makes the build stale.
FRONTEND_SOURCES := $(shell find frontend/src frontend/tools) frontend/vite.config.ts config/static/browser-check.js

.PHONY: run dev test test-slow test-windows check format types messages bench bench-round wheel setup browser

run: setup
	@$(BIN)/rigroom serve --port $(PORT) $(ARGS)

dev: setup
	@$(BIN)/python -m tools.dev $(PORT)

test: check browser
	$(NPX) vitest run
	$(BIN)/pytest -n 2 --dist loadfile

test-slow: setup browser
	$(BIN)/pytest -m slow -rs -n 2 --dist loadfile --no-loadscope-reorder

test-windows: setup
	@sh tools/get-windows-python.sh $(CURDIR)/.venv/windows $(UV)
	$(BIN)/pytest -m windows tests/windows

check: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(NPX) biome ci --error-on-warnings .
	$(NPX) tsc
	cd frontend && node tools/types.mjs $(BIN)/python --check

format: $(PYTHON_READY) $(NODE_READY)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(NPX) biome check --write .

types: $(PYTHON_READY) $(NODE_READY)
	cd frontend && node tools/types.mjs $(BIN)/python

messages: $(PYTHON_READY)
	$(BIN)/python -m tools.messages

bench: $(PYTHON_READY) $(BUILT)
	$(BIN)/python -m benchmarks.yardstick
	$(BIN)/python -m benchmarks.replay
	$(BIN)/python -m benchmarks.language
	$(BIN)/python -m benchmarks.slow_worlds
	$(BIN)/python -m benchmarks.likeness
	$(BIN)/python -m benchmarks.cords
	$(BIN)/python -m benchmarks.sign_in
	$(BIN)/python -m benchmarks.wall
	$(BIN)/python -m benchmarks.cords_lab
	$(BIN)/python -m benchmarks.walker
	$(BIN)/python -m benchmarks.exports
	$(BIN)/python -m benchmarks.practice
	$(BIN)/python -m benchmarks.variants
	$(BIN)/python -m benchmarks.year
	$(BIN)/python -m benchmarks.year.large_class
	$(BIN)/python -m benchmarks.first_load

bench-round: $(PYTHON_READY) $(BUILT)
	$(BIN)/python -m benchmarks.round $(ARGS)

wheel: $(PYTHON_READY) $(NODE_READY)
	$(UV) build --wheel

setup: $(PYTHON_READY) $(BUILT)

browser: $(PYTHON_READY)
	@sh tools/get-chromium.sh $(BIN)

$(PYTHON_READY): pyproject.toml uv.lock
	@sh tools/make-venv.sh $(PYTHON)
	$(UV) sync --frozen --inexact --compile-bytecode --quiet
	@touch $@

$(NODE_READY): frontend/package.json frontend/package-lock.json
	@command -v npm >/dev/null || { echo "Rigroom needs Node 20 or newer, with npm."; exit 1; }
	cd frontend && npm ci --no-audit --no-fund --loglevel=error
	@touch $@

$(BUILT): $(NODE_READY) $(FRONTEND_SOURCES)
	$(NPX) vite build --logLevel warn
