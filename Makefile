PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
FLOORS := .venv/floors
# Between them, these use every dependency.
FLOOR_TESTS := tests/api/ops/test_guard.py tests/api/ops/test_health.py tests/api/test_app.py \
	tests/api/test_analysis_routes.py tests/api/test_limits.py tests/cli/test_analyze.py \
	tests/cli/test_generate.py tests/cli/test_main.py tests/cli/test_serve.py \
	tests/generator/test_commands.py tests/generator/test_worker.py tests/store tests/test_settings.py \
	tests/api/site tests/api/test_pool.py tests/engine/formats/test_text.py
TRAINING_FONTS := cantarell comfortaa comic-neue dosis firacode freefont-ttf inter jura lato \
	league-spartan liberation2 open-sans oxygen play quicksand roboto-unhinted

.PHONY: run test test-python test-node test-browsers test-install test-images test-floors lint format bench audit train train-pictures wasm pins

run: .venv/.run  ## Serve the game; pass options as ARGS="--port 8080"
	@$(BIN)/sapper serve $(ARGS)

test: .venv/.dev  ## Run every test, on real servers and in Chromium
	@ops/require.sh chromium-headless-shell
	@command -v docker >/dev/null || ops/require.sh postgresql redis-server
	@ops/require.sh --optional postgresql redis-server caddy nginx nodejs npm openssl pgbouncer \
		prometheus sgt-puzzles sqlite3 wget
	@if command -v npm >/dev/null; then $(MAKE) --no-print-directory node_modules/.installed; fi
	@$(MAKE) --no-print-directory --jobs 2 test-python $$(command -v npm >/dev/null && echo test-node)

# Three processes keep two cores busy, since tests often wait for a server or a browser.
# xdist's own order would leave the longest tests, which are alone in their files, until last.
test-python: .venv/.dev
	$(BIN)/python -m sapper.engine.warm
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder $(ARGS)

test-node: node_modules/.installed  ## Run the client's unit tests alone
	npm test --silent

test-browsers: .venv/.dev  ## Test the mouse and keys in Firefox, and there and in WebKit play a game and open old storage
	@ops/require.sh firefox-esr webkit2gtk-driver xvfb xauth
	xvfb-run --auto-servernum $(BIN)/pytest tests/browsers/firefox.py tests/browsers/smoke.py tests/browsers/stored.py \
		tests/browsers/offline.py

test-install: .venv/.dev  ## Install the last commit by wheel, by git URL and over a running 1.1.0, and use it
	$(BIN)/pytest tests/install/smoke.py tests/install/upgrade.py $(ARGS)

test-images: .venv/.dev  ## Build the images without Docker, over stand-ins for their bases (as root)
	@ops/require.sh buildah debootstrap caddy prometheus
	ops/stand_in_bases.sh .venv/images
	$(BIN)/pytest tests/ops/images.py $(ARGS)

test-floors:  ## Test with the oldest dependencies that pyproject.toml allows (needs uv)
	uv venv --quiet --clear --python $(PYTHON) $(FLOORS)
	uv pip compile --quiet --no-header --no-annotate --python $(FLOORS) --resolution lowest-direct \
		pyproject.toml --output-file $(FLOORS)/floors.txt
	uv pip install --quiet --python $(FLOORS) --constraint $(FLOORS)/floors.txt --editable . --group dev
	$(FLOORS)/bin/pytest $(or $(ARGS),$(FLOOR_TESTS))

lint: .venv/.dev node_modules/.installed  ## Run the linters and the type checkers
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

format: .venv/.dev node_modules/.installed  ## Format the code
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npm run --silent format

bench: .venv/.bench  ## Measure against the targets; pick benchmarks as ARGS="generate analysis"
	@ops/require.sh postgresql redis-server caddy chromium-headless-shell nginx prometheus \
		sgt-puzzles wget wrk
	$(BIN)/python -m ops.bench $(ARGS)

audit: .venv/.run  ## Run the audit, and publish its report on the "Our numbers" page
	$(BIN)/sapper audit --json >.venv/audit.json
	mv .venv/audit.json services/sapper/web/numbers/audit.json

train: .venv/.run  ## Fit the advisor's weights again
	$(BIN)/python -m ops.train $(ARGS)

train-pictures: .venv/.run  ## Draw tiles, and fit the picture reader's weights to them again
	@ops/require.sh $(addprefix fonts-,$(TRAINING_FONTS))
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m ops.train_pictures $(ARGS)

wasm: .venv/.run  ## Compile the kernels for the browser again
	@command -v wasm-ld >/dev/null || ops/require.sh lld
	NUMBA_OPT=0 NUMBA_CACHE_DIR=.venv/wasm-cache $(BIN)/python -m ops.wasm
	@rm -rf .venv/wasm-cache

pins:  ## Pin the dependencies again (needs uv)
	uv pip compile --quiet --universal --no-header --no-annotate --python-version 3.11 \
		pyproject.toml --group dev --group bench --output-file constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Sapper needs Python 3.11 or newer: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(INSTALL) 'pip>=25.1'

# pip would compile on one core, and the packages' own tests too, which is half of its time.
.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --no-compile --constraint constraints.txt --editable .
	$(BIN)/python -m compileall -q -j0 -x /tests/ .venv/lib shared services migrations
	@touch $@

.venv/.dev: .venv/.run
	$(INSTALL) --constraint constraints.txt --group dev
	@touch $@

.venv/.bench: .venv/.dev
	$(INSTALL) --constraint constraints.txt --group bench
	@touch $@

node_modules/.installed: package-lock.json
	@ops/require.sh nodejs npm
	npm ci --silent
	@touch $@
