"""Who may reach what. Every route states one rule, and a route without one is closed."""

from collections.abc import Callable
from enum import Enum
from typing import Any, TypeVar

RESEARCHERS = "Researcher"
VETTERS = "Vetter"

View = TypeVar("View", bound=Callable[..., Any])


class Access(Enum):
    PUBLIC = "anyone"
    WORKER = "whoever holds the signed link, which the view checks"
    VETTER = "vetters and researchers"
    RESEARCHER = "researchers"
    ADMINISTRATOR = "superusers"


def allow(rule: Access) -> Callable[[View], View]:
    def mark(view: View) -> View:
        view.access = rule  # type: ignore[attr-defined]
        return view

    return mark


def rule_of(view: Any) -> Access | None:
    """The rule on a function view, an API action, an API view or a model's admin."""
    return (
        getattr(view, "access", None)
        or getattr(view, "initkwargs", {}).get("access")
        or getattr(getattr(view, "cls", None), "access", None)
        or getattr(getattr(view, "model_admin", None), "access", None)
    )


def permits(user: Any, rule: Access) -> bool:
    if rule in (Access.PUBLIC, Access.WORKER):
        return True
    if not user.is_active:
        return False
    if user.is_superuser or rule is Access.ADMINISTRATOR:
        return user.is_superuser
    if not hasattr(user, "role_names"):  # asked many times for each page
        user.role_names = set(user.groups.values_list("name", flat=True))
    return RESEARCHERS in user.role_names or (rule is Access.VETTER and VETTERS in user.role_names)
