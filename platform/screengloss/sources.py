"""All-or-nothing imports that never hold a long transaction."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from graphlib import TopologicalSorter

from django.apps import apps
from django.db import IntegrityError, connection, transaction
from django.db.models import Q
from django.utils import timezone

from screengloss.jobs.running import Attempt
from screengloss.models import Importable, Job, Project, Source
from screengloss.rows import chunks


@contextmanager
def hidden_source(project: Project, name: str, attempt: Attempt) -> Iterator[Source]:
    """A source to write rows under. Unless the block calls `reveal`, they are all removed again."""
    source = _take_turn(project, name, attempt)
    try:
        yield source
    finally:
        if Source.objects.filter(pk=source.pk, revealed=False).exists():
            _purge(source)


def reveal(source: Source) -> None:
    Source.objects.filter(pk=source.pk).update(revealed=True)


def _take_turn(project: Project, name: str, attempt: Attempt) -> Source:
    while True:
        alive = Q(job__status=Job.Status.RUNNING, job__lease_until__gt=timezone.now()) & ~Q(job=attempt.job)
        for abandoned in Source.objects.filter(~alive, revealed=False):
            _purge(abandoned)
        try:
            with transaction.atomic():
                return Source.objects.create(project=project, job=attempt.job, name=name[:300])
        except IntegrityError:
            attempt.report(0, "Waiting for another import")
            time.sleep(0.5)


def _purge(source: Source) -> None:
    importable = [model for model in apps.get_models() if issubclass(model, Importable)]
    parents = {
        model: {f.related_model for f in model._meta.concrete_fields if f.related_model in importable}
        - {model}
        for model in importable
    }
    for model in reversed(list(TopologicalSorter(parents).static_order())):
        for ids in chunks(list(model.unfiltered.filter(source=source).values_list("pk", flat=True))):
            with connection.cursor() as cursor:
                marks = ",".join(["%s"] * len(ids))
                cursor.execute(f"DELETE FROM {model._meta.db_table} WHERE id IN ({marks})", ids)
    source.delete()
