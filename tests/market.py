"""A study on any marketplace, as its participants and its researcher see it."""

import csv
import io
import re
from datetime import timedelta
from decimal import Decimal

from django.db.models import F, Sum

from annotations.captions.publishing import publish_captions
from annotations.vetting.verdicts import Judgement, decide_many
from hits import recruiting
from hits.marketplaces import marketplace
from hits.models import Assignment, Listing, Payout
from hits.pay import extras, files
from screengloss.errors import Refused, Unconfirmed
from screengloss.spreadsheets import as_csv
from tests.standins.prolific import Prolific
from tests.study import Person

REASON = (
    "None of the descriptions is about the screenshot shown, "
    "and the same sentence was pasted into every single box."
)
TERMS = {
    "prolific": {"currency": "GBP"},
    "connect": {"completion_code": "C0DE", "fee_percent": 25},
    "sona": {"completion_url": "https://school.example/credit.aspx?experiment_id=7&survey_code=XXXX"},
}


def environment_for(standin):
    if isinstance(standin, Prolific):
        return standin.environment
    return {"MTURK_ENDPOINT_URL": standin.url, "MTURK_WORKER_URL": standin.url}


def connect(settings, standin):
    settings.MTURK_KEYS = ["dummy-key", "dummy-secret", None]
    for name, value in environment_for(standin).items():
        setattr(settings, name, value)


def confirmed(spend):
    """Ask for the total, and agree to it."""
    try:
        return spend(None)
    except Unconfirmed as pending:
        return spend(pending.total)


class Study:
    """By default a visit is two HITs at 0.50 each."""

    def __init__(self, project, name, standin=None, **terms):
        usual = {"reward": Decimal("0.50"), "hits_per_visit": 2, "grace_hours": 0, "confirmed": True}
        self.batch = publish_captions(project, marketplace=name, **usual | TERMS.get(name, {}) | terms)
        self.standin, self.received = standin, {}
        self.sync()

    @classmethod
    def running(cls, batch, standin):
        """For a batch of another kind."""
        study = cls.__new__(cls)
        study.batch, study.standin, study.received = batch, standin, {}
        study.sync()
        return study

    @property
    def listing(self):
        return Listing.objects.get(batch=self.batch)

    def sync(self, times=1):
        for _ in range(times):
            recruiting.sync(self.batch.pk)

    def enter(self, name, **options):
        """None if the marketplace or the study turns them away."""
        if self.standin:
            address = self.standin.enter(name, **options)
        elif self.batch.marketplace == "own":
            return Person(self.batch, name)
        else:
            address = marketplace(self.batch.marketplace).address(self.listing).partition("?")[0]
            address += f"?{self.listing.id_parameter}={name}"
        person = address and Person.arriving(address)
        return person if person and person.page else None

    def take_part(self, name):
        person = self.enter(name)
        if self.batch.hits_per_visit:
            self.hand_back(person.work_through(), name)
        else:
            person.answer()
            person.answer()
        return person

    def hand_back(self, person, name):
        page = person.read()
        assert "One step is left" in page
        if self.standin:
            code = re.search(r"cc=(\w+)", page)
            self.standin.submit(name, code and code[1])

    def vet(self, author, verdict="accept"):
        decide_many(
            Assignment.objects.filter(status="submitted").values_list("pk", flat=True),
            author,
            Judgement(verdict),
        )

    def visit(self, name):
        return self.batch.visits.get(worker__identities__external_id=name)

    def payouts(self, name):
        return list(self.visit(name).payouts.order_by("pk"))

    def bonus(self, name, amount, key="thanks", **options):
        return confirmed(
            lambda total: extras.give_bonus(
                self.visit(name), amount, "Good work 🎉", key, None, total, **options
            )
        )

    def pay(self):
        """Let every payment that is due be made."""
        self.sync(3)
        try:
            file = files.make_file(self.batch, None)
        except Refused:
            return
        for row in csv.DictReader(io.StringIO(as_csv(files.rows(file, None)).decode("utf-8-sig"))):
            self.received[row["participant"]] = self.received.get(row["participant"], 0) + int(
                100 * Decimal(row["amount"])
            )
        files.mark_paid(file)

    def got(self, name):
        """What reached them, by the marketplace's books or the payment files."""
        return (
            self.standin.rewards(name) + sum(self.standin.bonuses(name))
            if self.standin
            else self.received.get(name, 0)
        )

    def ledger(self):
        return self.batch.payouts.filter(status="paid").aggregate(n=Sum(F("amount") + F("fee"), default=0))[
            "n"
        ]

    def an_hour_passes(self):
        hour = timedelta(minutes=61)
        Payout.objects.update(sent_at=F("sent_at") - hour, recheck_at=F("recheck_at") - hour)
