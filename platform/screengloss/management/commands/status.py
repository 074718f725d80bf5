from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management.base import CommandError
from django.template.defaultfilters import filesizeformat

from screengloss.commands import ReportingCommand
from screengloss.status.api import SiteStatusSerializer
from screengloss.status.report import current_status
from screengloss.templatetags.staff import ago, duration


class Command(ReportingCommand):
    help = "Show the site's processes, queues, jobs and disks, and say what is wrong."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--check", action="store_true", help="Exit with 1 if anything is wrong.")

    def run(self, options: dict[str, Any]) -> Any:
        self.status = current_status()
        return SiteStatusSerializer(self.status).data

    def handle(self, *args: Any, **options: Any) -> None:
        super().handle(*args, **options)
        if options["check"] and not self.status.ok:
            raise CommandError(self.status.problems[0].what)

    def describe(self, result: Any) -> str:
        verdict = [f"{problem.what}\n  {problem.remedy}" for problem in self.status.problems]
        return "\n".join([*(verdict or ["Everything is running."]), "", *self._details()])

    def _details(self) -> Iterator[str]:
        for process in self.status.processes:
            seen = f"seen {ago(process.seen_at)} on {process.host}" if process.seen_at else "never seen"
            yield f"{process.label:<19}{'running' if process.alive else 'silent':<9}{seen}"
        for queue in self.status.queues:
            oldest = f", the oldest for {duration(queue.oldest_wait_seconds)}" if queue.waiting else ""
            yield f"{queue.name + ' queue':<19}{queue.running} running, {queue.waiting} waiting{oldest}"
        for disk in self.status.disks:
            yield f"{'disk':<19}{filesizeformat(disk.free_bytes)} free on {disk.host}"
        for state, jobs in vars(self.status.jobs).items():
            for job in jobs:
                yield f"{job!s:<18} {state:<9}{' '.join(job.message.split())}".rstrip()
