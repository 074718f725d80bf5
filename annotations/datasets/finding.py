from django.db.models import QuerySet

from annotations.models import Dataset
from annotations.models.datasets import caption_datasets
from screengloss.errors import Refused
from screengloss.models import Project


def find_dataset(project: Project, number_or_name: str, among: QuerySet[Dataset] | None = None) -> Dataset:
    """By default, among the datasets of captions."""
    datasets = list((caption_datasets() if among is None else among).filter(project=project))
    for dataset in datasets:
        if number_or_name in (str(dataset.pk), dataset.name):
            return dataset
    known = ", ".join(f"{dataset.pk} ({dataset})" for dataset in datasets[:20]) or "none"
    raise Refused(f"This project has no dataset {number_or_name!r}. Its datasets are: {known}.")


def check_own(project: Project, dataset: Dataset | None) -> None:
    if dataset and dataset.project_id != project.pk:
        raise Refused("That dataset belongs to another project.")
