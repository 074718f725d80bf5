from annotations.admin import datasets, evaluations, intents, labels, screens, vetting, work, workers  # noqa: F401 (they register their pages)
