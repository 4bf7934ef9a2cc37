BIN := .venv/bin

.PHONY: setup demo lint test-tools test test-full gallery bench stop

setup:
	scripts/python-env
	scripts/engine start

demo: setup
	rm -rf build/demo
	$(BIN)/rea init build/demo
	$(BIN)/rea build build/demo/recipe.json build/demo/bundle

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-tools: setup
	scripts/test-tools

test:
	$(MAKE) --jobs 2 lint test-tools
	$(BIN)/pytest -n 3 --dist loadfile

test-full: test
	$(BIN)/pytest -m full -n 3 --dist loadfile

gallery: setup
	$(BIN)/python scripts/gallery.py

bench: setup
	$(BIN)/python benchmarks/computer.py

stop:
	scripts/engine stop
