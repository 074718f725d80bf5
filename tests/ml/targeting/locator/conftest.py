from tests.ml.targeting.tiny import tiny_locator  # noqa: F401
from tests.ml.training.fixtures import cpu, every_report, torch  # noqa: F401
