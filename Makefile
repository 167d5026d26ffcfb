# Needs only Python 3.11 or later, and make. Every target first sets up .venv, if it must.

PYTHON ?= python3
SITE ?= site
BIN := .venv/bin
INSTALLED := .venv/.installed
# Tests start many processes, and without bytecode each would compile the engines anew.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
TYPESCRIPT := typescript@5.9.3

.PHONY: serve build check test quick-test other-browsers lint api benchmarks constraints

serve: $(INSTALLED)
	$(BIN)/insuto serve

build: $(INSTALLED)
	$(BIN)/insuto build

check: $(INSTALLED)
	$(BIN)/insuto check $(FLAGS)

test: $(INSTALLED)
	$(PYTEST)

quick-test: $(INSTALLED)
	$(PYTEST) -m "not browser"

# Visits the site that is already built in SITE. .ci/run shows how to install what it needs.
# With no window manager, a window has the focus only under the pointer, so the screen is small.
other-browsers: $(INSTALLED)
	xvfb-run --auto-servernum --server-args="-screen 0 600x900x24" \
		$(BIN)/pytest tests/other_browsers --site="$(SITE)"

# The last step needs npm as well.
lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm exec --yes --package=$(TYPESCRIPT) -- tsc --project tsconfig.json

# Writes the manual's API page from the docstrings.
api: $(INSTALLED)
	$(BIN)/python scripts/api_page.py
	$(BIN)/insuto check docs/en/manual/api.md

# Needs Chromium, and a machine that is doing nothing else.
benchmarks: $(INSTALLED)
	$(BIN)/python -m benchmarks $(FLAGS)

# Pins the newest versions that pyproject.toml allows. Run it with the oldest supported Python.
constraints:
	rm -rf .venv/fresh
	$(PYTHON) -m venv .venv/fresh
	.venv/fresh/bin/pip install --quiet --editable '.[dev]'
	.venv/fresh/bin/pip freeze --exclude-editable > constraints.txt
	rm -rf .venv/fresh

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Insuto needs Python 3.11 or later. Name one with: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[dev]'
	touch $@
