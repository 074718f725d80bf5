"""MTurk's requester API. A batch is one HIT there, with an assignment for each place."""

import math
import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from functools import cached_property
from typing import Any
from xml.sax.saxutils import escape

from django.conf import settings
from django.utils import timezone

from hits import links, money
from hits.marketplaces.countries import country_codes
from hits.marketplaces.manual import PARTICIPANT
from hits.marketplaces.protocol import (
    Arrival,
    Declined,
    Halted,
    HandBack,
    Marketplace,
    Submission,
    Unavailable,
    Uncertain,
)
from hits.models import Listing, Payout, Visit
from screengloss.errors import Refused

NO_ENDPOINT = (
    "Amazon closed MTurk on 2026-09-30, so there is no default endpoint. To use a compatible service, set "
    "MTURK_ENDPOINT_URL, MTURK_WORKER_URL, AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY."
)
NAMESPACE = "http://mechanicalturk.amazonaws.com/AWSMechanicalTurkDataSchemas/2006-07-14/ExternalQuestion.xsd"
LOCALE, TASKS_APPROVED, PERCENT_APPROVED = (
    "00000000000000000071",
    "00000000000000000040",
    "000000000000000000L0",
)
STATUSES = {
    "Submitted": Visit.Remote.AWAITING,
    "Approved": Visit.Remote.APPROVED,
    "Rejected": Visit.Remote.REJECTED,
}
LIFETIME = timedelta(days=14)  # renewed while the batch is open
LARGE = 10  # assignments: the fee doubles, and a smaller HIT cannot grow to it


class MTurk(Marketplace):
    label = "MTurk"
    pays = True
    reopens_refused_places = False

    def __init__(self) -> None:
        self.frame_origin = settings.MTURK_WORKER_URL

    def quote(self, listing: Listing) -> None:
        if listing.batch.currency != "USD" or not listing.batch.reward:
            raise Refused("MTurk needs a reward, in USD.")
        self._call("get_account_balance")
        listing.fee_percent = Decimal(20)
        listing.place_fee = _share(listing.batch.unit_reward, 40 if listing.places >= LARGE else 20)
        locales = [{"Country": code} for code in country_codes(listing.countries)]
        if len(locales) > 30:
            raise Refused("MTurk takes up to 30 countries.")
        least = {TASKS_APPROVED: listing.least_tasks, PERCENT_APPROVED: listing.least_approval}
        listing.requirements = [
            *(
                [{"QualificationTypeId": LOCALE, "Comparator": "In", "LocaleValues": locales}]
                if locales
                else []
            ),
            *(
                {"QualificationTypeId": name, "Comparator": "GreaterThanOrEqualTo", "IntegerValues": [n]}
                for name, n in least.items()
                if n
            ),
        ]

    def fee(self, listing: Listing, bonus: int) -> int:
        return _share(bonus, 20)

    def most_places(self, listing: Listing) -> float:
        return math.inf if listing.places >= LARGE else LARGE - 1

    def create(self, listing: Listing) -> str:
        for hit in self._pages("list_hits", "HITs"):
            if hit.get("RequesterAnnotation") == listing.token:
                return hit["HITId"]
        batch = listing.batch
        address = f"<ExternalURL>{escape(links.arrival_url(batch))}</ExternalURL><FrameHeight>0</FrameHeight>"
        return self._call(
            "create_hit",
            Title=_plain(batch.title, 128),
            Description=_plain(batch.instructions, 2000),
            Question=f'<ExternalQuestion xmlns="{NAMESPACE}">{address}</ExternalQuestion>',
            Reward=str(money.decimal(batch.unit_reward, "USD")),
            MaxAssignments=listing.places,
            LifetimeInSeconds=round(LIFETIME.total_seconds()),
            AssignmentDurationInSeconds=60 * min(batch.visit_minutes, 365 * 24 * 60),
            QualificationRequirements=listing.requirements,
            RequesterAnnotation=listing.token,
            UniqueRequestToken=listing.token,
        )["HIT"]["HITId"]

    def steer(self, listing: Listing, state: Listing.State) -> None:
        named, now = {"HITId": listing.external_id}, timezone.now()
        hit = self._call("get_hit", **named)["HIT"]
        if state != Listing.State.OPEN:
            if hit["Expiration"] > now:
                self._call("update_expiration_for_hit", **named, ExpireAt=datetime(2015, 1, 1, tzinfo=UTC))
            return
        if hit["Expiration"] <= now and listing.state == Listing.State.OPEN:
            raise Halted
        if (more := listing.places - hit["MaxAssignments"]) > 0:
            # Named by where it starts from, so that two attempts cannot both add to the same number.
            token = f"{listing.token}-{hit['MaxAssignments']}"
            self._call(
                "create_additional_assignments_for_hit",
                **named,
                NumberOfAdditionalAssignments=more,
                UniqueRequestToken=token,
            )
        if hit["Expiration"] < now + LIFETIME / 2:
            self._call("update_expiration_for_hit", **named, ExpireAt=now + LIFETIME)

    def submissions(self, listing: Listing) -> list[Submission]:
        rows = self._pages("list_assignments_for_hit", "Assignments", HITId=listing.external_id)
        return [
            Submission(
                r["AssignmentId"], r["WorkerId"], STATUSES[r["AssignmentStatus"]], r.get("AutoApprovalTime")
            )
            for r in rows
        ]

    def arrival(self, listing: Listing, query: Mapping[str, str]) -> Arrival | None:
        worker, assignment = query.get("workerId", ""), query.get("assignmentId", "")
        if assignment == "ASSIGNMENT_ID_NOT_AVAILABLE" or not all(
            map(PARTICIPANT.fullmatch, (worker, assignment))
        ):
            return None
        return Arrival(worker, assignment)

    def hand_back(self, visit: Visit, *, declined: bool = False) -> HandBack:
        # Not the address in `turkSubmitTo`, which anyone can edit.
        fields = {"assignmentId": visit.external_id, "visit": str(visit.pk)}
        return (
            HandBack() if declined else HandBack(f"{self.frame_origin}/mturk/externalSubmit", fields=fields)
        )

    def approve(self, visit: Visit) -> None:
        self._call("approve_assignment", AssignmentId=visit.external_id)

    def reject(self, payout: Payout) -> None:
        self._call(
            "reject_assignment",
            AssignmentId=payout.visit.external_id,
            RequesterFeedback=_plain(payout.message, 1024),
        )

    def prepare_bonus(self, payout: Payout) -> None:
        assignment = self._call("get_assignment", AssignmentId=payout.visit.external_id)["Assignment"]
        if assignment["WorkerId"] != payout.visit.participant:
            raise Declined("This worker's assignment has passed to someone else, so MTurk cannot pay them.")

    def send_bonus(self, payout: Payout) -> None:
        self._call(
            "send_bonus",
            WorkerId=payout.visit.participant,
            AssignmentId=payout.visit.external_id,
            BonusAmount=str(money.decimal(payout.amount, "USD")),
            Reason=_plain(payout.message, 1024),
            UniqueRequestToken=f"{payout.batch.listing.token}-bonus-{payout.pk}",
        )

    def bonuses(self, visit: Visit) -> list[int]:
        worker = visit.participant
        rows = self._pages("list_bonus_payments", "BonusPayments", AssignmentId=visit.external_id)
        return [
            money.minor_units(Decimal(row["BonusAmount"]), "USD") for row in rows if row["WorkerId"] == worker
        ]

    @cached_property
    def _client(self) -> Any:
        import boto3  # the web process seldom needs it
        from botocore.config import Config

        # Given outright, so that boto3 looks for credentials nowhere else.
        if not all([settings.MTURK_ENDPOINT_URL, self.frame_origin, *settings.MTURK_KEYS[:2]]):
            raise Unavailable(NO_ENDPOINT)
        timeout = settings.MARKETPLACE_TIMEOUT
        config = Config(retries={"total_max_attempts": 1}, connect_timeout=timeout, read_timeout=timeout)
        session = boto3.Session(*settings.MTURK_KEYS, region_name="us-east-1")
        return session.client("mturk", endpoint_url=settings.MTURK_ENDPOINT_URL, config=config)

    def _call(self, operation: str, **parameters: Any) -> Any:
        from botocore import exceptions

        try:
            return getattr(self._client, operation)(**parameters)
        except exceptions.ClientError as error:
            code, status = (
                error.response["Error"].get("Code", ""),
                error.response["ResponseMetadata"]["HTTPStatusCode"],
            )
            if re.search("Duplicate|AlreadyExists|UniqueRequestToken", str(error.response)):
                raise Uncertain("MTurk has had this request before.") from None
            if code == "RequestError":
                raise Declined(f"MTurk refused: {error.response['Error'].get('Message', '')}") from None
            # Other messages, such as those about signatures, may quote a key.
            raise (Uncertain if status >= 500 else Unavailable)(f"MTurk answered {status} {code}.") from None
        except (exceptions.EndpointConnectionError, exceptions.ConnectTimeoutError):
            raise Unavailable("MTurk cannot be reached.") from None
        except exceptions.BotoCoreError as error:
            raise Uncertain(f"MTurk did not answer ({type(error).__name__}).") from None

    def _pages(self, operation: str, key: str, **parameters: Any) -> Iterator[dict[str, Any]]:
        while (page := self._call(operation, **parameters, MaxResults=100)).get(key):
            yield from page[key]
            if not page.get("NextToken"):
                return
            parameters["NextToken"] = page["NextToken"]


def _share(cents: int, percent: int) -> int:
    return max(1, (cents * percent + 50) // 100)


def _plain(text: str, limit: int) -> str:
    """MTurk refuses control characters and four-byte ones, such as emoji."""
    return (
        " ".join("".join(c if c.isprintable() and ord(c) <= 0xFFFF else " " for c in text).split())[:limit]
        or "Task"
    )
