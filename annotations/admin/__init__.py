from annotations.admin import datasets, screens, vetting, work  # noqa: F401 (they register their pages)
