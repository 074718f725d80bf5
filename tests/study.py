"""The steps of a study, as tests take them."""

import io
import json
import os
import re
import threading

from django.core.management import call_command
from django.db import connection
from django.test import Client
from PIL import Image

from annotations.models import Screen
from benchmarks.site import wait_for
from hits import workers
from hits.models import Assignment, Batch
from screengloss.jobs.running import run
from screengloss.models import Job

ANSWER = {
    "high": "This screen lets the user plan a trip.",
    "low1": "The button at the top opens the menu.",
    "low2": "The field in the middle searches for a town.",
}
QUICK_SAT = {
    "encoder": "untrained:resnet10t",
    "image_size": 64,
    "grid_size": 2,
    "embedding_size": 16,
    "hidden_size": 16,
    "attention_size": 8,
    "epochs": 3,
    "min_steps": 0,
}


def command(*arguments):
    out = io.StringIO()
    call_command(*map(str, arguments), "--json", stdout=out)
    return json.loads(out.getvalue())


def write_image(path, shade=0, size=(200, 400)):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, (shade % 256, shade // 256, 200)).save(path)
    return path


def write_rows(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def import_rows(project, folder, rows, name="rows.jsonl"):
    return command("import_data", project.slug, write_rows(folder / name, rows))


def add_screens(project, folder, count):
    elements = [
        {"type": "Frame", "box": [0, 0, 100, 200]},
        {"type": "Button", "text": "Menu", "box": [10, 10, 50, 30]},
        {"type": "Field", "box": [10, 90, 90, 110]},
    ]
    rows = [
        {
            "image": write_image(folder / f"{n}.png", n).name,
            "elements": elements,
            "hierarchy_space": [100, 200],
        }
        for n in range(count)
    ]
    import_rows(project, folder, rows)
    return list(Screen.objects.filter(project=project).order_by("pk"))


def result_row(number, status="pending", **changes):
    """One imported assignment."""
    return {
        "screen": f"screen-{number}",
        "assignment": f"result-{number}",
        "worker": f"person-{number % 3}",
        "marketplace": "panel",
        "status": status,
        "seconds": 60,
        "high": f"This screen lets the user see page {number}.",
        "low": [
            f"The button at the top opens item {number}.",
            f"The link at the bottom closes list {number}.",
        ],
    } | changes


def import_results(project, folder, count, status="pending"):
    import_rows(project, folder, [result_row(number, status) for number in range(count)], "results.jsonl")
    return list(Assignment.objects.filter(project=project).order_by("pk"))


def run_queued_jobs():
    for pk in Job.objects.filter(status="queued").order_by("pk").values_list("pk", flat=True):
        run(pk)


class Person:
    """A worker who has agreed to a batch, and uses its pages as a browser without scripts would."""

    def __init__(self, batch, name):
        self.client = Client(enforce_csrf_checks=True)
        self.link = workers.invite(batch, [name])[name]
        version = Batch.objects.get(pk=batch.pk).consent_version
        self.home = self.client.post(self.link, {"choice": "agree", "version": version}).url
        self.page = self.home

    @classmethod
    def arriving(cls, address):
        """From a marketplace. `page` is None if they are turned away."""
        person = cls.__new__(cls)
        person.client, person.link = Client(enforce_csrf_checks=True), address
        person.home = person.page = person.client.post(address, {"choice": "agree", "version": 1}).get(
            "Location"
        )
        return person

    @property
    def account(self):
        found = re.search(r'href="(/work/account/[^"]+)"', self.client.get(self.home).text)
        return found and found[1]

    def work_through(self):
        self.start()
        while self.assignment:
            assert self.send().status_code == 303
        return self

    @property
    def assignment(self):
        """The one on the page, if there is one."""
        found = re.search(r"/(\d+)/$", self.page)
        return found and Assignment.objects.get(pk=found[1])

    def start(self):
        self.page = self.client.post(self.home).url
        return self.assignment

    def send(self, **changes):
        response = self.client.post(self.page, ANSWER | changes)
        self.page = response.get("Location", self.page)
        return response

    def answer(self, **changes):
        """Do one task, and stop."""
        assignment = self.start()
        self.send(action="finish", **changes)
        assignment.refresh_from_db()
        return assignment

    def read(self):
        return self.client.get(self.page, follow=True).text


def at_once(*actions):
    """Start each action in its own thread at the same moment, and give their results or exceptions."""
    results, gate = [None] * len(actions), threading.Barrier(len(actions))

    def act(position):
        gate.wait()
        try:
            results[position] = actions[position]()
        except Exception as error:
            results[position] = error
        finally:
            connection.close()

    threads = [threading.Thread(target=act, args=(position,)) for position in range(len(actions))]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    return results


def wait_until(condition, seconds=120):
    return wait_for(condition, "a condition", seconds)


def site_options():
    settings = {
        "CELERY_BROKER_URL": os.environ.get("SCREENGLOSS_TEST_BROKER_URL", ""),
        "SCREENGLOSS_JOB_LEASE_SECONDS": "6",
    }
    return {"database_url": os.environ.get("SCREENGLOSS_TEST_DATABASE_URL", ""), "settings": settings}
