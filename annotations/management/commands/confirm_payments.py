from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from typing import Any

from annotations.formats.payments import read_payments
from annotations.formats.records import FormatError
from hits import money
from hits.pay.restoring import confirm_payments
from screengloss.commands import ReportingCommand
from screengloss.errors import Refused


class Command(ReportingCommand):
    help = (
        "After a restore, enter the payment files that were paid since the backup, so that paying can go on."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "paths", nargs="*", type=Path, metavar="file", help="All of them. Older ones do no harm."
        )
        parser.add_argument("--none", action="store_true", help="No file has been paid since the backup.")

    def run(self, options: dict[str, Any]) -> Any:
        try:
            payments = read_payments(options["paths"])
        except FormatError as error:
            raise Refused(str(error)) from None
        if bool(payments) == options["none"]:
            raise Refused("Give either the payment files that were paid since the backup, or --none.")
        paid: dict[int, dict[int, tuple[int, str]]] = defaultdict(dict)
        for file, worker, amount, currency in payments:
            paid[file][worker] = money.minor_units(amount, currency), currency
        return {"files": len(paid), "notes": confirm_payments(paid)}

    def describe(self, result: Any) -> str:
        return "\n".join([*result["notes"], "Payment files can be made again."])
