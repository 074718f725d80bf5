"""A study in full swing, for the drill to disturb."""

import itertools
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from benchmarks.faults.audit import ANSWERS_PER_HIT, HITS_PER_VISIT, REWARD
from benchmarks.faults.people import Abandoned, Author, Records, Researcher, Worker
from benchmarks.generated import write_screens
from benchmarks.site import Site, wait_for
from tests.standins.prolific import Prolific

SCREENS = 1000
STAFF = """
from django.contrib.auth.models import Group, User
from rest_framework.authtoken.models import Token
for name, role in [("ann", "Vetter"), ("bo", "Vetter"), ("cy", "Researcher")]:
    user = User.objects.create_user(name, is_staff=True)
    user.groups.add(Group.objects.get_or_create(name=role)[0])
    print(Token.objects.create(user=user).key)
"""
# A small model, so that it starts quickly, with more epochs than the drill has time for.
TRAINING = {
    **{"encoder": "untrained:resnet10t", "image_size": 64, "grid_size": 2, "hidden_size": 64},
    **{"epochs": 100_000, "patience": 0, "checkpoint_seconds": 1},
}


class Market(Prolific):
    """Can keep back its answer to a bonus that it has paid, the worst moment for the payer to die."""

    def __init__(self) -> None:
        super().__init__()
        self.holding, self.let_go = threading.Event(), threading.Event()
        self.let_go.set()

    def _call(self, operation: str, check: Any, apply: Any) -> Any:
        reply = super()._call(operation, check, apply)
        if operation == "pay_bonus" and not self.let_go.is_set():
            self.holding.set()
            self.let_go.wait()
            self.holding.clear()
        return reply


class Study:
    """Half of the workers come from Prolific, and half are an own crowd that is paid by file."""

    def __init__(self, site: Site, market: Market, workers: int) -> None:
        self.site, self.market, self.workers, self.records = site, market, workers, Records()
        self.training: int | None = None
        self._threads = ThreadPoolExecutor(workers + 8)
        self._leavers: list[Future[Any]] = []
        self._stayers: list[Future[Any]] = []

    def __enter__(self) -> "Study":
        return self

    def __exit__(self, *exception: object) -> None:
        for event in (self.records.over, self.records.leaving, self.market.let_go):
            event.set()
        self._threads.shutdown(wait=False)

    def begin(self, think: float, *, training: bool) -> None:
        site, port, records = self.site, self.site.port, self.records
        screens = write_screens(site.home / "screens.jsonl", SCREENS, hierarchies=0)
        site.run("import_data", "study", screens)
        *authors, self._token = site.run("shell", "-v", 0, "-c", STAFF).split()
        self.researcher = researcher = self.new_researcher()
        researcher.api("projects/", {"slug": "archive", "name": "Archive"})
        wait_for(
            lambda: all(row["seen_at"] for row in researcher.api("status/")["processes"]),
            "every process",
            pause=0.5,
        )
        if training:
            settings = [f"--set={name}={value}" for name, value in TRAINING.items()]
            run = site.json("train", "demo", "sat", *settings)["run"]
            self.training = researcher.api(f"runs/{run}/")["job"]["id"]
            wait_for(lambda: researcher.api(f"runs/{run}/")["curve"], "the first epoch", pause=1)
        terms = {
            "reward": REWARD / 100,
            "currency": "GBP",
            "answers_per_hit": ANSWERS_PER_HIT,
            "contact": "lab",
        }
        on_prolific = researcher.publish("prolific", hits_per_visit=HITS_PER_VISIT, **terms)
        self._own = researcher.publish("own", **terms)
        names = [f"own{number}" for number in range(self.workers // 2)]
        links = researcher.api(f"batches/{self._own}/invite/", {"names": names})
        wait_for(self.market.is_open, "the study to open on Prolific")
        participants = map("p{}".format, itertools.count())
        for seed in range(self.workers):
            worker = Worker(port, records, seed, think)
            if seed < len(names):
                self._leavers.append(self.meanwhile(worker.in_own_crowd, names[seed], links[names[seed]]))
            else:
                self._leavers.append(self.meanwhile(worker.on_prolific, participants, self.market))
        self._leavers.append(self.meanwhile(self.new_researcher().keep_paying, on_prolific, self._own))
        self._stayers = [self.meanwhile(Author(port, records, token).vet) for token in authors]

    def new_researcher(self) -> Researcher:
        return Researcher(self.site.port, self.records, self._token)

    def meanwhile(self, action: Callable[..., Any], *arguments: Any) -> Future[Any]:
        return self._threads.submit(action, *arguments)

    def job(self, pk: int) -> dict[str, Any]:
        job: dict[str, Any] = self.researcher.api(f"jobs/{pk}/")
        if job["status"] == "failed":
            raise RuntimeError(f"The {job['kind']} job failed: {job['message']}")
        return job

    def check_people(self) -> None:
        """Raises whatever has stopped one of them."""
        for person in self._leavers + self._stayers:
            if person.done() and not isinstance(person.exception(), Abandoned):
                person.result()

    def end(self) -> None:
        """Everyone finishes their visit, and is vetted and paid."""
        if self.training:
            self.researcher.api(f"jobs/{self.training}/cancel/", {})
        self.records.leaving.set()
        for person in self._leavers:
            person.result(180)
        wait_for(self._is_settled, "the last payments", pause=1)

    def _is_settled(self) -> bool:
        self.check_people()
        self.researcher.pay_by_file(self._own)
        waiting = (f"payouts/?status={status}&limit=1" for status in ("held", "due", "sending"))
        return not (
            any(self.researcher.api(path)["results"] for path in waiting)
            or any(self.market.status(name) == "awaiting" for name in self.records.participants)
        )
