"""Every model of every task, for forms and commands. Importing this module does not import torch."""

from ml.captioning import registry as captioning
from ml.classification import registry as classification
from ml.targeting import registry as targeting
from ml.training.registry import Registry

MODELS = Registry([*captioning.MODELS.values(), *classification.MODELS.values(), *targeting.MODELS.values()])
