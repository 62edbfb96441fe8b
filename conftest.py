"""Skips the one notebook that needs files from outside the repository, when they are missing."""

from pathlib import Path

import pytest

FORMATS = Path(__file__).parent.parent / "shared" / "formats"


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.name == "_foreign_files.ipynb" and not FORMATS.is_dir():
            reason = "needs other programs' BIF files in ../shared/formats"
            item.add_marker(pytest.mark.skip(reason=reason))
