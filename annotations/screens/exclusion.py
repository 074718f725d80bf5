from collections.abc import Iterable

from django.db import transaction

from annotations.models import Screen
from annotations.models.screens import subject_of
from hits import batches
from screengloss.rows import chunks


def set_excluded(screen_ids: Iterable[int], excluded: bool) -> int:
    """An excluded screen is handed to no worker and joins no new dataset. Returns how many changed."""
    changed = 0
    for some in chunks(list(screen_ids)):
        with transaction.atomic():
            changed += Screen.objects.filter(pk__in=some, excluded=not excluded).update(excluded=excluded)
            batches.set_withdrawn(map(subject_of, some), excluded)
    return changed
