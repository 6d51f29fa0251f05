PYTHON ?= python3
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: run test test-cluster lint format pins

run: .venv/runtime.stamp
	$(BIN)/python manage.py serve $(ARGS)

test: node_modules/installed.stamp
	$(BIN)/python scripts/chromium.py
	node --test $(wildcard tests/*/*.test.js)
	$(BIN)/pytest $(ARGS)

test-cluster: .venv/dev.stamp
	$(BIN)/python -m tests.cluster $(ARGS)

lint: node_modules/installed.stamp
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run
	npm run --silent lint

format: node_modules/installed.stamp
	$(BIN)/ruff format
	npm run --silent format

COMPILE := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --custom-compile-command "make pins"
pins: $(BIN)/python
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/$(COMPILE) -o requirements.txt
	$(BIN)/$(COMPILE) --extra dev -c requirements.txt -o requirements-dev.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=/path/to/python")'
	$(PYTHON) -m venv .venv

.venv/runtime.stamp: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

.venv/dev.stamp: requirements-dev.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@

node_modules/installed.stamp: package-lock.json .venv/dev.stamp
	$(BIN)/python scripts/node.py && npm ci --no-audit --no-fund
	touch $@
