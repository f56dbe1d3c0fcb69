PYTHON ?= python3
# One more than the cores, since many tests wait for a process or a timer.
WORKERS ?= $(shell $(PYTHON) -c "import os; print(os.cpu_count() + 1)")

# Unlike -c, these also reach the build backend: the first in an older pip, the second in a newer.
PINNED = PIP_CONSTRAINT=constraints.txt PIP_BUILD_CONSTRAINT=constraints.txt
INSTALL = install --quiet --disable-pip-version-check

.PHONY: demo test lint constraints

demo: .venv/demo.done
	.venv/bin/chinchon demo $(ARGS)

test: .venv/dev.done
	.venv/bin/pytest -n $(WORKERS) --dist worksteal $(ARGS)

lint: .venv/dev.done
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports

# The newest versions that pyproject.toml allows, for every system and Python.
constraints: | .venv/bin/pip
	.venv/bin/pip $(INSTALL) "uv>=0.14"
	.venv/bin/uv pip compile pyproject.toml --all-extras --group build --universal \
		--python-version 3.11 --upgrade --no-annotate --quiet \
		--custom-compile-command "make constraints" --output-file constraints.txt

.venv/bin/pip:
	$(PYTHON) -m venv .venv

.PRECIOUS: .venv/bin/pip
.venv/%.done: pyproject.toml constraints.txt | .venv/bin/pip
	$(PINNED) .venv/bin/pip $(INSTALL) --editable ".[$*]"
	touch $@
