from argparse import ArgumentParser
from decimal import Decimal
from typing import Any

from django.conf import settings

from annotations.captions.publishing import publish_captions
from annotations.models import Split
from hits import links, workers
from hits.kinds import task_kind
from screengloss.commands import ReportingCommand
from screengloss.projects import find_project

PASSED_ON = (
    *("marketplace", "title", "contact", "answers_per_hit", "minutes_allowed", "most_per_worker", "reward"),
    *("currency", "app", "category", "split", "undescribed", "sample", "seed"),
)


def amount(text: str) -> Decimal:
    return Decimal(str(float(text)))  # argparse explains a ValueError, which Decimal does not raise


class Command(ReportingCommand):
    help = "Open a batch of HITs about a project's screens."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("project")
        add("--kind", default="caption")
        add("--marketplace", help="The own crowd if none is named.")
        add("--title")
        add("--contact", help="Whom workers can ask. The project's contact by default.")
        add(
            "--answers", type=int, dest="answers_per_hit", metavar="N", help="Answers wanted for each screen."
        )
        add("--minutes", type=int, dest="minutes_allowed", metavar="N", help="Time allowed for one HIT.")
        add("--most-per-worker", type=int, metavar="N")
        add("--reward", type=amount, help="For each HIT, such as 0.25. Paid work has no open link.")
        add("--currency", type=str.upper)
        add(
            "--invite", action="append", metavar="NAME", help="Print a personal link. Repeat for each worker."
        )
        add("--app", help="Only this app's screens.")
        add("--category")
        add("--split", choices=Split.values)
        add("--undescribed", action="store_true", help="Only screens with no accepted or waiting captions.")
        add("--sample", type=int, metavar="N", help="A random sample of the screens.")
        add("--seed", type=int)

    def run(self, options: dict[str, Any]) -> Any:
        project = find_project(options["project"])
        task_kind(options["kind"])
        names = workers.tidy_names(options["invite"]) if options["invite"] else []
        batch = publish_captions(
            project, **{name: options[name] for name in PASSED_ON if options[name] is not None}
        )
        return {
            "batch": batch.pk,
            "hits": batch.hits.count(),
            "url": links.join_url(batch)
            if batch.open_link
            else settings.PUBLIC_URL + batch.get_absolute_url(),
            "invitations": workers.invite(batch, names) if names else {},
        }

    def describe(self, result: Any) -> str:
        invitations = (f"{name}: {link}" for name, link in result["invitations"].items())
        return "\n".join(
            [f"Batch {result['batch']} is open with {result['hits']:,} HITs: {result['url']}", *invitations]
        )
