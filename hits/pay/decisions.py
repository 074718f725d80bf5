"""What a researcher can decide about one payout."""

from django.contrib.auth.models import User
from django.db import transaction

from hits.marketplaces import marketplace
from hits.models import Payout, Visit
from hits.pay import budget
from hits.pay.settling import compensation_message
from hits.recruiting import wake
from screengloss.errors import Refused

Kind, Status = Payout.Kind, Payout.Status

# Prolific's categories. Elsewhere they are only recorded.
GROUNDS = {
    "LOW_EFFORT": "Clearly low effort",
    "FAILED_INSTRUCTIONS": "Did not follow the instructions",
    "TOO_QUICKLY": "Impossibly fast",
    "NO_DATA": "No work was done",
    "OTHER": "Other",
}
SHORTEST_ON_PROLIFIC, LONGEST_MESSAGE = 100, 1000
OPEN_TO_CHANGE = [Status.HELD, Status.DUE, Status.STUCK, Status.ASKED]


def choices(payout: Payout) -> list[str]:
    pays, is_reward = marketplace(payout.batch.marketplace).pays, payout.kind == Kind.REWARD
    offered = {
        "pay": payout.status in (Status.HELD, Status.STUCK, Status.ASKED, Status.REFUSED),
        "refuse": (is_reward or payout.kind == Kind.COMPENSATION) and payout.status in OPEN_TO_CHANGE,
        "ask_for_return": is_reward
        and payout.batch.marketplace == "prolific"
        and payout.status in OPEN_TO_CHANGE[:3],
        "mark_paid": not is_reward and pays and payout.status == Status.STUCK,
        "cancel": payout.kind in (Kind.BONUS, Kind.TOP_UP) and payout.status in (Status.DUE, Status.STUCK),
        "acknowledge": payout.status == Status.PAID and bool(payout.problem),
    }
    return [
        name
        for name, possible in offered.items()
        if possible and (name == "acknowledge" or not payout.visit.forgotten)
    ]


@transaction.atomic
def decide(payout: Payout, choice: str, by: User | None, *, message: str = "", ground: str = "OTHER") -> None:
    listing, market = budget.locked(payout.batch_id), marketplace(payout.batch.marketplace)
    payout.refresh_from_db()
    if choice not in choices(payout):
        raise Refused(f"This payout is “{payout.get_status_display().lower()}”, so that cannot be done.")
    through_api = market.pays and payout.kind == Kind.REWARD
    before = budget.committed(listing)

    def move(status: Payout.Status, **values: object) -> None:
        if not payout.move([Status(payout.status)], status, decided_by=by, **values):
            raise Refused("This payout has just changed. Look at it again.")

    if choice in ("refuse", "ask_for_return"):
        _check_reason(payout, choice, message := message.strip(), ground)
        refusing = Status.REFUSING if through_api else Status.REFUSED
        move(refusing if choice == "refuse" else Status.ASKING, message=message, ground=ground)
    elif choice == "pay" and payout.status == Status.REFUSED and through_api:
        _compensate(payout, by, market.fee(listing, payout.amount))
    elif choice == "pay":
        messages = {Kind.REWARD: "", Kind.COMPENSATION: compensation_message(payout.batch)}
        move(Status.DUE, message=messages.get(Kind(payout.kind), payout.message))
    elif choice == "mark_paid":
        # The marketplace does not list it, so it must not be matched with a later bonus that it does list.
        move(Status.PAID, kind=Kind.OUTSIDE, fee=payout.fee if payout.sent_at else 0)
    else:
        move(Status.CANCELLED if choice == "cancel" else Status.PAID)
    if choice == "pay" and budget.committed(listing) > before:
        budget.check(listing)
    wake(payout.batch_id)


def _check_reason(payout: Payout, choice: str, message: str, ground: str) -> None:
    on_prolific = choice == "refuse" and payout.kind == Kind.REWARD and payout.batch.marketplace == "prolific"
    shortest = SHORTEST_ON_PROLIFIC if on_prolific else 1
    if not shortest <= len(message) <= LONGEST_MESSAGE or "\0" in message:
        raise Refused(f"Give the worker a reason of {shortest} to {LONGEST_MESSAGE:,} characters.")
    if ground not in GROUNDS:
        raise Refused(f"The ground must be one of {', '.join(GROUNDS)}.")


def _compensate(refused: Payout, by: User | None, fee: int) -> None:
    """A marketplace does not undo a rejection, so the same amount goes as a bonus."""
    visit: Visit = refused.visit
    values = {
        "kind": Kind.COMPENSATION,
        "status": Status.DUE,
        "amount": refused.amount,
        "fee": fee,
        "decided_by": by,
    }
    about = {
        "visit": visit,
        "currency": refused.currency,
        "message": compensation_message(refused.batch),
    }
    if not refused.batch.payouts.get_or_create(key=f"made-good:{visit.pk}", defaults=values | about)[1]:
        raise Refused("This visit has a compensation already.")
