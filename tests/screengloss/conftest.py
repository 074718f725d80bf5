from decimal import Decimal

import pytest

from annotations.captions.publishing import publish_captions
from annotations.datasets.freezing import freeze
from annotations.evaluations.publishing import publish_evaluation
from annotations.intents import masks
from annotations.models import Audit
from annotations.vetting.verdicts import Judgement, decide, vet
from hits import workers
from hits.ethics import disputes, erasure
from hits.ethics.identities import note_view
from hits.models import Assignment, Batch
from hits.pay import files
from tests.evaluating import SYSTEMS, add_systems
from tests.labelling import import_classes, label_batch
from tests.study import Person, command, import_rows


@pytest.fixture
def worker(project, screens, author, tmp_path):
    """Someone at work, in a study that has one of everything."""
    person = Person(publish_captions(project, reward=Decimal(1), confirmed=True), "pat@example.org")
    for _ in range(3):
        vet(person.answer(), author, Judgement("accept"))
    person.answer()
    command("train", "study", "constant", "--wait")
    command("analyze", "study", "--topics", 2, "--iterations", 2)
    Audit.objects.create(project=project, target=0.1, pool=2, sample=1, created_by=author)
    batch = Batch.objects.get()
    label_batch(project)
    files.make_file(batch, author)
    decide(Assignment.objects.first(), author, Judgement("discard"))
    disputes.dispute(batch.visits.get(), 1, "It is right.")
    erasure.erase(workers.identified("own", "gone@example.org"), author)
    note_view(author, "A test")
    add_systems(project, tmp_path / "systems", 4)
    publish_evaluation(project, dataset=freeze(project), predictions=SYSTEMS)
    command("train_grid", "study")
    import_classes(project, tmp_path / "classes")
    command("learning_curve", "study", "--labels", "labels")
    masks.set_masks(screens[0], [[0, 0, 50, 20]], None)
    import_rows(project, tmp_path / "intents", [{"screen": "0.png", "intent": "Help", "box": [0, 0, 9, 9]}])
    return person


@pytest.fixture
def first_rows(transactional_db, django_db_reset_sequences):
    """Makes each table's first row number 1."""
