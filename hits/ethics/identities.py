from django.contrib.auth.models import User

from hits.models import IdentityView


def note_view(user: User | None, what: str) -> None:
    """Call before showing or writing anything that says who a worker is."""
    IdentityView.objects.create(user=user, what=what)
