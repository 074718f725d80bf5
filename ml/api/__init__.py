from ml.api import analyses, curves, describing, grids, locating, runs, scores  # noqa: F401 (they register)
