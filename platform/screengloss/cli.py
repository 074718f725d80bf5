"""The `screengloss` command."""

import os
import sys

from django.core.management import execute_from_command_line, load_command_class

from screengloss.serving.processes import NICENESS
from screengloss.usage import USAGE

# These read only the files that they are given, so they start without the apps or a data folder.
STANDALONE = {"analyze_ratings": "annotations", "score": "ml"}
# These can keep every core busy for hours, so they give way to a site on the same machine.
YIELDING = {"learning_curve", "train", "train_grid"}


def main() -> None:
    if sys.argv[1:] in ([], ["-h"], ["--help"], ["help"]):
        print(USAGE)
        return
    name = sys.argv[1]
    if name in STANDALONE:
        os.environ.pop("DJANGO_SETTINGS_MODULE", None)
        load_command_class(STANDALONE[name], name).run_from_argv(["screengloss", *sys.argv[1:]])
        return
    if name in YIELDING:
        os.nice(NICENESS)
    # Not a default: another project's settings may be named in the caller's environment.
    os.environ["DJANGO_SETTINGS_MODULE"] = "screengloss.settings"
    execute_from_command_line(["screengloss", *sys.argv[1:]])
