from annotations.api import datasets, publishing, screens, transfers, vetting, work  # noqa: F401 (they register)
