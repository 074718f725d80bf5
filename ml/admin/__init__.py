from ml.admin import analyses, runs  # noqa: F401 (they register their pages)
