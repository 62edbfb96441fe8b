"""What each forked kernel would otherwise load for itself. Only the fork server imports this."""

import importlib

import numba

LIBRARIES = [
    "ipykernel.kernelapp",
    "ipywidgets",
    "matplotlib.pyplot",
    "nbformat",
    "networkx",
    "openpyxl",
    "pandas",
    "pgmpy.inference",
    "pgmpy.models",
    "pytest",
    "scipy.stats",
    "seaborn",
    "sklearn.ensemble",
]

for library in LIBRARIES:
    importlib.import_module(library)

numba.njit(lambda x: x + 1)(1)  # numba sets itself up on the first call of any function
