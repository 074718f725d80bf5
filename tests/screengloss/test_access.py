"""Every URL, as each kind of visitor."""

import re

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import URLResolver, get_resolver

from screengloss.access import Access, rule_of

# What a vetter may reach. Anything else that answers them is a leak.
FOR_VETTERS = re.compile(
    r"/admin/(|login/|logout/|jsi18n/|api-token/|password_change/.*|\w+/|screengloss/project/.*"
    r"|hits/(dispute|assignment)/.*|hits/worker/(?!\d+/(identity|merge|erase)).*|annotations/audit/.*"
    r"|annotations/(labelset|intent)/(|add/|\d+/.*)"
    r"|annotations/screen/(|add/|\d+/(|image/|thumbnail/|history/|delete/|change/)))"
    r"|/api/(schema|docs|projects|disputes|workers(?!/\d+/(identities|merge|erase))|screens|descriptions|assignments|reviews|vetting|audits|label-sets|intents)/.*"
)
FOR_ANYONE = {"/", "/healthz", "/admin/login/", "/hooks/prolific/"}


def routes(patterns=None, prefix="/"):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        text = prefix + str(pattern.pattern).strip("^$")
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, text)
        else:
            yield text, pattern


def addresses(row):
    for text, pattern in routes():
        text = re.sub(r"\(\?P<app_label>.*\)", "hits", text).replace("(?P<slug>[-\\w]+)", "study")
        yield re.sub(r"\(\?P<\w+>[^)]*\)|<[\w:]+>", str(row), text), pattern


def is_turned_away(response):
    return response.status_code in (401, 403) or response.get("Location", "").startswith("/admin/login/")


def test_every_route_states_who_may_use_it():
    assert [text for text, pattern in routes() if rule_of(pattern.callback) is None] == []


@pytest.mark.parametrize("visitor", ["anonymous", "worker"])
def test_visitors_and_workers_reach_no_staff_page(first_rows, worker, visitor):
    client = worker.client if visitor == "worker" else Client()
    token = {"Authorization": f"Token {worker.home.split('/')[2]}"} if visitor == "worker" else {}
    for address, _ in addresses(1):
        for method in (client.get, client.post):
            response = method(address, headers=token)
            if address.startswith("/work/"):
                assert response.status_code == 404, address
            elif address not in FOR_ANYONE:
                assert is_turned_away(response), address


def test_a_vetter_reaches_only_vetting_and_sees_only_pseudonyms(first_rows, worker, author, client):
    for address, _ in addresses(1):
        for method in (client.get, client.post):
            client.force_login(author)
            response = method(address)
            if not (FOR_VETTERS.fullmatch(address) or address in FOR_ANYONE or address.startswith("/work/")):
                assert is_turned_away(response), address
            assert response.streaming or b"pat@example.org" not in response.content, address
    assert client.post("/api/screens/exclude/", {"screens": [1]}).status_code == 403
    assert client.patch("/api/projects/study/").status_code == 403
    assert client.get("/admin/hits/worker/", {"q": "pat@"}).context["cl"].result_count == 0


def test_a_researcher_reaches_everything_but_the_staff_accounts(first_rows, worker, researcher, client):
    for address, pattern in addresses(1):
        for method in (client.get, client.post):
            client.force_login(researcher)
            response = method(address)
            if rule_of(pattern.callback) is Access.ADMINISTRATOR:
                assert is_turned_away(response), address
            elif method == client.get and not re.search(
                "/(add|delete|history|change|logout)/$|^/work/", address
            ):
                # A guide is a job, and the first job is an import.
                assert response.status_code in (200, 302, 400, 405, 409, *[404] * ("guide" in address)), (
                    address
                )


def test_the_api_schema_describes_every_call_without_a_warning(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")

    assert "/api/runs/{id}/" in (tmp_path / "schema.yaml").read_text()
