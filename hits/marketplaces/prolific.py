import logging
import math
import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from django.conf import settings
from django.utils.html import linebreaks

from hits import links, money
from hits.marketplaces import prolific_webhooks
from hits.marketplaces.countries import country_code, country_codes
from hits.marketplaces.prolific_api import Missing, call, pages, send, workspace
from hits.marketplaces.protocol import Arrival, Halted, HandBack, Marketplace, MarketplaceError, Submission
from hits.models import Listing, Payout, Visit
from screengloss.errors import Refused

Remote, State = Visit.Remote, Listing.State

PLACEHOLDERS = "?PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}"
STATUSES = {
    "AWAITING REVIEW": Remote.AWAITING,
    "APPROVED": Remote.APPROVED,
    "REJECTED": Remote.REJECTED,
    **dict.fromkeys(["RETURNED", "TIMED-OUT", "SCREENED OUT", "PARTIALLY APPROVED"], Remote.GONE),
}
ACTIONS = {
    ("UNPUBLISHED", State.OPEN): "PUBLISH",
    ("PAUSED", State.OPEN): "START",
    ("ACTIVE", State.PAUSED): "PAUSE",
    ("ACTIVE", State.CLOSED): "STOP",
    ("PAUSED", State.CLOSED): "STOP",
}
AUTO_APPROVAL = timedelta(days=21)
LEAST_HOURLY = {"GBP": 600, "USD": 800}

logger = logging.getLogger(__name__)


class Prolific(Marketplace):
    label = "Prolific"
    pays = True

    def quote(self, listing: Listing) -> None:
        batch, space = listing.batch, workspace()
        currency = call("GET", f"workspaces/{space}/balance")["currency_code"]
        if currency != batch.currency:
            raise Refused(f"Your Prolific workspace pays in {currency}, so the currency must be {currency}.")
        least = LEAST_HOURLY.get(currency, 1)
        if 60 * batch.unit_reward < least * (listing.minutes_estimated or 1):
            raise Refused(
                f"{money.text(batch.unit_reward, currency)} for {listing.minutes_estimated} minutes is "
                f"under Prolific's minimum of {money.text(least, currency)} an hour."
            )
        one_place = {"reward": batch.unit_reward, "total_available_places": 1}
        listing.place_fee = (
            round(call("POST", "study-cost-calculator", one_place)["total_cost"]) - batch.unit_reward
        )
        listing.fee_percent = round(Decimal(100 * listing.place_fee) / batch.unit_reward, 3)
        listing.requirements = _filters(listing, call("GET", "filters", workspace_id=space)["results"])
        listing.completion_code = listing.token[:8]

    def create(self, listing: Listing) -> str:
        name = f"Screengloss batch {listing.batch_id} ({listing.token[8:]})"
        earlier = call("GET", "studies", state="UNPUBLISHED")["results"]
        study = next((s for s in earlier if s.get("internal_name") == name), None)
        study = study or call("POST", "studies", _study(listing) | {"internal_name": name})
        try:
            prolific_webhooks.subscribe()
        except (MarketplaceError, LookupError, ValueError) as error:
            logger.warning("Prolific will be polled, without webhooks: %s", error)
        return study["id"]

    def steer(self, listing: Listing, state: Listing.State) -> None:
        path = f"studies/{listing.external_id}"
        study = call("GET", path)
        total = study["total_available_places"]
        stopped = (
            study["status"] in ("AWAITING REVIEW", "COMPLETED") and study.get("places_taken", total) < total
        )
        if state == listing.state == State.OPEN and (stopped or study["status"] == "PAUSED"):
            raise Halted
        # More places reopen a study, so they wait until it is meant to be open.
        if state == State.OPEN and listing.places > total:
            study = call("PATCH", path, {"total_available_places": listing.places})
        if action := ACTIONS.get((study["status"], state)):
            call("POST", f"{path}/transition", {"action": action})

    def submissions(self, listing: Listing) -> list[Submission]:
        return [
            Submission(
                row["id"],
                row["participant_id"],
                _status(row, declining_code=_declining_code(listing)),
                datetime.fromisoformat(row["completed_at"]) + AUTO_APPROVAL
                if row.get("completed_at")
                else None,
            )
            for row in pages("submissions", study=listing.external_id, ordering="started_at")
        ]

    def arrival(self, listing: Listing, query: Mapping[str, str]) -> Arrival | None:
        session, unknown = (
            query.get("SESSION_ID", ""),
            Refused("Prolific has no place for you in this study."),
        )
        if not re.fullmatch("[0-9A-Za-z]{1,64}", session):
            return None  # Prolific's own preview has no submission
        try:
            row = call("GET", f"submissions/{session}")
        except Missing:
            raise unknown from None
        if (row["study_id"], row.get("participant")) != (listing.external_id, query.get("PROLIFIC_PID")):
            raise unknown
        if _status(row) != Remote.ACTIVE and not listing.batch.visits.filter(external_id=session).exists():
            raise Refused("Your place in this study has ended on Prolific.")
        return Arrival(row["participant"], session, verified=True)

    def hand_back(self, visit: Visit, *, declined: bool = False) -> HandBack:
        listing = visit.batch.listing
        code = _declining_code(listing) if declined else listing.completion_code
        return HandBack(f"{settings.PROLIFIC_APP_URL}/submissions/complete?cc={code}", code)

    def approve(self, visit: Visit) -> None:
        call("POST", f"submissions/{visit.external_id}/transition", {"action": "APPROVE"})

    def reject(self, payout: Payout) -> None:
        body = {"action": "REJECT", "message": payout.message, "rejection_category": payout.ground}
        call("POST", f"submissions/{payout.visit.external_id}/transition", body)

    def ask_for_return(self, payout: Payout) -> None:
        call(
            "POST",
            f"submissions/{payout.visit.external_id}/request-return",
            {"request_return_reasons": [payout.message]},
        )

    def prepare_bonus(self, payout: Payout) -> None:
        line = f"{payout.visit.external_id},{money.decimal(payout.amount, payout.currency)}"
        bonus = call(
            "POST",
            "submissions/bonus-payments",
            {"study_id": payout.batch.listing.external_id, "csv_bonuses": line},
        )
        payout.reference, payout.fee = bonus["id"], round(bonus["total_amount"]) - payout.amount

    def send_bonus(self, payout: Payout) -> None:
        send("POST", f"bulk-bonus-payments/{payout.reference}/pay")

    def bonuses(self, visit: Visit) -> list[int]:
        return [
            round(amount)
            for amount in call("GET", f"submissions/{visit.external_id}").get("bonus_payments") or []
        ]


def _status(row: dict[str, Any], declining_code: str = "") -> Visit.Remote:
    status = STATUSES.get(row["status"].replace("_", " "), Remote.ACTIVE)
    # Someone who declined awaits review until they return the study. Nothing is kept about them.
    declined = status == Remote.AWAITING and declining_code and row.get("study_code") == declining_code
    return Remote.GONE if declined else status


def _declining_code(listing: Listing) -> str:
    return f"NO{listing.token[8:14]}"  # says nothing of the code that completes


def _study(listing: Listing) -> dict[str, Any]:
    batch, minutes = listing.batch, listing.minutes_estimated or 1
    declined = [{"action": "REQUEST_RETURN", "return_reason": "You did not agree to take part."}]
    return {
        "name": batch.title,
        "description": linebreaks(batch.instructions, autoescape=True),
        "project": settings.PROLIFIC_PROJECT_ID,
        "external_study_url": links.arrival_url(batch) + PLACEHOLDERS,
        "prolific_id_option": "url_parameters",
        "completion_codes": [
            {
                "code": listing.completion_code,
                "code_type": "COMPLETED",
                "actions": [{"action": "MANUALLY_REVIEW"}],
            },
            {"code": _declining_code(listing), "code_type": "NO_CONSENT", "actions": declined},
        ],
        "total_available_places": listing.places,
        "estimated_completion_time": minutes,
        "maximum_allowed_time": max(batch.visit_minutes, math.ceil(2 + 2 * minutes + 2 * math.sqrt(minutes))),
        "reward": batch.unit_reward,
        "filters": listing.requirements,
    }


def _filters(listing: Listing, offered: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Choice ids and ranges are Prolific's to change, so they come from its list."""

    def find(name: str) -> dict[str, Any]:
        for known in offered:
            if known["filter_id"] == name:
                return known
        raise Refused(f"Prolific no longer offers the filter {name}. Clear that requirement.")

    chosen: list[dict[str, Any]] = []
    if wanted := country_codes(listing.countries):
        name = "current-country-of-residence"
        ids = {country_code(label): str(choice) for choice, label in find(name)["choices"].items()}
        if missing := [code for code in wanted if code not in ids]:
            raise Refused(f"Prolific does not list the country {missing[0]}.")
        chosen.append({"filter_id": name, "selected_values": [ids[code] for code in wanted]})
    for name, lower in (("approval_numbers", listing.least_tasks), ("approval_rate", listing.least_approval)):
        if lower:
            upper = find(name).get("max")
            if upper is not None and lower > float(upper):
                raise Refused(f"Prolific's filter {name} goes up to {upper}.")
            limits = {"lower": lower} if upper is None else {"lower": lower, "upper": int(upper)}
            chosen.append({"filter_id": name, "selected_range": limits})
    return chosen
