from decimal import Decimal

import pytest

from annotations.captions.publishing import publish_captions
from annotations.vetting.verdicts import Judgement, decide
from hits import batches, links, workers
from hits.models import Visit, Worker
from screengloss.errors import Refused
from tests.study import Person


@pytest.fixture
def batch(project, screens):
    return publish_captions(project)


def test_the_consent_page_gives_the_contact_and_says_that_pastes_are_counted(batch, client):
    page = client.get(links.join_url(batch))

    assert "lab@example.org" in page.text
    assert "how many characters you pasted" in page.text
    assert not page.cookies
    assert page["Referrer-Policy"] == "no-referrer"


def test_declining_stores_nothing(batch, client):
    page = client.post(links.join_url(batch), {"choice": "decline"})

    assert "You have not joined" in page.text
    assert (Worker.objects.count(), Visit.objects.count()) == (0, 0)


def test_a_changed_consent_text_is_asked_again_and_both_versions_are_kept(batch):
    person = Person(batch, "one")
    batch.consent = "New terms."
    batches.save_changes(batch)

    assert "New terms." in person.read()
    Person(batch, "one")
    assert sorted(Visit.objects.values_list("consent_version", flat=True)) == [1, 2]
    assert batch.consent_versions.count() == 2


def test_agreeing_to_a_text_that_has_just_changed_does_not_count(batch, client):
    batch.consent = "New terms."
    batches.save_changes(batch)

    assert "has just changed" in client.post(links.join_url(batch), {"choice": "agree", "version": 1}).text
    assert not Visit.objects.exists()


def test_a_name_is_one_worker_whatever_its_case(batch):
    assert workers.invite(batch, ["Pat@Example.org "]) == workers.invite(batch, ["pat@example.org"])


def test_paid_work_has_no_open_link(project, screens, client):
    paid = publish_captions(project, reward=Decimal("0.25"))

    assert paid.reward == 25
    assert client.get(links.join_url(paid)).status_code == 404
    with pytest.raises(Refused, match="cannot tell people apart"):
        publish_captions(project, reward=Decimal("0.25"), open_link=True)


def test_a_changed_link_opens_nothing(batch, client):
    assert client.get(links.join_url(batch).replace(f"/{batch.pk}.", f"/{batch.pk}-1.")).status_code == 404


def test_main_work_opens_once_the_qualifying_task_is_accepted(project, screens, author):
    trial = publish_captions(project, screens=[screens[0].pk], reward=Decimal("0.10"), confirmed=True)
    main = publish_captions(project, qualifier=trial, reward=Decimal("0.10"), confirmed=True)
    newcomer = Person(main, "one")
    assert newcomer.start() is None
    assert "qualifying task" in newcomer.read()

    attempt = Person(trial, "one").answer()
    assert newcomer.start() is None
    decide(attempt, author, Judgement("accept"))

    assert newcomer.start().batch == main
