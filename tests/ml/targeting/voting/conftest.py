from tests.ml.training.fixtures import cpu, every_report, torch  # noqa: F401
