from django.apps import AppConfig

from screengloss import hooks


class HitsConfig(AppConfig):
    name = "hits"
    verbose_name = "Crowd"

    def ready(self) -> None:
        hooks.sweeps += [
            "hits.assignments.expire_overdue",
            "hits.recruiting.sync_due",
            "hits.ethics.erasure.apply_retention",
        ]
        hooks.status_checks.append("hits.status.problems")
        hooks.restorers.append("hits.pay.restoring.guard")
        hooks.overview_steps.append("hits.overview.steps")
