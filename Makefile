# SHARED is the folder with corpus/, labels/ and tools/score.py. Only training and benchmarks need it.
SHARED ?= ../shared
PYTHON ?= python3
PORT ?= 8731
# The default build of torch on Linux is several gigabytes of CUDA; this index has the CPU build.
TORCH_INDEX ?= https://download.pytorch.org/whl/cpu
TORCH := torch==2.13.0

BIN := .venv/bin
RUN_ENV := .venv/.run
DEV_ENV := .venv/.dev
BENCHMARK_ENV := .venv/.benchmark
NODE_ENV := node_modules/.package-lock.json

.PHONY: run test test-browser lint format extension screenshots tagger ranker namespaces concepts benchmark

run: $(RUN_ENV)
	$(BIN)/mathtips serve --port $(PORT)

test: $(DEV_ENV)
	$(BIN)/pytest --ignore tests/browser

test-browser: $(DEV_ENV) $(NODE_ENV)
	npm test
	$(BIN)/pytest tests/browser

lint: $(DEV_ENV) $(NODE_ENV)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm run lint

format: $(DEV_ENV) $(NODE_ENV)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npm run format

extension: $(NODE_ENV)
	npm run build

screenshots: $(DEV_ENV) $(NODE_ENV)
	$(BIN)/python -m tests.browser.screenshots

tagger: $(DEV_ENV)
	$(BIN)/python -m mathtips.training.tagger $(SHARED)

ranker: $(DEV_ENV)
	$(BIN)/python -m mathtips.training.ranker $(SHARED)

namespaces: $(DEV_ENV)
	$(BIN)/python -m mathtips.training.namespaces $(SHARED)

concepts: $(DEV_ENV)
	$(BIN)/python -m mathtips.training.concepts $(SHARED)

BENCHMARKS := tagger tooltips evidence summary formulas sheets speed hover corpus namespaces
benchmark: $(BENCHMARKS:%=benchmark-%)

benchmark-%: $(BENCHMARK_ENV) $(NODE_ENV)
	$(BIN)/python -m tests.benchmarks.$* $(SHARED)

# A torch wheel that pip can find on disk (PIP_FIND_LINKS) is taken before the index is asked.
$(RUN_ENV): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-deps --no-index $(TORCH) 2>/dev/null \
		|| $(BIN)/pip install --quiet --no-deps --index-url $(TORCH_INDEX) $(TORCH)
	$(BIN)/pip install --quiet --editable .
	touch $@

$(DEV_ENV): $(RUN_ENV)
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

$(BENCHMARK_ENV): $(DEV_ENV)
	$(BIN)/pip install --quiet --editable '.[benchmark]'
	touch $@

$(NODE_ENV): package-lock.json
	npm ci --no-audit --no-fund
