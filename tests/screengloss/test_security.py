"""A site on the open internet, behind its proxy."""

import re
from datetime import timedelta
from decimal import Decimal

import pytest
from axes.models import AccessAttempt
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db.models import F
from django.test import Client

from annotations.captions.publishing import publish_captions
from benchmarks.site import installation
from hits import links
from hits.models import Assignment
from screengloss.security import rates
from tests.study import ANSWER, Person

RIGHT, WRONG = "a long password", "a wrong password"
CAMPUS, ELSEWHERE = "198.51.100.7", "203.0.113.9"


@pytest.fixture
def public(settings):
    settings.PUBLIC_URL, settings.PUBLIC_HOST = "https://study.example", "study.example"
    settings.SECURE_SSL_REDIRECT, settings.SECURE_SSL_HOST = True, "study.example"


def through_proxy(address):
    return Client(headers={"X-Forwarded-For": address})


def sign_in(address, password, name="researcher"):
    return through_proxy(address).post("/admin/login/", {"username": name, "password": password}).status_code


def test_the_deployment_check_is_clean_once_the_site_has_an_https_address():
    with installation(settings={"SCREENGLOSS_URL": "https://study.example"}) as site:
        del site.environment["DJANGO_ALLOW_ASYNC_UNSAFE"]
        assert "no issues (0 silenced)" in site.run("check", "--deploy", "--fail-level", "WARNING")


def test_https_is_believed_only_from_the_proxy(db, public):
    assert "max-age=31536000" in Client().get("/admin/login/")["Strict-Transport-Security"]
    assert Client(REMOTE_ADDR="172.18.0.5").get("/admin/login/").status_code == 200
    for client in (
        Client(headers={"X-Forwarded-Proto": "http"}),
        Client(REMOTE_ADDR="8.8.8.8", headers={"X-Forwarded-Proto": "https"}),
    ):
        assert client.get("/admin/login/")["Location"] == "https://study.example/admin/login/"
        assert client.get("/healthz").status_code == 200


def test_five_wrong_passwords_lock_one_account_out_of_one_network_for_a_while(researcher, author, public):
    assert [sign_in(CAMPUS, WRONG) for _ in range(5)] == [200, 200, 200, 200, 429]

    assert sign_in(CAMPUS, RIGHT) == 429
    assert sign_in(CAMPUS, RIGHT, " \N{FULLWIDTH LATIN SMALL LETTER R}esearcher ") == 429
    assert sign_in(f"{ELSEWHERE}, {CAMPUS}", RIGHT) == 429
    assert sign_in(CAMPUS, RIGHT, "author") == sign_in(ELSEWHERE, RIGHT) == 302
    assert WRONG not in str(list(AccessAttempt.objects.values()))
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert sign_in(CAMPUS, RIGHT) == 302


def test_an_operator_can_lift_a_lockout(researcher):
    for _ in range(5):
        sign_in(CAMPUS, WRONG)

    call_command("axes_reset_username", "researcher")

    assert sign_in(CAMPUS, RIGHT) == 302


def test_a_lockout_is_not_escaped_by_another_address_of_one_network_or_a_forged_header(researcher):
    for last in range(1, 6):
        sign_in(f"2001:db8:1:2::{last}", WRONG)
        direct = Client(REMOTE_ADDR="192.168.1.20", headers={"X-Forwarded-For": f"203.0.113.{last}"})
        response = direct.post("/admin/login/", {"username": "researcher", "password": WRONG})

    assert response.status_code == sign_in("2001:db8:1:2::ff", RIGHT) == 429
    assert sign_in("2001:db8:1:3::1", RIGHT) == 302


@pytest.mark.parametrize("name", ["", "a\0b", "x" * 5000, "\ud7ff"])
def test_an_odd_name_is_just_a_failed_sign_in(db, name):
    assert sign_in("not an address", WRONG, name) == 200


def test_guessing_at_many_accounts_is_limited_too(db):
    statuses = [sign_in(CAMPUS, WRONG, f"name{number}") for number in range(61)]

    assert statuses == [200] * 60 + [429]


def test_a_lecture_hall_behind_one_address_joins_and_works_in_one_minute(project, screens, public, settings):
    settings.RATE_FACTOR = 0.1  # so 30 workers stand for 300
    batch, hall = publish_captions(project, answers_per_hit=8), through_proxy(CAMPUS)

    for _ in range(30):
        hall.get(links.join_path(batch.pk))
        home = hall.post(links.join_path(batch.pk), {"choice": "agree", "version": 1})["Location"]
        hall.post(hall.post(home)["Location"], ANSWER | {"action": "finish"})

    assert Assignment.objects.filter(status="submitted").count() == 30


def test_a_flood_with_one_link_slows_only_that_link_and_only_for_a_minute(project, screens, public, settings):
    batch = publish_captions(project)
    flooder, neighbour = Person(batch, "first"), Person(batch, "second")
    settings.RATE_FACTOR = 0.01

    refusal = [through_proxy(CAMPUS).get(flooder.home) for _ in range(19)][-1]

    assert refusal.status_code == 429
    assert 0 < int(refusal["Retry-After"]) <= 61
    assert refusal["Referrer-Policy"] == "no-referrer"
    assert through_proxy(CAMPUS).get(neighbour.home).status_code == 200
    rates.LINK_REQUESTS.forget()
    assert through_proxy(CAMPUS).get(flooder.home).status_code == 200


def test_a_flood_from_one_address_leaves_others_alone(db, public, settings):
    settings.RATE_FACTOR = 0.0005

    responses = [through_proxy(CAMPUS).get("/api/projects/") for _ in range(11)]

    assert [response.status_code for response in responses] == [401] * 10 + [429]
    assert "wait a minute" in responses[-1].json()["detail"]
    assert through_proxy(ELSEWHERE).get("/api/projects/").status_code == 401


def test_a_script_on_a_private_site_is_not_slowed(api, settings):
    settings.RATE_FACTOR = 0.0001

    assert {api.get("/api/projects/").status_code for _ in range(5)} == {200}


def test_only_a_researcher_can_send_a_large_body(project, screens, author, admin_pages):
    vetter, person = Client(enforce_csrf_checks=True), Person(publish_captions(project), "pat")
    vetter.force_login(author)

    def send(client, address):
        return client.post(address, {"file": SimpleUploadedFile("large", bytes(3 * 2**20))}).status_code

    assert send(Client(enforce_csrf_checks=True), "/admin/login/") == 413
    assert send(person.client, person.home) == send(Client(), "/hooks/prolific/") == 413
    assert send(vetter, "/admin/api-token/") == 413
    assert send(admin_pages, "/admin/api-token/") == 200


def test_a_forged_form_is_refused_in_plain_words(researcher):
    client = Client(enforce_csrf_checks=True)
    client.force_login(researcher)

    response = client.post("/admin/api-token/")

    assert (response.status_code, b"Nothing was changed" in response.content) == (403, True)


def test_no_shared_cache_may_keep_a_screenshot_or_an_export(project, screens, api, admin_pages):
    person = Person(publish_captions(project, reward=Decimal(1), confirmed=True), "pat@example.org")
    page = person.client.post(person.home, follow=True)
    image = re.search(r'src="(/work/[^"]+)"', page.text)[1]

    for response in (
        page,
        person.client.get(image),
        admin_pages.get(f"/admin/annotations/screen/{screens[0].pk}/image/"),
        api.get("/api/export/", {"project": "study", "format": "jsonl"}),
    ):
        assert response.status_code == 200
        assert re.search("private|no-store", response["Cache-Control"])
        assert "unsafe" not in response["Content-Security-Policy"]
        assert response["X-Content-Type-Options"] == "nosniff"
