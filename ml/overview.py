"""This app's steps on a project's page."""

from functools import partial

from annotations.models import Description, PredictionSet
from ml.models import Analysis, Run, Task
from ml.models.runs import finished_runs
from screengloss.admin.pages import list_url
from screengloss.models import Project
from screengloss.overview import Link, Phase, Step, page_link


def steps(project: Project) -> list[Step]:
    page = partial(page_link, project)
    start, runs = page("Start a run", "ml_run_start"), project.runs.count()
    accepted = Description.objects.filter(project=project, status=Description.Status.ACCEPTED)
    return [
        Step(
            Phase.TRAIN,
            50,
            "Caption",
            "Train captioners, and score them against each other.",
            {"runs": runs},
            [
                start,
                Link("Runs", list_url(Run, project)),
                page("Leaderboard", "ml_run_scores"),
                Link("Predictions", list_url(PredictionSet, project)),
                page("The paper's grid", "ml_grid_start"),
            ],
            [Link("Train a model on the accepted captions", start.url)]
            if not runs and accepted.exists()
            else [],
        ),
        Step(
            Phase.TRAIN,
            52,
            "Classify",
            "Learn classes from a few labelled images each.",
            {"classifiers": finished_runs(Task.CLASSIFICATION).filter(project=project).count()},
            [
                Link("Train a classifier", f"{start.url}?task={Task.CLASSIFICATION}"),
                page("Classify images", "ml_run_classify"),
                page("Compare", "ml_run_classifiers"),
                page("Learning curves", "ml_learningcurve_start"),
            ],
        ),
        Step(
            Phase.REPORT,
            60,
            "Analyse",
            "Counts, topics and cross-entropy of the captions.",
            {"analyses": project.analyses.count()},
            [
                page("Analyse the captions", "ml_analysis_start"),
                Link("Analyses", list_url(Analysis, project)),
            ],
        ),
    ]
