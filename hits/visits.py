"""A marketplace's visit: one place, for a set number of HITs. A worker has one in each batch."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from hits import assignments, claiming, workers
from hits.marketplaces import marketplace
from hits.marketplaces.protocol import Arrival, Submission
from hits.models import Assignment, Batch, Exposure, Identity, Payout, Visit, Worker
from hits.pay import budget
from screengloss.errors import Refused

Remote = Visit.Remote

SOON = timedelta(days=3)


def known_visit(batch: Batch, arrival: Arrival) -> Visit | None:
    theirs = batch.visits.filter(
        worker__identities__marketplace=batch.crowd, worker__identities__external_id=arrival.participant
    )
    return theirs.filter(consent_version__gt=0).first()


def check_room(batch: Batch, arrival: Arrival) -> None:
    """Turn a newcomer away before they spend any time, if there is no work or no place for them."""
    known = {"identities__marketplace": batch.crowd, "identities__external_id": arrival.participant}
    worker, pays = Worker.objects.filter(**known).first(), marketplace(batch.marketplace).pays
    # Someone may have taken a place just before a pause reached the marketplace.
    if batch.status != Batch.Status.OPEN and not (pays and batch.status == Batch.Status.PAUSED):
        raise Refused("This study is not open. Please return it.")
    vacant = batch.hits.filter(vacancies__gt=0, withdrawn=False)
    if worker:
        vacant = vacant.exclude(
            items__subject__in=Exposure.unfiltered.filter(worker=worker).values("subject")
        )
    if (worker and worker.blocked) or not vacant.exists():
        raise Refused("There is no work for you in this study. Please return it.")
    # A service with no API cannot be stopped from here.
    holding = batch.visits.exclude(remote=Remote.GONE).exclude(payouts__status=Payout.Status.REFUSED)
    if not pays and holding.count() >= batch.listing.places:
        raise Refused("This study is full. Please return it.")


@transaction.atomic
def admit(batch: Batch, arrival: Arrival, demographics: dict[str, str] | None = None) -> Visit:
    """Record a newcomer's consent, or take up a known visit again."""
    batch.listing = budget.locked(batch.pk)
    visit = known_visit(batch, arrival)
    if visit is None:
        check_room(batch, arrival)
        worker = workers.identified(batch.crowd, arrival.participant)
        consent = {
            "consent_version": batch.consent_version,
            "consented_at": timezone.now(),
            "demographics": demographics or {},
        }
        visit = batch.visits.update_or_create(
            worker=worker, defaults=consent, create_defaults=consent | {"remote": Remote.ACTIVE}
        )[0]
    elif visit.remote == Remote.GONE and not (
        arrival.verified
        or visit.payouts.exclude(status__in=[Payout.Status.STUCK, Payout.Status.CANCELLED]).exists()
    ):
        check_room(batch, arrival)
        visit.remote = Remote.ACTIVE
    if visit.remote == Remote.ACTIVE:
        # An abandoned id may pass to another worker, so a visit is known by its worker and never by this.
        visit.external_id, visit.seen_at = arrival.submission, timezone.now()
        visit.save(update_fields=["remote", "external_id", "seen_at"])
    return visit


def next_task(visit: Visit, after_hit: int = 0) -> int | None:
    """A visit that can be given no more work is complete, and earns its whole reward."""
    if claimed := claiming.claim(visit, after_hit):
        return claimed
    if visit.batch.hits_per_visit and visit.remote == Remote.ACTIVE:
        if not visit.withdrawn and (not visit.worker.blocked or claiming.done(visit)):
            Visit.objects.filter(pk=visit.pk, completed_at=None).update(completed_at=timezone.now())
        assignments.take_away(visit.assignments.all())
    return None


def observe(batch: Batch, submissions: Iterable[Submission]) -> None:
    """Take over what the marketplace says. Someone may have submitted there without ever coming here."""
    identities = Identity.objects.filter(marketplace=batch.crowd, worker__in=batch.visits.values("worker"))
    names = dict(identities.values_list("worker", "external_id"))
    unseen = {visit.pk: visit for visit in batch.visits.all()}
    by_participant = {names[visit.worker_id]: visit for visit in unseen.values() if visit.worker_id in names}
    # Where one person has several, the one that can cost money comes last and counts.
    rank = [Remote.GONE, Remote.ACTIVE, Remote.REJECTED, Remote.AWAITING, Remote.APPROVED]
    latest = {
        found.participant: found for found in sorted(submissions, key=lambda found: rank.index(found.status))
    }
    forgotten = {visit.external_id for visit in unseen.values() if visit.forgotten}
    for found in latest.values():
        visit = by_participant.get(found.participant)
        if workers.fingerprint(found.id) in forgotten or (visit and visit.forgotten):
            continue
        if visit is None:
            if found.status in (Remote.ACTIVE, Remote.GONE):
                continue
            worker = workers.identified(batch.crowd, found.participant)
            visit = batch.visits.get_or_create(
                worker=worker, defaults={"consent_version": 0, "remote": Remote.GONE}
            )[0]
        unseen.pop(visit.pk, None)
        if (visit.external_id, visit.remote) != (found.id, found.status):
            _set_remote(visit, found.status, external_id=found.id, auto_approval_at=found.auto_approval_at)
    # A marketplace that lists only finished work never says that someone has left.
    lapsed = timezone.now() - timedelta(minutes=batch.visit_minutes)
    pays = marketplace(batch.marketplace).pays
    for visit in unseen.values():
        if (
            visit.remote == Remote.ACTIVE
            and not pays
            and (visit.completed_at or claiming.done(visit) >= batch.hits_per_visit)
        ):
            _set_remote(visit, Remote.AWAITING)
        elif visit.remote == Remote.ACTIVE and visit.seen_at < lapsed:
            _set_remote(visit, Remote.GONE)


def soon_approved(project_id: int) -> QuerySet[Assignment]:
    """Unvetted work that a marketplace is about to approve by itself."""
    soon = Visit.objects.filter(
        remote=Remote.AWAITING, auto_approval_at__lt=timezone.now() + SOON, batch__project=project_id
    )
    return Assignment.unfiltered.filter(visit__in=soon, status=Assignment.Status.SUBMITTED)


def _set_remote(visit: Visit, remote: Visit.Remote, **values: object) -> None:
    Visit.objects.filter(pk=visit.pk).update(remote=remote, **values)
    if remote != Remote.ACTIVE:
        assignments.take_away(visit.assignments.all())
