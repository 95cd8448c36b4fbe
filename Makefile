# Shells export a HOST of their own, so only `make run HOST=…` changes this one.
HOST = 127.0.0.1
PORT ?= 8000

BIN = .venv/bin
PIP_INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --require-hashes
NPM = npm --prefix frontend --silent
PYTEST = $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile --no-loadscope-reorder
LOCK = uv pip compile pyproject.toml --quiet --universal --generate-hashes --python-version=3.11 \
	--custom-compile-command="make lock"

RUNTIME = .venv/.installed
TOOLS = .venv/.installed-dev
MODULES = frontend/node_modules/.package-lock.json
SITE = config/site/index.html
# Folders count too, so that removing a file also leads to a build.
SITE_SOURCES = $(shell find frontend/* -name node_modules -prune -o -print)

# These expand to an error of one line, and only in a recipe that is about to need them.
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$name -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$name && break; done)
NEED_PYTHON = $(if $(PYTHON),,$(error Surefoot needs Python 3.11 or later, with venv and pip))
NODE_IS_RECENT = const [a, b] = process.versions.node.split(".").map(Number); \
	process.exit(+!(a > 22 || (a == 22 && b >= 12) || (a == 20 && b >= 19)))
NEED_NODE = $(if $(shell node -e '$(NODE_IS_RECENT)' 2>/dev/null && command -v npm),, \
	$(error Surefoot needs Node.js 20.19, 22.12 or later, with npm))

.PHONY: run install install-dev test lint bench schema lock
.DELETE_ON_ERROR:

run: install
	@exec $(BIN)/python manage.py serve --host $(HOST) --port $(PORT)

# The server's packages and the website each take a while, and neither needs the other.
install:
	@$(MAKE) --silent --no-print-directory --jobs=2 $(RUNTIME) $(SITE)

install-dev: $(TOOLS) $(SITE)

test: install-dev
	$(NPM) test
	TEST_DATABASE=sqlite $(PYTEST)
	TEST_DATABASE=postgres $(PYTEST)

lint: $(TOOLS) $(MODULES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings=tests.settings
	$(NPM) run lint
	$(NPM) run types:check

bench: install-dev
	$(BIN)/python -m benchmarks $(ONLY)

# After a change to the API: new examples from real answers, the document, and the site's types.
schema: $(TOOLS) $(MODULES)
	RECORD_EXAMPLES=1 $(BIN)/pytest --quiet tests/config/api/test_document.py -k every_operation_answers
	$(BIN)/python manage.py spectacular --file=openapi.yaml --validate --fail-on-warn --settings=tests.settings
	$(NPM) run types

# After a change to the dependencies in pyproject.toml. Needs uv.
lock:
	$(LOCK) --output-file=requirements.txt
	$(LOCK) --output-file=requirements-dev.txt --extra=dev --constraints=requirements.txt

$(RUNTIME): requirements.txt
	$(NEED_PYTHON)$(if $(wildcard $(SITE)),,$(NEED_NODE))
	@echo "Installing the server's packages into .venv"
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(PIP_INSTALL) --requirement $<
	@touch $@

$(TOOLS): requirements-dev.txt $(RUNTIME)
	@echo "Installing the tools for tests and linting"
	@$(PIP_INSTALL) --no-compile --requirement $<
	@touch $@

$(MODULES): frontend/package-lock.json
	$(NEED_NODE)
	@echo "Installing the website's packages"
	@npm --prefix frontend ci --include=dev --no-audit --no-fund --loglevel=error
	@touch $@

$(SITE): $(MODULES) $(SITE_SOURCES)
	$(NEED_NODE)
	@echo "Building the website"
	@$(NPM) run build -- --logLevel warn
