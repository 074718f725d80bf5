"""What a project's page tells a newcomer to do next."""

from decimal import Decimal

from annotations.captions.publishing import publish_captions
from hits import listings
from hits.ethics.disputes import dispute
from hits.pay import files
from hits.pay.settling import settle
from tests.labelling import judge
from tests.study import Person, add_screens


def to_do(client, project):
    links = client.get(project.get_absolute_url()).context["to_do"]
    assert [client.get(link.url).status_code for link in links] == [200] * len(links)
    return [link.label for link in links]


def test_the_page_leads_through_a_paid_study(admin_pages, project, researcher, tmp_path):
    assert to_do(admin_pages, project) == ["Begin by importing some screenshots"]
    add_screens(project, tmp_path, 2)
    assert to_do(admin_pages, project) == ["Ask workers to describe the screens"]
    batch = publish_captions(project, title="Pilot", reward=Decimal("0.30"))
    assert to_do(admin_pages, project) == ["“Pilot” is a draft: check it, and open it"]
    listings.open_batch(batch, researcher, batch.listing.budget)
    assert to_do(admin_pages, project) == ["Bring workers to “Pilot”"]
    Person(batch, "ana").answer()
    assert to_do(admin_pages, project) == ["1 caption answer waits for a verdict"]

    judge(researcher)
    settle(batch)
    file = files.make_file(batch, researcher)
    train = "Train a model on the accepted captions"
    assert to_do(admin_pages, project) == ["Workers are owed money for “Pilot”", train]
    files.mark_paid(file)
    assert to_do(admin_pages, project) == [train]


def test_a_vetter_is_sent_only_where_they_may_go(client, project, screens, author):
    person = Person(publish_captions(project, reward=Decimal("0.30"), confirmed=True), "ana")
    accepted, discarded, *_ = (person.answer() for _ in screens)
    judge(author, "accept", [accepted])
    judge(author, "discard", [discarded])
    dispute(discarded.visit, discarded.pk, "It was right.")
    settle(accepted.batch)
    client.force_login(author)

    assert to_do(client, project) == ["2 caption answers wait for a verdict", "1 dispute waits for a reply"]
