PYTHON ?= python3
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)
unexport PYTHONDONTWRITEBYTECODE

PARALLEL := --numprocesses auto --dist worksteal
# Left to itself, Node.js keeps one core idle.
NODE_TEST := node --test --test-concurrency=$$(getconf _NPROCESSORS_ONLN)
NODE_FILES := $(shell find tests -name '*.test.js')
SLOW_NODE_FILES := tests/pool/shipped.test.js tests/pages/hints.test.js tests/solver/coach/ask.test.js
# Runs Node's tests while the solver compiles. Fails if either does.
node_tests = $(BIN)/python -m tests.support.prepare & $(NODE_TEST) $(1); node=$$?; wait $$! && exit $$node

.PHONY: run test test-quick test-browsers test-cluster test-lowest lint format messages pins

run: .venv/runtime.stamp
	$(BIN)/python manage.py serve $(ARGS)

test: node_modules/installed.stamp
	$(BIN)/python scripts/chromium.py
	$(call node_tests,$(NODE_FILES))
	$(BIN)/pytest $(PARALLEL) $(ARGS)

test-quick: node_modules/installed.stamp
	$(BIN)/python scripts/chromium.py
	$(call node_tests,$(filter-out $(SLOW_NODE_FILES),$(NODE_FILES)))
	$(BIN)/pytest $(PARALLEL) -m "smoke or not slow" $(ARGS)

test-browsers: .venv/dev.stamp
	$(BIN)/python scripts/engines.py
	$(BIN)/pytest $(PARALLEL) tests/engines $(ARGS)

test-cluster: .venv/dev.stamp
	$(BIN)/python -m tests.cluster $(PARALLEL) $(ARGS)

# The site's own dependencies at their floors. The test tools are the newest that fit those.
LOWEST := .test_cache/lowest
LOWEST_TESTS := tests/accounts tests/game/live/test_saving.py tests/game/live/test_relay.py \
	tests/site/test_linking.py tests/site/test_security.py tests/site/test_staff.py \
	tests/site/test_static_files.py tests/pool/test_spreadsheet.py tests/solver/test_cache.py \
	tests/solver/test_solve_command.py tests/browser/test_smoke.py
test-lowest: node_modules/installed.stamp $(BIN)/uv
	$(BIN)/python scripts/chromium.py
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip compile pyproject.toml --quiet --resolution lowest-direct -o $(LOWEST)/pins.txt
	$(BIN)/uv pip install --quiet --python $(LOWEST) -r $(LOWEST)/pins.txt -r pyproject.toml --extra dev
	TEST_CACHE=$(CURDIR)/$(LOWEST)/cache NUMBA_CACHE_DIR=$(CURDIR)/$(LOWEST)/cache \
		$(LOWEST)/bin/pytest $(PARALLEL) $(LOWEST_TESTS) $(ARGS)

lint: node_modules/installed.stamp
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run
	$(BIN)/python -m scripts.messages --check
	npm run --silent lint

format: node_modules/installed.stamp
	$(BIN)/ruff format
	npm run --silent format

messages: .venv/dev.stamp
	$(BIN)/python -m scripts.messages

COMPILE := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --custom-compile-command "make pins"
pins: $(BIN)/uv
	$(BIN)/$(COMPILE) -o requirements.txt
	$(BIN)/$(COMPILE) --extra dev -c requirements.txt -o requirements-dev.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=/path/to/python")'
	$(PYTHON) -m venv .venv

$(BIN)/uv: | $(BIN)/python
	$(BIN)/python -m pip install --quiet uv

.venv/runtime.stamp: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

.venv/dev.stamp: requirements-dev.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@

node_modules/installed.stamp: package-lock.json .venv/dev.stamp
	$(BIN)/python scripts/node.py && npm ci --no-audit --no-fund
	touch $@
