import pytest

from hits import batches, workers
from hits.ethics import erasure
from hits.merging import merge
from hits.models import Assignment, IdentityView, Worker
from screengloss.errors import Refused
from tests.market import Study
from tests.study import Person


def named(name):
    return Worker.objects.get(identities__external_id=name)


@pytest.fixture
def earlier(project, screens, author):
    """A closed batch, in which the work of pat@home is due."""
    study = Study(project, "own")
    study.take_part("pat@home")
    study.vet(author)
    batches.close(study.batch)
    return study


def test_merged_workers_keep_their_link_and_pay_and_meet_no_screen_again(earlier, project, admin_pages):
    person = Person(Study(project, "own").batch, "pat@work")
    old, new = named("pat@home"), named("pat@work")

    page = admin_pages.post(f"/admin/hits/worker/{old.pk}/merge/", {"pseudonym": new.pseudonym})
    person.work_through()
    earlier.pay()

    assert page.url == new.get_absolute_url()
    assert list(Worker.objects.all()) == [named("pat@home")] == [new]
    subjects = list(Assignment.objects.values_list("hit__items__subject", flat=True))
    assert len(subjects) == len(set(subjects)) == 4
    assert sum(earlier.received.values()) == 100
    assert IdentityView.objects.filter(what=f"Worker {old} merged into {new}").exists()


def test_a_block_follows_the_person(earlier, api):
    workers.block(old := named("pat@home"))
    new = workers.identified("own", "pat@work")

    merged = api.post(f"/api/workers/{new.pk}/merge/", {"pseudonym": old.pseudonym}).json()

    assert merged == {"id": new.pk, "pseudonym": new.pseudonym, "blocked": True}
    assert api.get(f"/api/workers/{new.pk}/identities/").json() == {"own": "pat@home, pat@work"}


def test_merges_that_would_break_a_link_a_payment_or_an_erasure_are_refused(project, screens):
    first, second = Study(project, "own").batch, Study(project, "own").batch
    for batch, name in ((first, "a"), (first, "b"), (second, "c")):
        Person(batch, name)
    erasure.erase(gone := workers.identified("own", "gone"), None)
    refusals = {
        "another worker": (named("a"), named("a")),
        "Both took part": (named("a"), named("b")),
        "Both can still work": (named("a"), named("c")),
        "an id on prolific": (workers.identified("prolific", "1"), workers.identified("prolific", "2")),
        "erased": (named("a"), gone),
    }

    for reason, (worker, other) in refusals.items():
        with pytest.raises(Refused, match=reason):
            merge(worker, other.pseudonym, None)
