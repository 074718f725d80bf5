from argparse import ArgumentParser
from decimal import Decimal
from pathlib import Path
from typing import Any

from django.conf import settings

from annotations.captions.publishing import publish_captions
from annotations.datasets.finding import find_dataset
from annotations.evaluations.publishing import publish_evaluation
from annotations.intents.publishing import publish_intents
from annotations.labels import classes
from annotations.labels.publishing import publish_labels
from annotations.models import Split
from hits import links, money, recruiting, workers
from hits.kinds import task_kind
from hits.marketplaces import MARKETPLACES, marketplace
from hits.models import OWN_CROWD, Batch
from screengloss.commands import ReportingCommand
from screengloss.errors import Refused
from screengloss.models import Project
from screengloss.projects import find_project

PASSED_ON = (
    *("marketplace", "title", "contact", "answers_per_hit", "minutes_allowed", "most_per_worker", "reward"),
    *("currency", "sample", "seed"),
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
# The options that only some kinds take.
CHOICE = ("app", "category", "split")
OWN_OPTIONS = {
    "caption": (*CHOICE, "undescribed"),
    "label": (*CHOICE, "classes", "classes_file", "labels", "images_per_hit", "checks", "again"),
    "intent": (*CHOICE, "three_pages", "fewest_intents", "unasked"),
    "rating": ("predictions", "controls", "dataset", "items"),
}


def amount(text: str) -> Decimal:
    return Decimal(str(float(text)))  # argparse explains a ValueError, which Decimal does not raise


class Command(ReportingCommand):
    help = "Open a batch of HITs about a project's screens."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("project")
        add("--kind", default="caption", type=str.lower, help=f"One of: {', '.join(OWN_OPTIONS)}.")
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
        add(
            "--undescribed",
            action="store_true",
            default=None,
            help="Only screens with no accepted or waiting captions.",
        )
        add("--sample", type=int, metavar="N", help="A random sample of the screens.")
        add("--seed", type=int)
        add = parser.add_argument_group("for --kind label").add_argument
        add(
            "--classes",
            action="extend",
            nargs="+",
            metavar="CLASS",
            help="Names with commas between, or each as 'name: description'. By default the label set's own.",
        )
        add(
            "--classes-file",
            type=Path,
            metavar="PATH",
            help="One 'name' or 'name: description' on each line.",
        )
        add(
            "--labels", metavar="NAME", help="The label set to add to. By default the one with these classes."
        )
        add("--images-per-hit", type=int, metavar="N", help="Besides the checks. 10 by default.")
        add("--checks", type=int, metavar="N", help="Images with a known answer in each HIT. 1 by default.")
        add("--again", action="store_true", default=None, help="Also ask about images that have a class.")
        add = parser.add_argument_group("for --kind intent").add_argument
        add(
            "--three-pages",
            action="store_true",
            default=None,
            help="Workers first guess with the button labels hidden. Missing masks are proposed now.",
        )
        add("--fewest-intents", type=int, metavar="N", help="For each screen, besides guesses. 2 by default.")
        add(
            "--unasked",
            action="store_true",
            default=None,
            help="Only screens with no accepted or waiting intents.",
        )
        add = parser.add_argument_group("for --kind rating").add_argument
        add("--predictions", action="append", metavar="SET", help="A name or number. Repeat for each system.")
        add("--controls", action="append", choices=["high", "low", "none"], help="Repeat for each control.")
        add("--dataset", help="Whose test screens are rated. A number or name.")
        add("--items", type=int, metavar="N", help="Captions to rate in one HIT.")

    def run(self, options: dict[str, Any]) -> Any:
        project = find_project(options["project"])
        task_kind(options["kind"])
        names = workers.tidy_names(options["invite"]) if options["invite"] else []
        if names and options["marketplace"] not in (None, OWN_CROWD):
            raise Refused("Invitations are for the own crowd.")
        terms = {name: options[name] for name in PASSED_ON if options[name] is not None}
        batch, notes = _publish(project, options["kind"], terms | _own_options(options), options["yes"])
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
            "notes": notes,
        }

    def describe(self, result: Any) -> str:
        lines = [*result["notes"], f"Batch {result['batch']} has {result['hits']:,} HITs: {result['url']}"]
        if result["status"] == "draft":
            lines.append(
                f"It can spend up to {result['budget']}, so it is a draft. Confirm that on its page."
            )
        if result["problem"]:
            lines.append(f"{result['problem']} A running server keeps trying.")
        return "\n".join([*lines, *(f"{name}: {link}" for name, link in result["invitations"].items())])


def _own_options(options: dict[str, Any]) -> dict[str, Any]:
    given = {
        name: options[name] for names in OWN_OPTIONS.values() for name in names if options[name] is not None
    }
    if foreign := [name for name in given if name not in OWN_OPTIONS[options["kind"]]]:
        raise Refused(f"--{foreign[0].replace('_', '-')} does not apply to --kind {options['kind']}.")
    return given


def _publish(project: Project, kind: str, terms: dict[str, Any], confirmed: bool) -> tuple[Batch, list[str]]:
    if kind == "label":
        offered = classes.read(terms.pop("classes_file")) if "classes_file" in terms else []
        offered += (found for typed in terms.pop("classes", ()) for found in classes.parse(typed))
        return publish_labels(project, classes=offered, confirmed=confirmed, **terms)
    if kind == "intent":
        return publish_intents(project, confirmed=confirmed, wait=True, **terms)
    if kind == "rating":
        if "dataset" in terms:
            terms["dataset"] = find_dataset(project, terms["dataset"])
        batch = publish_evaluation(project, confirmed=confirmed, **terms).batch
        assert batch
        return batch, []
    return publish_captions(project, confirmed=confirmed, **terms), []
