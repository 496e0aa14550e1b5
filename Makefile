PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run install install-dev test lint bench messages lock

run: install
	@exec $(BIN)/rolecall serve $(ARGS)

install: .venv/.installed

install-dev: .venv/.installed-dev

test: install-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

lint: install-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install-dev
	$(BIN)/python -m benchmarks $(ARGS)

# Needs gettext.
messages: install
	$(BIN)/rolecall makemessages --all --no-location --no-obsolete --no-wrap --ignore tests

# Needs uv.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --no-annotate --no-header \
		pyproject.toml -o requirements.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-annotate --no-header \
		pyproject.toml --extra dev -c requirements.txt -o requirements-dev.txt

.venv/.installed: requirements.txt pyproject.toml $(wildcard project/locale/*/*/*.po)
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("RoleCall needs Python 3.11 or newer: try make PYTHON=python3.11")'
	@echo "Installing RoleCall into .venv, which takes a minute or two the first time..."
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(PIP) -r requirements.txt
	@$(PIP) --no-deps --editable .
	@touch $@

.venv/.installed-dev: requirements-dev.txt | install
	@$(PIP) -r requirements-dev.txt
	@touch $@
