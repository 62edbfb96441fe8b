PYTHON ?= python3
NBS ?= $(shell find nbs -name '[!_]*.ipynb' -not -path '*/.ipynb_checkpoints/*')
BASE ?= HEAD
READY := .venv/.ready
# Tools that start other tools, and notebook kernels, must find this environment first.
RUN := PATH="$(CURDIR)/.venv/bin:$$PATH" JUPYTER_PREFER_ENV_PATH=1
# numba does not notice when a kernel that another one calls has changed. So a full test starts
# from an empty cache, and other runs share one for as long as no module with kernels changes.
# Kernels in notebook cells are cached under XDG_CACHE_HOME.
IN_CACHE := NUMBA_CACHE_DIR="$$cache" XDG_CACHE_HOME="$$cache"
FRESH_CACHE := cache=$$(mktemp -d); trap 'rm -rf "$$cache"' EXIT; $(IN_CACHE)
KEPT_CACHE := key=$$(cat $$(grep -l kernel bnxai_nb/*/*.py) | cksum | cut -d' ' -f1); \
  cache="$(CURDIR)/.venv/cache/$$key"; mkdir -p "$$cache"; $(IN_CACHE)
# One notebook at a time on each core, and so one thread for each.
PYTEST := OMP_NUM_THREADS=1 $(RUN) pytest -n 2 --maxschedchunk 1
# Jupyter refuses to start as root, which is the only user in many containers.
AS_ROOT := $(if $(filter 0,$(shell id -u)),--allow-root)
# A copy of the example data beside the checkout saves downloading it.
ifneq ($(wildcard ../shared/data),)
export BNXAI_DATA ?= $(abspath ../shared/data)
endif

.PHONY: demo test test-changed test-full lab site bench lint export outputs readme lock quarto
.PHONY: check-site pictures test-lowest study-settings source-index
BENCHMARKS := $(addprefix bench-,explanations independence fitting counterfactuals solvers \
  frontier limits large diagnosis trees hybrid scale first-answer many-cases em structure \
  intervals files acting deployed advice)
.PHONY: $(BENCHMARKS) study-explanations study-counterfactuals study-usefulness study-money

demo: $(READY)
	@$(RUN) python -c "from bnxai_nb.demo import main; main()"

test: export
	$(FRESH_CACHE) $(PYTEST) $(ARGS)

test-full: export
	$(FRESH_CACHE) BNXAI_FULL_SWEEPS=1 $(PYTEST) $(ARGS)

# Only the package's own requirements go down to their lowest versions, and not the tools.
# The release's pickles were written with pandas 3, which pandas 2 cannot read.
test-lowest:
	uv venv -q --clear --python 3.11 .venv-lowest
	uv pip compile -q setup.py --resolution lowest-direct --python-version 3.11 -o .venv-lowest/pins.txt
	uv pip install -q --compile-bytecode --python .venv-lowest -c .venv-lowest/pins.txt -e ".[dev]" pip
	$(FRESH_CACHE) $(subst .venv,.venv-lowest,$(PYTEST)) --ignore nbs/testing/_release.ipynb $(ARGS)

test-changed: export
	@notebooks=$$($(RUN) python .ci/affected.py $(BASE)) || exit; \
	  if [ -z "$$notebooks" ]; then echo "No notebook is affected since $(BASE)."; exit; fi; \
	  $(KEPT_CACHE) $(PYTEST) $$notebooks $(ARGS)

lab: $(READY)
	$(RUN) jupyter lab --LabApp.default_url=/lab/tree/nbs/index.ipynb $(AS_ROOT) $(ARGS)

bench: $(BENCHMARKS)

bench-explanations: MAIN := explanations:main
bench-frontier: MAIN := explanations:frontier_main
bench-solvers: MAIN := explanations:umda2_main
bench-independence: MAIN := independence:main
bench-counterfactuals: MAIN := counterfactuals:main
bench-counterfactuals: .venv/.bench
bench-fitting: MAIN := counterfactuals:fitting_main
bench-limits: MAIN := limits:main
bench-large: MAIN := large:main
bench-diagnosis: MAIN := diagnosis:main
bench-trees: MAIN := trees:main
bench-trees: .venv/.bench
bench-hybrid: MAIN := hybrid:main
bench-scale: MAIN := scale:main
bench-first-answer: MAIN := timing:first_answer_main
bench-many-cases: MAIN := many_cases:main
bench-em: MAIN := fitting:main
bench-structure: MAIN := structure:main
bench-intervals: MAIN := intervals:main
bench-files: MAIN := files:main
bench-acting: MAIN := acting:main
bench-advice: MAIN := advice:main
bench-deployed: MAIN := deployed:main
bench-deployed: .venv/.bench

$(BENCHMARKS): $(READY)
	@$(RUN) python -c "import pkgutil; pkgutil.resolve_name('bnxai_nb.bench.$(MAIN)')()" $(ARGS)

study-explanations study-counterfactuals: study-%s: $(READY)
	@$(RUN) python -c "from bnxai_nb.bench.thesis import main; main()" $*s \
	  --save nbs/studies/_$*_study.csv.gz $(ARGS)

study-settings: $(READY)
	@$(RUN) python -c "from bnxai_nb.bench.thesis import main; main()" settings \
	  --save nbs/studies/_settings_study.csv.gz $(ARGS)

study-usefulness: $(READY)
	@$(RUN) python -c "from bnxai_nb.bench.usefulness import main; main()" \
	  --save nbs/studies/_usefulness.csv.gz $(ARGS)

study-money: $(READY)
	@$(RUN) python -c "from bnxai_nb.bench.usefulness import money_main; money_main()" \
	  --save nbs/bench/_money.csv.gz $(ARGS)

lint: $(READY)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) python .ci/check_imports.py
	$(RUN) python .ci/check_source.py
	$(RUN) python .ci/check_pages.py
	$(RUN) python .ci/source_index.py --check

# nbdev would leave the module of a notebook that was renamed or removed.
export: $(READY)
	find bnxai_nb -name '*.py' -delete
	$(RUN) nbdev_export
	@$(RUN) python -m compileall -q bnxai_nb

# Stored widget state would make a page load scripts from a CDN.
define DROP_WIDGET_STATE
import sys, nbformat
for path in sys.argv[1:]:
    notebook = nbformat.read(path, as_version=4)
    if notebook.metadata.pop("widgets", None):
        nbformat.write(notebook, path)
endef
export DROP_WIDGET_STATE

outputs: export
	$(KEPT_CACHE) $(PYTEST) --overwrite $(NBS)
	$(RUN) python -c "$$DROP_WIDGET_STATE" $(NBS)
	$(RUN) nbdev_clean

source-index: $(READY)
	$(RUN) python .ci/source_index.py

# nbdev_docs would also rewrite README.md, so its steps are spelt out.
site: quarto $(READY)
	rm -rf _proc _docs
	$(RUN) nbdev_proc_nbs
	cd _proc && $(RUN) quarto render --to html --no-execute
	mv _proc/_docs _docs
	$(RUN) python .ci/finish_site.py _docs
	@echo "Open _docs/index.html. For the search to work, run: python3 -m http.server -b 127.0.0.1 -d _docs"

check-site: $(READY)
	$(RUN) python .ci/check_site.py _docs $(ARGS)

pictures: $(READY)
	BNXAI_PICTURES=1 $(RUN) pytest nbs/widgets/_in_jupyterlab.ipynb

readme: quarto $(READY)
	rm -rf _proc index_files
	$(RUN) nbdev_proc_nbs
	$(RUN) nbdev_readme

lock:
	uv pip compile setup.py --extra dev --extra bench --universal --python-version 3.11 --no-header --no-annotate -q -o constraints.txt

quarto:
	@command -v quarto >/dev/null || { \
	  echo "Quarto is needed and is not on PATH. Install it from https://quarto.org/docs/get-started/"; \
	  echo "or with 'conda install -c conda-forge quarto', then run this again."; exit 1; }

$(READY): settings.ini setup.py constraints.txt
	@$(PYTHON) -c "import sys; (3, 11) <= sys.version_info[:2] <= (3, 14) or sys.exit('Python 3.11 to 3.14 is needed. Try: make PYTHON=python3.13')"
	@echo "Setting up .venv. This takes a few minutes, once."
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install -q -c constraints.txt -e ".[dev]"
	@touch $@

.venv/.bench: $(READY)
	.venv/bin/python -m pip install -q -c constraints.txt -e ".[bench]"
	@touch $@
