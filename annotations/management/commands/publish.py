from argparse import ArgumentParser
from decimal import Decimal
from typing import Any

from django.conf import settings

from annotations.captions.publishing import publish_captions
from annotations.models import Split
from hits import links, money, recruiting, workers
from hits.kinds import task_kind
from hits.marketplaces import MARKETPLACES, marketplace
from hits.models import OWN_CROWD
from screengloss.commands import ReportingCommand
from screengloss.errors import Refused
from screengloss.projects import find_project

PASSED_ON = (
    *("marketplace", "title", "contact", "answers_per_hit", "minutes_allowed", "most_per_worker", "reward"),
    *("currency", "app", "category", "split", "undescribed", "sample", "seed"),
    *(
        "hits_per_visit",
        "first_places",
        "minutes_estimated",
        "budget",
        "countries",
        "least_tasks",
        "least_approval",
    ),
    *("id_parameter", "completion_code", "completion_url", "protocol_number"),
)


def amount(text: str) -> Decimal:
    return Decimal(str(float(text)))  # argparse explains a ValueError, which Decimal does not raise


class Command(ReportingCommand):
    help = "Open a batch of HITs about a project's screens."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("project")
        add("--kind", default="caption")
        add(
            "--marketplace",
            type=str.lower,
            help=f"One of: {', '.join(MARKETPLACES)}. The own crowd by default.",
        )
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
        add("--budget", type=amount, help="With fees. By default the cost and a quarter more.")
        add(
            "--yes", action="store_true", help="Confirm the spending. Without it, a paid batch stays a draft."
        )
        add("--hits-per-visit", type=int, metavar="N")
        add("--places", type=int, dest="first_places", metavar="N")
        add(
            "--visit-minutes",
            type=int,
            dest="minutes_estimated",
            metavar="N",
            help="The time that a visit should take.",
        )
        add("--countries", help="Names or codes, with commas between.")
        add("--least-tasks", type=int, metavar="N")
        add("--least-approval", type=int, metavar="PERCENT")
        for name in ("id-parameter", "completion-code", "completion-url"):
            add(f"--{name}", help="For a service that is reached by link.")
        add("--protocol-number")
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
        if names and options["marketplace"] not in (None, OWN_CROWD):
            raise Refused("Invitations are for the own crowd.")
        terms = {name: options[name] for name in PASSED_ON if options[name] is not None}
        batch = publish_captions(project, confirmed=options["yes"], **terms)
        if batch.hits_per_visit:
            recruiting.sync(batch.pk)
        batch.listing.refresh_from_db()
        way_in = (
            links.join_url(batch)
            if batch.open_link
            else marketplace(batch.marketplace).address(batch.listing)
        )
        return {
            "batch": batch.pk,
            "hits": batch.hits.count(),
            "status": batch.status,
            "url": (batch.listing.confirmed_at and way_in) or settings.PUBLIC_URL + batch.get_absolute_url(),
            "budget": money.text(batch.listing.budget, batch.currency),
            "problem": batch.listing.problem,
            "invitations": workers.invite(batch, names) if names else {},
        }

    def describe(self, result: Any) -> str:
        lines = [f"Batch {result['batch']} has {result['hits']:,} HITs: {result['url']}"]
        if result["status"] == "draft":
            lines.append(
                f"It can spend up to {result['budget']}, so it is a draft. Confirm that on its page."
            )
        if result["problem"]:
            lines.append(f"{result['problem']} A running server keeps trying.")
        return "\n".join([*lines, *(f"{name}: {link}" for name, link in result["invitations"].items())])
