"""Builds the package from the metadata in settings.ini, which nbdev reads too."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

EXTRAS = ("dask", "dev", "bench")

here = Path(__file__).parent
parser = ConfigParser()
parser.read(here / "settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=(here / "README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    keywords=settings["keywords"].split(),
    author=settings["author"],
    license=settings["license"],
    license_files=["LICENSE", "bnxai_nb/data/NOTICE.md"],
    python_requires=f">={settings['min_python']}",
    classifiers=[f"Programming Language :: Python :: 3.{minor}" for minor in (11, 12, 13, 14)],
    packages=find_packages(include=["bnxai_nb*"], exclude=["bnxai_nb.bench"]),
    package_data={"bnxai_nb": ["py.typed", "data/*"]},
    include_package_data=False,
    install_requires=settings["requirements"].split(),
    extras_require={name: settings[f"{name}_requirements"].split() for name in EXTRAS},
)
