"""Turkle, as a web application and through its own publish and export functions.

Turkle needs another Django, so this runs in a Python that has turkle, granian, django-environ and
psycopg2-binary. As a module it times the functions on a results file, and leaves a batch for the workers.
"""

import csv
import io
import json
import os
import sys
import time
from pathlib import Path

import environ
from django.conf import settings
from django.contrib import admin
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import transaction
from django.urls import include, path

STOCK_APPS = ("admin", "auth", "contenttypes", "sessions", "messages", "staticfiles")
TASK = '<img src="${image_url}">' + "".join(
    f'<input name="{n}">' for n in ("high", "low1", "low2", "low3", "low4")
)

settings.configure(
    SECRET_KEY="used only by this benchmark",
    ALLOWED_HOSTS=["127.0.0.1"],
    INSTALLED_APPS=["turkle", *(f"django.contrib.{name}" for name in STOCK_APPS), "guardian"],
    DATABASES={
        "default": environ.Env.db_url_config(
            os.environ["DATABASE_URL"] or f"sqlite:///{os.environ['SCREENGLOSS_HOME']}/turkle.sqlite3"
        )
        | {"CONN_MAX_AGE": 600}
    },
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "APP_DIRS": True,
            "OPTIONS": {"context_processors": ["django.contrib.auth.context_processors.auth"]},
        }
    ],
    ROOT_URLCONF=__name__,
    STATIC_URL="/static/",
    TURKLE_AUTO_ACCEPT_DEFAULT=True,
    USE_TZ=True,
)
application = get_wsgi_application()
urlpatterns = [
    path("", include("turkle.urls")),
    path("", include("django.contrib.auth.urls")),
    path("admin/", admin.site.urls),
]


def prepare(results: Path, workers: int) -> dict:
    from django.contrib.auth.models import User  # only after Django is set up
    from django.test import Client
    from turkle.models import Batch, Project, TaskAssignment

    call_command("migrate", verbosity=0)
    with results.open(newline="") as file:
        rows = list(csv.DictReader(file))
    tasks = io.StringIO("\n".join(["image_url", *(row["Input.image_url"] for row in rows)]))
    batch = Batch.objects.create(project=Project.objects.create(name="Peer", html_template=TASK))
    started = time.perf_counter()
    with transaction.atomic():  # as its admin does
        batch.create_tasks_from_csv(tasks)
    found: dict = {"publish_s": round(time.perf_counter() - started, 2)}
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
    found["export_s"] = round(time.perf_counter() - started, 2)
    assert out.getvalue().count("\n") == len(rows) + 1

    TaskAssignment.objects.all().delete()
    batch.task_set.update(completed=False)
    clients = [Client() for _ in range(workers)]
    for number, client in enumerate(clients):
        client.force_login(User.objects.create(username=f"worker-{number}"))
    return found | {"batch": batch.pk, "sessions": [client.session.session_key for client in clients]}


if __name__ == "__main__":
    print(json.dumps(prepare(Path(sys.argv[1]), int(sys.argv[2]))))
