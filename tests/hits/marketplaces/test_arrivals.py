"""Requirements, credentials and the check of who arrives."""

import pytest
from django.core.management import CommandError

from hits.models import Batch, Visit
from screengloss.errors import Refused
from tests.market import Study
from tests.study import Person, command


def test_prolifics_filters_are_resolved_through_its_list(project, screens, prolific):
    Study(project, "prolific", prolific, countries="uk; Germany")

    filters = {chosen["filter_id"]: chosen for chosen in prolific.listings[0]["filters"]}
    assert len(filters["current-country-of-residence"]["selected_values"]) == 2
    assert filters["approval_numbers"]["selected_range"]["lower"] == 1000
    assert filters["approval_rate"]["selected_range"] == {"lower": 90, "upper": 100}


@pytest.mark.parametrize(
    ("terms", "problem"),
    [
        ({"countries": "Narnia"}, "no country called"),
        ({"currency": "USD"}, "pays in GBP"),
        ({"minutes_estimated": 30}, "minimum of 6.00"),
        ({"budget": 1}, "over its budget"),
    ],
)
def test_terms_that_cannot_work_are_refused_before_anything_is_made(
    project, screens, prolific, terms, problem
):
    with pytest.raises(Refused, match=problem):
        Study(project, "prolific", prolific, **terms)
    assert not (Batch.objects.exists() or prolific.listings)


def test_a_prolific_address_with_someone_elses_id_opens_nothing(project, screens, prolific, client):
    Study(project, "prolific", prolific)
    address = prolific.enter("ann")

    assert Person.arriving(address.replace("PID=ann", "PID=eve")).page is None
    assert Person.arriving(address.replace(prolific.submission_id("ann"), "0" * 24)).page is None
    assert not Visit.objects.exists()
    prolific.fail_next("submission", "error")
    assert client.get(address).status_code == 503
    assert "Return the study" in client.post(address, {"choice": "decline"}).text


def test_an_unsigned_id_opens_work_but_not_earnings(project, screens):
    study = Study(project, "link")
    first, second = study.enter("ann"), study.enter("ann")

    assert first.account
    assert second.account is None
    assert second.start() == first.start()


def test_a_link_service_is_turned_away_at_the_door_once_the_places_are_taken(project, screens):
    study = Study(project, "connect")

    assert [bool(study.enter(name)) for name in ("ann", "bob", "cat")] == [True, True, False]


def test_sona_gets_its_code_back(project, screens):
    ann = Study(project, "sona", reward=0).enter("4711").work_through()

    assert "credit.aspx?experiment_id=7&amp;survey_code=4711" in ann.read()


def test_mturk_shows_a_preview_and_hands_back_only_to_its_own_address(project, screens, mturk, client):
    Study(project, "mturk", mturk)
    assert "This is a preview" in client.get(mturk.preview_url()).text

    page = (
        Person.arriving(mturk.enter("ann") + "&turkSubmitTo=https://elsewhere.example").work_through().read()
    )

    assert f'action="{mturk.url}/mturk/externalSubmit"' in page


def test_mturk_without_an_endpoint_says_why(project, screens):
    with pytest.raises(CommandError, match="Amazon closed MTurk on 2026-09-30"):
        command("publish", "study", "--marketplace", "mturk", "--reward", "0.5")


def test_the_command_publishes_on_prolific_only_when_told_to_spend(project, screens, prolific):
    arguments = [
        "publish",
        "study",
        "--marketplace",
        "prolific",
        "--reward",
        "0.5",
        "--currency",
        "gbp",
        "--hits-per-visit",
        2,
    ]

    assert (command(*arguments)["status"], prolific.listings) == ("draft", [])
    assert command(*arguments, "--yes")["budget"] == "3.99 GBP"
    assert prolific.is_open()
    assert [row["paid"] for row in command("payments", "study")] == [0, 0]


def test_a_refused_token_is_reported_and_never_shown(
    project, screens, prolific, settings, admin_pages, api, caplog
):
    study = Study(project, "prolific", prolific)
    settings.PROLIFIC_API_TOKEN = "a-revoked-token"

    study.sync()

    shown = admin_pages.get(study.batch.get_absolute_url()).text + api.get("/api/batches/").text
    assert "refuses PROLIFIC_API_TOKEN" in shown
    assert "a-revoked-token" not in shown + caplog.text
