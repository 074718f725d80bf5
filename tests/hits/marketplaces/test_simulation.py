"""500 visits, with a tenth of the marketplace's calls going wrong and the Celery worker killed at random."""

import itertools
import os
import random
import subprocess
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from decimal import Decimal

import pytest
from django.db import connection
from django.db.models import Q
from django.utils import timezone

from hits.models import Listing
from hits.pay import budget
from screengloss.celery import sweep
from screengloss.errors import Refused
from screengloss.serving.processes import worker_command
from tests.market import Study, environment_for
from tests.study import Person, add_screens, wait_until

pytestmark = pytest.mark.slow

VISITS = 500


@contextmanager
def dying_workers(standin, kills):
    server, name = os.environ["DATABASE_URL"].rpartition("/")[0], connection.settings_dict["NAME"]
    environment = (
        os.environ
        | environment_for(standin)
        | {
            "DJANGO_SETTINGS_MODULE": "screengloss.settings",
            "DATABASE_URL": f"{server or 'sqlite://'}/{name}",
            "AWS_ACCESS_KEY_ID": "dummy-key",
            "AWS_SECRET_ACCESS_KEY": "dummy-secret",
            "SCREENGLOSS_JOB_LEASE_SECONDS": "1",
            "SCREENGLOSS_MARKETPLACE_POLL_SECONDS": "0.02",
            "SCREENGLOSS_MARKETPLACE_TIMEOUT": "0.3",
            "C_FORCE_ROOT": "1",
        }
    )
    stop, chance = threading.Event(), random.Random(1)

    def supervise():
        while not stop.is_set():
            with subprocess.Popen(worker_command("default"), env=environment) as worker:
                last_call = len(standin.calls) + chance.randint(30, 300)
                for tick in itertools.count():
                    if stop.wait(0.01) or len(standin.calls) >= last_call:
                        break
                    if tick % 10 == 0:
                        sweep.apply_async(expires=2)
                worker.kill()
                kills.append(len(standin.calls))

    supervisor = threading.Thread(target=supervise)
    supervisor.start()
    try:
        yield
    finally:
        stop.set()
        supervisor.join()


def test_everyone_is_paid_once_or_listed_and_the_ledger_matches(
    transactional_db, project, tmp_path, prolific, author, settings
):
    add_screens(project, tmp_path, 50)
    study = Study(
        project,
        "prolific",
        prolific,
        hits_per_visit=1,
        answers_per_hit=10,
        minutes_estimated=2,
        budget=Decimal(600),
    )
    chance, kills, owed, left = random.Random(0), [], {}, set()
    settings.MARKETPLACE_TIMEOUT, prolific.hang_seconds, prolific.bonus_delay = 0.3, 0.4, 0.2
    prolific.fail_randomly(0.1, seed=0)

    def unfinished():
        return study.batch.payouts.filter(Q(status__in=["held", "due"]) | Q(status="sending", kind="reward"))

    with dying_workers(prolific, kills):
        for number in range(VISITS):
            name = f"p{number}"
            address = wait_until(lambda name=name: prolific.enter(name))
            person = wait_until(lambda address=address: (found := Person.arriving(address)).page and found)
            person.work_through()
            if chance.random() < 0.04:
                prolific.abandon(name, timed_out=True)
                left.add(name)
            else:
                study.hand_back(person, name)
                owed[name] = 50
            if number % 25 == 24:
                study.vet(author, "discard" if chance.random() < 0.2 else "accept")
        for name in chance.sample(sorted(owed), 150):

            def give(name=name):
                with suppress(Refused):  # until the visit has been seen to end
                    return study.bonus(name, 17, f"thanks-{name}")

            owed[name] += wait_until(give).amount
        wait_until(
            lambda: (
                study.batch.payouts.filter(kind="reward", status="paid").count() == len(owed)
                and not unfinished().exists()
            ),
            400,
        )
        for _ in range(2):  # the second for a bonus that was on its way during the first
            time.sleep(1)
            study.an_hour_passes()
            wait_until(
                lambda: (
                    not study.batch.payouts.filter(
                        Q(status__in=["due", "sending"]) | Q(recheck_at__lt=timezone.now())
                    ).exists()
                ),
                200,
            )

    listed = set(
        study.batch.payouts.exclude(problem="").values_list(
            "visit__worker__identities__external_id", flat=True
        )
    )
    wrong = {name for name, amount in owed.items() if study.got(name) != amount}
    print(
        f"kills={len(kills)} calls={len(prolific.calls)} timed_out={len(left)} ledger={study.ledger()}",
        Counter(study.batch.payouts.exclude(problem="").values_list("kind", "status")),
    )
    assert len(kills) > 5
    assert listed == wrong | left
    assert {prolific.rewards(name) for name in owed} == {50}
    assert study.ledger() == prolific.spent() <= budget.committed(Listing.objects.get()) <= 60_000
    assert prolific.calls.count("pay_bonus") - 150 < 15  # only a throttled call is made again
