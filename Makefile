PYTHON ?= python3
BIN := .venv/bin

INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt
RESOLVE := $(BIN)/uv pip compile --quiet --no-header --no-annotate pyproject.toml
LOWEST := build/lowest
# The tests compare Schnapsen with this engine. Its game needs no library, and its pins conflict with ours.
SCHNAPSEN := --no-deps schnapsen==0.0.5

.PHONY: rulebook web test test-browser test-web test-lowest lint lock

rulebook: .venv/installed
	$(BIN)/tarokk render italian

# CLUB may name a folder with a club's own plugins and locales.
web: .venv/installed
	$(BIN)/python -m web $(if $(CLUB),--club "$(CLUB)")

test: .venv/installed-dev
	$(BIN)/pytest -n auto

# With the oldest version of each library that pyproject.toml allows. TESTS may name some of the tests.
test-lowest: .venv/installed-dev
	$(PYTHON) -m venv --clear $(LOWEST)
	$(RESOLVE) --resolution lowest-direct --output-file $(LOWEST)/constraints.txt
	$(LOWEST)/bin/python -m pip install --quiet --constraint $(LOWEST)/constraints.txt --editable ".[test]"
	$(LOWEST)/bin/python -m pip install --quiet $(SCHNAPSEN)
	$(LOWEST)/bin/pytest $(or $(TESTS),-n auto)

# After a change to the dependencies. Other pins stay as they are, unless UPGRADE=1.
lock: | $(BIN)/python
	$(INSTALL) uv
	$(RESOLVE) --extra dev --universal --python-version 3.11 --output-file constraints.txt $(if $(UPGRADE),--upgrade)

test-browser: .venv/installed-dev
	$(BIN)/pytest -n auto -m chromium

test-web: .venv/installed-dev
	$(BIN)/pytest tests/web/site

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable ".[dev]"
	$(INSTALL) $(SCHNAPSEN)
	touch $@ .venv/installed
