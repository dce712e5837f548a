PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin
PIP_INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.lock
export PATH := $(BIN):$(PATH)

.PHONY: demo stack test lint protos lock tools editor

demo: $(VENV)/.runtime
	$(BIN)/python scripts/demo.py

# Triton's folder comes last, since it has a Python of its own.
stack: $(VENV)/.runtime
	scripts/install-triton
	scripts/install-prometheus
	PATH="$$PATH:$(abspath build/prometheus/bin):$(abspath build/triton/bin)" exec $(BIN)/python -m boxsplitgen_services.stack \
		--folder build/stack --rules deploy/chart/monitoring/alerts.yaml $(STACK_ARGS)

test: $(VENV)/.development tools
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest $(PYTEST_ARGS)

lint: $(VENV)/.development editor/node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy examples/*.py scripts/*.py
	scripts/install-node-tools
	tests/node/node_modules/.bin/buf lint protos
	tests/node/node_modules/.bin/buf format --diff --exit-code protos
	scripts/generate-protos --check
	npm run --silent --prefix editor check

# The bundle is committed, so that installing needs no Node.
editor: editor/node_modules/.package-lock.json
	npm run --silent --prefix editor build

editor/node_modules/.package-lock.json: editor/package-lock.json
	npm ci --silent --prefix editor

protos: $(VENV)/.development
	scripts/generate-protos

# Keeps the versions that are locked; `make lock UV_ARGS=--upgrade` moves them on.
lock: $(VENV)/.development
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --no-annotate --quiet \
		--custom-compile-command "make lock" --output-file requirements.lock $(UV_ARGS)

# The programs that tests drive. Without one, its tests are skipped; in CI that is a failure.
tools: $(VENV)/.development
	@for script in scripts/install-*; do \
		echo "$$script"; "$$script" || { [ -z "$$CI" ] && echo "$$script failed; its tests will be skipped"; } || exit 1; \
	done

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "needs Python 3.11+; set PYTHON=")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.runtime: pyproject.toml requirements.lock | $(BIN)/python
	$(PIP_INSTALL) --editable .
	touch $@

$(VENV)/.development: pyproject.toml requirements.lock | $(BIN)/python
	$(PIP_INSTALL) --editable ".[train,dev]"
	touch $@ $(VENV)/.runtime
