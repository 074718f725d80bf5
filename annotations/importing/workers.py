"""The people behind imported work."""

from collections.abc import Iterable

from hits.models import Identity, Worker
from hits.models.workers import PSEUDONYM, new_pseudonym
from screengloss.models import Source
from screengloss.rows import chunks, insert_rows

Name = tuple[str, str]  # marketplace, id


def worker_ids(source: Source, names: Iterable[Name]) -> dict[Name, int]:
    """Find or make each worker. An export's pseudonym is that worker again, not a marketplace's id."""
    wanted = list(dict.fromkeys(names))
    by_pseudonym: dict[str, int] = {}
    found: dict[Name, int] = {}
    for some in chunks({name for _, name in wanted}):
        by_pseudonym.update(Worker.objects.filter(pseudonym__in=some).values_list("pseudonym", "pk"))
        identities = Identity.objects.filter(
            marketplace__in={market for market, _ in wanted}, external_id__in=some
        )
        found.update(
            ((m, name), pk) for m, name, pk in identities.values_list("marketplace", "external_id", "worker")
        )

    missing = [name for name in wanted if name not in found]
    pseudonyms = {name: name[1] if PSEUDONYM.fullmatch(name[1]) else new_pseudonym() for name in missing}
    new = [pseudonym for pseudonym in dict.fromkeys(pseudonyms.values()) if pseudonym not in by_pseudonym]
    by_pseudonym.update(
        zip(new, insert_rows(Worker, ("pseudonym",), zip(new), source_id=source.pk), strict=True)
    )
    found.update((name, by_pseudonym[pseudonym]) for name, pseudonym in pseudonyms.items())
    rows = ((*name, found[name]) for name in missing if pseudonyms[name] != name[1])
    insert_rows(Identity, ("marketplace", "external_id", "worker_id"), rows, source_id=source.pk)
    return found
