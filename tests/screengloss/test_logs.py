import logging

import pytest
from django.test import Client

from hits.links import sign
from screengloss.logs import RedactingFormatter


@pytest.fixture
def log(caplog):
    caplog.handler.setFormatter(RedactingFormatter("web", ["the-secret-key", "", None]))
    return caplog


def test_a_failed_request_names_its_route_and_no_credential(db, log, monkeypatch):
    token = sign("visit", 1, 2, 3, 1)

    def fail(*arguments):
        raise RuntimeError(f"{arguments} redis://:hunter2@host/0 the-secret-key Token {'ab' * 20}")

    monkeypatch.setattr("hits.links.unsign", fail)
    assert Client(raise_request_exception=False).get(f"/work/{token}/").status_code == 500

    assert "Internal Server Error: /work/[hidden] (GET work:visit)" in log.text
    assert "RuntimeError: ('visit', '[hidden]') redis://[hidden]@host/0 [hidden] Token [hidden]" in log.text


def test_a_users_text_cannot_pass_for_another_entry(log):
    logging.getLogger("hits").warning("From %s", "ann\n2030-01-01 INFO Payout 1 is paid\r\x1b[2J")

    first, second = log.text.splitlines()
    assert " WARNING web[" in first
    assert second == "    2030-01-01 INFO Payout 1 is paid??[2J"


def test_a_failed_sign_in_is_logged_without_its_password(db, log, client):
    client.post("/admin/login/", {"username": "ann", "password": "a wrong password"})

    assert "login failure" in log.text.lower()
    assert "127.0.0.1" in log.text
    assert "wrong password" not in log.text
