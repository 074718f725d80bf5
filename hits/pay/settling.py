"""Turns work and verdicts into lines of the ledger. Nothing here calls a marketplace."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q
from django.utils import timezone

from hits.marketplaces import marketplace
from hits.models import Assignment, Batch, Payout, Visit
from hits.pay import budget
from screengloss.rows import chunks, insert_rows

Kind, Remote, Status = Payout.Kind, Visit.Remote, Payout.Status
UNDECIDED = [Status.STUCK, Status.CANCELLED]  # for a compensation that no person has touched


def settle(batch: Batch) -> None:
    if not batch.reward:
        return
    if batch.hits_per_visit:
        _settle_visits(batch)
    else:
        _settle_answers(batch)
    _release(batch)


def _settle_answers(batch: Batch) -> None:
    work = Assignment.unfiltered.filter(Assignment.PAYABLE, batch=batch)
    unsettled = work.exclude(Exists(Payout.objects.filter(assignment=OuterRef("pk"))))
    for some in chunks(list(unsettled.order_by("pk").values_list("pk", "visit", "late"))):
        with transaction.atomic():
            listing = budget.locked(batch.pk)
            rows = ((pk, visit, f"assignment:{pk}") for pk, visit, _ in some)
            columns = ("assignment_id", "visit_id", "key")
            insert_rows(
                Payout,
                columns,
                rows,
                skip_conflicts=True,
                batch_id=batch.pk,
                amount=batch.reward,
                currency=batch.currency,
            )
            # Only an answer that came after its slot had gone to someone else can be unfunded.
            late = [pk for pk, _, is_late in some if is_late]
            if late and (unfunded := -(budget.room(listing) // batch.reward)) > 0:
                batch.payouts.filter(assignment__in=late[-unfunded:], status=Status.HELD).update(
                    status=Status.STUCK, problem="This answer came late, and the budget does not cover it."
                )


def compensation_message(batch: Batch) -> str:
    return f"For your work on “{batch.title}”."


def _settle_visits(batch: Batch) -> None:
    # Before their work is counted, or a visit that ends between the two queries would seem to have none.
    visits = list(batch.visits.filter(forgotten=False))
    work = Assignment.unfiltered.filter(Assignment.PAYABLE, batch=batch)
    done = dict(work.values_list("visit").annotate(Count("pk")).order_by())
    rewards = {payout.visit_id: payout for payout in batch.payouts.filter(kind=Kind.REWARD)}
    compensations = defaultdict(list)
    for payout in batch.payouts.filter(Q(key__startswith="compensation:") | Q(kind=Kind.COMPENSATION)):
        compensations[payout.visit_id].append(payout)
    pays = marketplace(batch.marketplace).pays
    for visit in visits:
        place = _Place(visit, done.get(visit.pk, 0), rewards.get(visit.pk), compensations[visit.pk])
        if visit.remote == Remote.GONE:
            _settle_lost_place(place)
            continue
        if visit.remote != Remote.REJECTED:
            # The place is held after all, so the reward replaces a compensation that has not gone out.
            for compensation in place.compensations:
                if compensation.status in (Status.STUCK, Status.DUE) and not compensation.sent_at:
                    compensation.move([Status.STUCK, Status.DUE], Status.CANCELLED, decided_by=None)
        if place.finished or visit.remote != Remote.ACTIVE:
            reward = place.reward or _new_reward(place)
            if pays:
                _follow_marketplace(place, reward)


@dataclass(frozen=True)
class _Place:
    visit: Visit
    tasks: int
    reward: Payout | None
    compensations: list[Payout]

    @property
    def finished(self) -> bool:
        return bool(self.visit.completed_at) or self.tasks >= self.visit.batch.hits_per_visit

    @property
    def progress(self) -> str:
        return f"{self.tasks} of {self.visit.batch.hits_per_visit} HITs done"


def _new(visit: Visit, key: str, **values: object) -> Payout:
    defaults = {"visit": visit, "currency": visit.batch.currency, **values}
    return visit.batch.payouts.get_or_create(key=key, defaults=defaults)[0]


def _new_reward(place: _Place) -> Payout:
    batch = place.visit.batch
    doubt = (
        {} if place.tasks else {"status": Status.STUCK, "problem": f"The visit ended with {place.progress}."}
    )
    return _new(
        place.visit, f"visit:{place.visit.pk}", amount=batch.unit_reward, fee=batch.listing.place_fee, **doubt
    )


def _follow_marketplace(place: _Place, reward: Payout) -> None:
    """A reward is paid or refused when the marketplace says so, and only then."""
    was, remote = [Status(reward.status)], place.visit.remote
    compensated = any(
        c.status not in Payout.UNSPENT and (c.sent_at or c.paid_at) for c in place.compensations
    )
    if remote == Remote.APPROVED and reward.status != Status.PAID:
        problem = "The marketplace approved this before it could be refused." if reward.message else ""
        problem = (
            "The marketplace approved this, and it was also paid as a bonus." if compensated else problem
        )
        reward.move(was, Status.PAID, problem=problem)
    elif remote == Remote.REJECTED and reward.status != Status.REFUSED:
        reward.move(was, Status.REFUSED)
    elif remote == Remote.AWAITING and reward.status in (Status.HELD, *Payout.UNSPENT):
        if compensated:
            reward.move(was, Status.STUCK, problem="This was paid as a bonus, and now awaits approval too.")
        elif not (place.finished and place.tasks):
            reward.move(
                was, Status.STUCK, problem=f"It was submitted on the marketplace with {place.progress}."
            )
        elif reward.status != Status.HELD:
            reward.move(was, Status.HELD)


def _settle_lost_place(place: _Place) -> None:
    """List whatever work no reward or earlier decision covers."""
    visit, batch, reward = place.visit, place.visit.batch, place.reward
    if reward and reward.status not in Payout.ENDED and not reward.file_id:
        reward.move([Status(reward.status)], Status.REFUSED if reward.message else Status.CANCELLED)
    if reward and reward.status != Status.CANCELLED:
        return
    earned = batch.unit_reward if place.finished and place.tasks else place.tasks * batch.reward
    undecided = next(
        (c for c in place.compensations if c.status in UNDECIDED and not (c.decided_by_id or c.sent_at)), None
    )
    amount = earned - sum(c.amount for c in place.compensations if c is not undecided)
    if amount <= 0:
        return
    values = {
        "amount": amount,
        "fee": marketplace(batch.marketplace).fee(batch.listing, amount),
        "problem": f"The place was returned or timed out with {place.progress}.",
    }
    if undecided is None:
        key = f"compensation:{visit.pk}:{len(place.compensations)}"
        _new(
            visit,
            key,
            kind=Kind.COMPENSATION,
            status=Status.STUCK,
            message=compensation_message(batch),
            **values,
        )
    elif (undecided.status, undecided.amount) != (Status.STUCK, amount):
        undecided.move(UNDECIDED, Status.STUCK, **values)


def _release(batch: Batch) -> None:
    """Vetted work is due whatever the verdict. A discard or a report only leaves time to refuse."""
    link = {"visit": OuterRef("visit")} if batch.hits_per_visit else {"pk": OuterRef("assignment")}
    work, now = Assignment.unfiltered.filter(Assignment.PAYABLE, **link), timezone.now()
    vetted = batch.payouts.filter(status=Status.HELD).exclude(
        Exists(work.filter(status=Assignment.Status.SUBMITTED))
    )
    doubtful = Exists(work.exclude(status=Assignment.Status.ACCEPTED).filter(erased=False))
    vetted.filter(doubtful, due_at=None).update(due_at=now + timedelta(hours=batch.listing.grace_hours))
    vetted.filter(~doubtful | Q(due_at__lte=now)).update(status=Status.DUE)
