import os
import signal
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from ml.inference import wire
from ml.inference.server import Server
from screengloss.drafts import replacing
from screengloss.status.heartbeats import keep_beating


class Command(BaseCommand):
    help = "Run the inference process alone. `serve` starts one unless SCREENGLOSS_INFERENCE_URL is set."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="The address to listen on.")
        parser.add_argument("--port", type=int, default=0, help="Any free port by default.")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        # Read when torch loads. Idle threads otherwise spin for milliseconds after every operation, which
        # makes an answer several times slower whenever anything else needs a core.
        os.environ.setdefault("GOMP_SPINCOUNT", "10000")
        try:
            server = Server(host, port)
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on {host}:{port} ({error}). Choose another --port.") from None
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, _stop)
        address = f"http://{'127.0.0.1' if host == '0.0.0.0' else host}:{server.server_port}"
        with replacing(wire.address_file(), durable=False) as draft:
            draft.write_text(address)
        if options["verbosity"]:
            self.stdout.write(f"The inference process listens on {address}. Ctrl-C stops it.")
            self.stdout.flush()
        keep_beating("inference")
        server.serve_forever()


def _stop(number: int, frame: object) -> None:
    wire.address_file().unlink(missing_ok=True)
    os._exit(0)  # an ordinary exit would wait for the model to finish its call
