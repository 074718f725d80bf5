"""Times Turkle's own publish and export functions, on the same kind of database.

Turkle needs another Django, so this runs in a Python that has turkle, django-environ and psycopg2-binary.
"""

import csv
import io
import json
import os
import sys
import time
from pathlib import Path

import django
import environ
from django.conf import settings
from django.core.management import call_command
from django.db import transaction


def measure(results: Path, database_url: str) -> dict[str, float]:
    stock = [f"django.contrib.{name}" for name in ("auth", "contenttypes", "sessions")]
    settings.configure(
        INSTALLED_APPS=[*stock, "guardian", "turkle"],
        DATABASES={"default": environ.Env.db_url_config(database_url)},
        USE_TZ=True,
    )
    django.setup()
    call_command("migrate", verbosity=0)
    from django.contrib.auth.models import User  # only after `django.setup`
    from turkle.models import Batch, Project, TaskAssignment

    with results.open(newline="") as file:
        rows = list(csv.DictReader(file))
    tasks = io.StringIO("\n".join(["image_url", *(row["Input.image_url"] for row in rows)]))
    batch = Batch.objects.create(project=Project.objects.create(name="Peer", html_template="${image_url}"))
    started = time.perf_counter()
    with transaction.atomic():  # as its admin does
        batch.create_tasks_from_csv(tasks)
    publish = time.perf_counter() - started

    worker = User.objects.create(username="worker")
    TaskAssignment.objects.bulk_create(
        TaskAssignment(
            task=task,
            assigned_to=worker,
            completed=True,
            answers={k: v for k, v in row.items() if k.startswith("Answer")},
        )
        for task, row in zip(batch.task_set.all(), rows, strict=True)
    )
    batch.task_set.update(completed=True)
    started, out = time.perf_counter(), io.StringIO()
    batch.to_csv(out)
    export = time.perf_counter() - started
    assert out.getvalue().count("\n") == len(rows) + 1
    return {"publish_s": round(publish, 2), "export_s": round(export, 2)}


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1]), os.environ["DATABASE_URL"] or "sqlite:///turkle.sqlite3")))
