from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from hits import money, recruiting
from hits.models import Listing
from hits.pay.summary import summary
from screengloss.commands import ReportingCommand
from screengloss.projects import find_project


class Command(ReportingCommand):
    help = "Bring a project's paid batches up to date with their marketplaces, make due payments, and report."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("project")

    def run(self, options: dict[str, Any]) -> Any:
        report = []
        for batch in find_project(options["project"]).batches.filter(reward__gt=0).order_by("pk"):
            recruiting.sync(batch.pk)
            report.append(
                {
                    "batch": batch.pk,
                    **asdict(summary(batch)),
                    "problem": Listing.objects.get(batch=batch).problem,
                }
            )
        return report

    def describe(self, result: Any) -> str:
        def line(row: dict[str, Any]) -> str:
            amounts = ", ".join(
                f"{name} {money.text(row[name], row['currency'])}" for name in ("paid", "owed", "budget")
            )
            return f"Batch {row['batch']}: {amounts}, {row['to_decide']} to decide. {row['problem']}".rstrip()

        return "\n".join(map(line, result)) or "This project has no paid batch."
