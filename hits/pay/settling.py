"""Turns work and verdicts into lines of the ledger. Nothing here calls a marketplace."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q
from django.utils import timezone

from hits.marketplaces import marketplace
from hits.models import Assignment, Batch, Listing, Payout, Visit
from hits.pay import budget
from screengloss.rows import chunks, insert_rows

Kind, Remote, Status = Payout.Kind, Visit.Remote, Payout.Status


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


def _settle_visits(batch: Batch) -> None:
    listing, pays = batch.listing, marketplace(batch.marketplace).pays
    done = dict(
        Assignment.unfiltered.filter(Assignment.PAYABLE, batch=batch)
        .values_list("visit")
        .annotate(Count("pk"))
        .order_by()
    )
    known = {payout.key: payout for payout in batch.payouts.filter(kind__in=[Kind.REWARD, Kind.COMPENSATION])}
    for visit in batch.visits.all():
        reward, compensation = known.get(f"visit:{visit.pk}"), known.get(f"compensation:{visit.pk}")
        tasks = done.get(visit.pk, 0)
        finished = bool(visit.completed_at) or tasks >= batch.hits_per_visit
        if visit.remote == Remote.GONE:
            _settle_lost_place(listing, visit, reward, compensation, tasks, finished)
        elif finished or visit.remote != Remote.ACTIVE:
            reward = reward or _new(
                listing, visit, f"visit:{visit.pk}", amount=batch.unit_reward, fee=listing.place_fee
            )
            if pays:
                _follow_marketplace(reward, compensation, visit, tasks, finished)
            elif reward.status == Status.CANCELLED:
                reward.move([Status.CANCELLED], Status.HELD)
        if (
            compensation
            and compensation.status == Status.STUCK
            and not compensation.sent_at
            and visit.remote not in (Remote.GONE, Remote.REJECTED)
        ):
            compensation.move([Status.STUCK], Status.CANCELLED)


def _new(listing: Listing, visit: Visit, key: str, **values: object) -> Payout:
    return listing.batch.payouts.get_or_create(
        key=key, defaults={"visit": visit, "currency": listing.batch.currency, **values}
    )[0]


def _follow_marketplace(
    reward: Payout, compensation: Payout | None, visit: Visit, tasks: int, finished: bool
) -> None:
    """A reward is paid or refused when the marketplace says so, and only then."""
    was = [Status(reward.status)]
    if compensation and visit.remote != Remote.REJECTED and compensation.status == Status.DUE:
        compensation.move([Status.DUE], Status.CANCELLED)
    compensated = bool(compensation and compensation.sent_at and compensation.status != Status.CANCELLED)
    if visit.remote == Remote.APPROVED and reward.status != Status.PAID:
        problem = "The marketplace approved this before it could be refused." if reward.message else ""
        problem = (
            "The marketplace approved this, and it was also paid as a bonus." if compensated else problem
        )
        reward.move(was, Status.PAID, problem=problem)
    elif visit.remote == Remote.REJECTED and reward.status != Status.REFUSED:
        reward.move(was, Status.REFUSED)
    elif visit.remote == Remote.AWAITING and reward.status in (Status.HELD, *Payout.UNSPENT):
        if compensated:
            reward.move(was, Status.STUCK, problem="This was paid as a bonus, and now awaits approval too.")
        elif not finished:
            problem = (
                f"It was submitted on the marketplace with {tasks} of {visit.batch.hits_per_visit} HITs done."
            )
            reward.move(was, Status.STUCK, problem=problem)
        elif reward.status != Status.HELD:
            reward.move(was, Status.HELD)


def _settle_lost_place(
    listing: Listing,
    visit: Visit,
    reward: Payout | None,
    compensation: Payout | None,
    tasks: int,
    finished: bool,
) -> None:
    batch = listing.batch
    if reward and reward.status not in Payout.ENDED and not reward.file_id:
        reward.move([Status(reward.status)], Status.REFUSED if reward.message else Status.CANCELLED)
    if (reward and reward.status != Status.CANCELLED) or not (tasks or finished):
        return
    amount = batch.unit_reward if finished else tasks * batch.reward
    values = {
        "amount": amount,
        "fee": marketplace(batch.marketplace).fee(listing, amount),
        "problem": f"The place was returned or timed out with {tasks} of {batch.hits_per_visit} HITs done.",
    }
    if compensation is None:
        message = f"For your work on “{batch.title}”."
        _new(
            listing,
            visit,
            f"compensation:{visit.pk}",
            kind=Kind.COMPENSATION,
            status=Status.STUCK,
            message=message,
            **values,
        )
    elif compensation.amount != amount and not (compensation.sent_at or compensation.decided_by_id):
        compensation.move([Status.STUCK, Status.CANCELLED], Status.STUCK, **values)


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
