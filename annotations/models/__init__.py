from annotations.models.datasets import Dataset, Entry, Level, Placement, Prediction, PredictionSet, Scheme
from annotations.models.descriptions import Description
from annotations.models.evaluations import Evaluation, Rating, Stimulus
from annotations.models.intents import Guesses, Intent, IntentEntry, Match, Mosaic, Subset
from annotations.models.labels import Label, LabelEntry, LabelSet
from annotations.models.screens import Layout, Screen, Split
from annotations.models.vetting import Audit, Reason, Review, Ticket, Verdict

__all__ = [
    "Audit",
    "Dataset",
    "Description",
    "Entry",
    "Evaluation",
    "Guesses",
    "Intent",
    "IntentEntry",
    "Label",
    "LabelEntry",
    "LabelSet",
    "Layout",
    "Level",
    "Match",
    "Mosaic",
    "Placement",
    "Prediction",
    "PredictionSet",
    "Rating",
    "Reason",
    "Review",
    "Scheme",
    "Screen",
    "Split",
    "Stimulus",
    "Subset",
    "Ticket",
    "Verdict",
]
