"""The `screengloss` command."""

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    # Not a default: another project's settings may be named in the caller's environment.
    os.environ["DJANGO_SETTINGS_MODULE"] = "screengloss.settings"
    execute_from_command_line(["screengloss", *sys.argv[1:]])
