from ml.models.analyses import Analysis
from ml.models.classifying import ClassScore, LearningCurve
from ml.models.grids import Grid, GridCell
from ml.models.runs import Run, Task
from ml.models.scores import METRICS, Score
from ml.models.targeting import TargetScore

__all__ = [
    "METRICS",
    "Analysis",
    "ClassScore",
    "Grid",
    "GridCell",
    "LearningCurve",
    "Run",
    "Score",
    "TargetScore",
    "Task",
]
