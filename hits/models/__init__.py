from hits.models.assignments import Assignment, Exposure, Visit
from hits.models.batches import HIT, Batch, ConsentVersion, Item
from hits.models.workers import OWN_CROWD, Identity, Worker

__all__ = [
    "HIT",
    "OWN_CROWD",
    "Assignment",
    "Batch",
    "ConsentVersion",
    "Exposure",
    "Identity",
    "Item",
    "Visit",
    "Worker",
]
