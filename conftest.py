"""Starts kernels quickly, and skips the notebooks that miss something from outside."""

import importlib.util
import os
import re
import shutil
import sys
from pathlib import Path

import forked_kernel
import pytest

HAS_FORMATS = (Path(__file__).parent.parent / "shared" / "formats").is_dir()
HAS_DATA = bool(os.environ.get("BNXAI_DATA")) and Path(os.environ["BNXAI_DATA"]).is_dir()
DATA = (HAS_DATA, "needs the example data sets, in a folder that BNXAI_DATA names")
BROWSER = (bool(shutil.which("chromium")), "needs chromium on PATH")
NEEDS = {
    "_foreign_files.ipynb": (
        HAS_FORMATS,
        "needs other programs' network files in ../shared/formats",
    ),
    "_data_sets.ipynb": DATA,
    "neurons.ipynb": DATA,
    "_pasted_neurons.ipynb": DATA,
    "credit.ipynb": DATA,
    "heart.ipynb": DATA,
    "_pasted_heart.ipynb": DATA,
    "_advice_on_adult.ipynb": DATA,
    "_pasted_credit.ipynb": DATA,
    "_in_jupyterlab.ipynb": BROWSER,
    "_in_a_browser.ipynb": BROWSER,
}
HAS_EDA = importlib.util.find_spec("pybnesian") is not None
LACKS_EDA = re.compile(r"(needs the package|No module named) '?(pybnesian|EDAspy)")
# Each of the two workers starts with two of these, and so they compile different kernels.
FIRST = [
    "counterfactuals/_against_the_model",
    "counterfactuals/_data_sets",
    "mre/_promises",
    "diagnosis/_every_sentence",
]


def place_of(item):
    """Those notebooks go first, and then the other long ones, which hold only checks."""
    name = f"{item.path.parent.name}/{item.path.stem}"
    return FIRST.index(name) if name in FIRST else len(FIRST), not item.path.name.startswith("_")


def pytest_configure():
    if sys.platform == "linux":  # elsewhere, forking after these imports is unsafe or impossible
        forked_kernel.install()


def pytest_collection_modifyitems(items):
    items.sort(key=place_of)
    for item in items:
        present, reason = NEEDS.get(item.path.name, (True, ""))
        if not present:
            item.add_marker(pytest.mark.skip(reason=reason))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """Without PyBNesian, a notebook runs up to the first cell that needs it."""
    report = yield
    if not HAS_EDA and report.failed and LACKS_EDA.search(report.longreprtext):
        reason = "the rest needs PyBNesian, which has no build for this platform"
        report.outcome, report.longrepr = "skipped", (str(item.path), 0, reason)
    return report
