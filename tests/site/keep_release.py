"""Adds this version's data folder to releases/: python -m tests.site.keep_release

It is the first release's folder, upgraded, with a second project that has one of everything.
"""

import tarfile
import tomllib
from pathlib import Path

from benchmarks.site import installation

ROOT, RELEASES = Path(__file__).parents[2], Path(__file__).with_name("releases")
KEPT = ("screengloss.sqlite3", "files", "backup.zip")


def add_everything():
    from django.conf import settings
    from django.contrib.auth.models import User
    from django.db import connection

    from annotations.datasets.freezing import freeze
    from annotations.evaluations.publishing import publish_evaluation
    from screengloss.models import Project
    from tests import evaluating, intending, labelling
    from tests.study import command

    settings.ALLOWED_HOSTS = ["testserver"]
    project = Project.objects.create(slug="more", name="More", contact="lab@example.org")
    evaluating.add_systems(project, Path("systems"), 4)
    evaluating.rate(
        publish_evaluation(project, dataset=freeze(project), predictions=evaluating.SYSTEMS), "rater"
    )
    labelling.import_classes(project, Path("classes"))
    work = [labelling.sort(labelling.label_batch(project), "sorter")]
    command(
        "train", "more", "classifier", "--set=encoder=untrained:test_resnet", "--set=image_size=32", "--wait"
    )
    command("train", "more", "retrieval", "--set=use_images=false", "--set=use_ocr=false", "--wait")
    tabbed = [screen.pk for screen in intending.import_tabbed(project, Path("tabs"), 3)]
    batch = intending.intent_batch(project, three_pages=True, screens=tabbed)
    work += [intending.answer(batch, f"framer {number}") for number in range(3)]
    labelling.judge(User.objects.get(), work=work)
    command("train", "more", "random", "--wait")
    command("backup", "backup.zip")
    connection.cursor().execute("VACUUM")


if __name__ == "__main__":
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    with installation() as site, tarfile.open(RELEASES / "0.1.0.tar.xz") as first:
        first.extractall(site.home, filter="data")
        site.run("migrate")
        site.run("shell", "-c", "from tests.site.keep_release import add_everything; add_everything()")
        with tarfile.open(RELEASES / f"{version}.tar.xz", "w:xz") as archive:
            for name in KEPT:
                archive.add(site.home / name, name)
