# SHARED is the cache of pages and other data; see docs/training.md. Only training and benchmarks need it.
SHARED ?= ../shared
PYTHON ?= python3
PORT ?= 8731
# The default build of torch on Linux is several gigabytes of CUDA; this index has the CPU build.
TORCH_INDEX ?= https://download.pytorch.org/whl/cpu
# Taken in its place if pip can find it on disk (PIP_FIND_LINKS).
TORCH_ON_DISK := --no-index torch==2.13.0

BIN := .venv/bin
RUN_ENV := .venv/.run
DEV_ENV := .venv/.dev
BENCHMARK_ENV := .venv/.benchmark
NODE_ENV := node_modules/.package-lock.json

.PHONY: run setup test test-browser lint format extension screenshots benchmark
.PHONY: models pages tagger concepts reader ranker namespaces measures

run: $(RUN_ENV)
	$(BIN)/mathtips serve --port $(PORT)

setup: $(RUN_ENV)
	$(BIN)/mathtips setup

test: $(DEV_ENV)
	$(BIN)/pytest --ignore tests/browser $(PYTEST_FLAGS)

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

# Each model learns from those before it. The ranker makes the namespaces, and is then fitted to them.
models:
	for step in pages tagger concepts reader ranker namespaces ranker; do $(MAKE) $$step || exit 1; done

pages: $(DEV_ENV)
	$(BIN)/python -m mathtips.training.labels.fetch $(SHARED) --contact "$(CONTACT)"

reader: $(DEV_ENV)
	$(BIN)/python -m mathtips.training.sentence_reader $(SHARED)

tagger: $(DEV_ENV)
	$(BIN)/python -m mathtips.training.tagger $(SHARED)

ranker: $(DEV_ENV)
	$(BIN)/python -m mathtips.training.ranker $(SHARED)

namespaces: $(DEV_ENV)
	$(BIN)/python -m mathtips.training.namespaces $(SHARED)

concepts: $(DEV_ENV)
	$(BIN)/python -m mathtips.training.concepts $(SHARED)

measures: $(DEV_ENV)
	$(BIN)/python -m mathtips.training.measures

BENCHMARKS := tagger reader tooltips notation evidence summary formulas sheets speed launch hover jumps first_tooltip corpus
benchmark: $(BENCHMARKS:%=benchmark-%)

benchmark-%: $(BENCHMARK_ENV) $(NODE_ENV)
	$(BIN)/python -m tests.benchmarks.$* $(SHARED)

$(RUN_ENV): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("mathtips needs Python 3.11 or later, and \
	$(PYTHON) is %d.%d. Name another with: make run PYTHON=python3.13" % sys.version_info[:2])'
	$(PYTHON) -m venv .venv
	@if $(BIN)/pip install --dry-run --no-deps $(TORCH_ON_DISK) >/dev/null 2>&1; \
	then source="$(TORCH_ON_DISK)"; else source="--index-url $(TORCH_INDEX) torch"; fi; \
	echo "$(BIN)/pip install --no-deps $$source"; \
	$(BIN)/pip install --quiet --no-deps $$source || { \
		echo "torch could not be installed for $$($(BIN)/python -V) on $$(uname -sm). If pip could not connect, check"; \
		echo "the network or set TORCH_INDEX. If it found no version, delete .venv and set PYTHON to an older one."; \
		echo "docs/running.md says what each system needs."; exit 1; } >&2
	@echo "$(BIN)/pip install --editable ."; $(BIN)/pip install --quiet --editable . || { \
		echo "If pip found no version of a package, that package has no build for $$($(BIN)/python -V) on $$(uname -sm)."; \
		echo "Delete .venv, and name an older Python: make run PYTHON=python3.13"; exit 1; } >&2
	touch $@

$(DEV_ENV): $(RUN_ENV)
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

$(BENCHMARK_ENV): $(DEV_ENV)
	$(BIN)/pip install --quiet --editable '.[benchmark]'
	touch $@

$(NODE_ENV): package-lock.json
	npm ci --no-audit --no-fund
