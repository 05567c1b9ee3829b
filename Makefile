PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: serve play check lint test quick faults bench pictures

serve: $(VENV)/.installed  ## Start the server; pass flags as ARGS="--port 2223"
	$(BIN)/dados serve $(ARGS)

play: $(VENV)/.installed  ## Play on this machine
	$(BIN)/dados $(ARGS)

check: lint test  ## Everything that CI checks

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test: $(VENV)/.dev
	$(BIN)/pytest -n auto $(ARGS)

quick: $(VENV)/.dev  ## The tests that are not marked slow
	$(BIN)/pytest -n auto -m 'not slow' $(ARGS)

faults: $(VENV)/.dev  ## Cut connections and kill the server 200 times; SEED=n for another run
	FAULTS=200 $(BIN)/pytest -s tests/e2e/test_faults.py

pictures: $(VENV)/.dev  ## Retake the manual's pictures from the real app
	PYTHONPATH=. $(BIN)/python docs/pictures/take.py

bench: $(VENV)/.bench  ## Measure speed and memory beside the last release; one measure as ARGS=keys
	$(BIN)/python -m benchmarks $(ARGS)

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
