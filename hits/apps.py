from django.apps import AppConfig

from screengloss import hooks


class HitsConfig(AppConfig):
    name = "hits"
    verbose_name = "Crowd"

    def ready(self) -> None:
        hooks.sweeps.append("hits.assignments.expire_overdue")
