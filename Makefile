PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
WEB_PORT ?= 8080
# Node is only for checking the web page, so without it those checks are skipped.
NODE_TOOLS := $(if $(shell command -v npm),node_modules/.package-lock.json)

.PHONY: serve play check lint test quick faults bench pictures

serve: $(VENV)/.installed  ## Start the server for ssh and browsers; flags go in ARGS="--port 2223"
	$(BIN)/dados serve $(if $(WEB_PORT),--web-port $(WEB_PORT)) $(ARGS)

play: $(VENV)/.installed  ## Play on this machine
	$(BIN)/dados $(ARGS)

check: lint test  ## Everything that CI checks

lint: $(VENV)/.dev $(NODE_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(if $(NODE_TOOLS),npm run --silent lint,@echo "SKIPPED: Node is not installed, so the JavaScript was not checked.")

test: $(VENV)/.dev $(NODE_TOOLS)
	$(BIN)/pytest -n auto -rfEs $(ARGS)

quick: $(VENV)/.dev  ## The tests that are not marked slow
	$(BIN)/pytest -n auto -m 'not slow' $(ARGS)

faults: $(VENV)/.dev  ## Cut connections and kill the server 200 times; or FAULTS=n, SEED=n
	FAULTS=$(or $(FAULTS),200) $(BIN)/pytest -n auto -rP tests/e2e/test_faults.py

pictures: $(VENV)/.dev  ## Retake the manual's pictures from the real app
	PYTHONPATH=. $(BIN)/python docs/pictures/take.py

bench: $(VENV)/.bench  ## Measure speed and memory beside the last release; one measure as ARGS=keys
	$(BIN)/python -m benchmarks $(ARGS)

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/.dev: $(VENV)/.installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

$(VENV)/.bench: $(VENV)/.installed
	$(BIN)/pip install --quiet --editable '.[bench]'
	touch $@
