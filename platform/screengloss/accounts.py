import secrets

from django.contrib.auth.models import Group, User

from screengloss.access import RESEARCHERS, VETTERS


def ensure_roles() -> None:
    for name in (RESEARCHERS, VETTERS):
        Group.objects.get_or_create(name=name)


def create_first_admin() -> str | None:
    """Make the account `admin` if nobody can sign in yet, and return its password."""
    if User.objects.filter(is_superuser=True).exists() or User.objects.filter(username="admin").exists():
        return None
    password = secrets.token_urlsafe(12)
    User.objects.create_superuser("admin", password=password)
    return password
