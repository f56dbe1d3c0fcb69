PYTHON ?= python3

.PHONY: demo test lint

demo: .venv/demo.done
	.venv/bin/chinchon demo $(ARGS)

test: .venv/dev.done
	.venv/bin/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/dev.done
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports

.venv/bin/pip:
	$(PYTHON) -m venv .venv

.PRECIOUS: .venv/bin/pip
.venv/%.done: pyproject.toml | .venv/bin/pip
	.venv/bin/pip install --quiet --disable-pip-version-check --editable ".[$*]"
	touch $@
