import shutil

import pytest
from django.contrib.auth.models import Group, User
from django.core.cache import cache
from django.test import Client
from playwright.sync_api import expect, sync_playwright
from rest_framework.authtoken.models import Token
from rest_framework.test import APIClient

from benchmarks.site import running_site
from ml.inference import warm
from screengloss.access import RESEARCHERS, VETTERS
from screengloss.models import Project
from screengloss.security import rates
from tests.market import connect
from tests.standins.mturk import MTurk
from tests.standins.prolific import Prolific
from tests.study import add_screens, site_options

SERVICE_FIXTURES = {"db", "transactional_db", "live_server", "demo_site"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SERVICE_FIXTURES & set(item.fixturenames):
            item.add_marker("services")


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    for rate in (rates.REQUESTS, rates.JOINS, rates.LINK_REQUESTS, rates.SIGN_INS):
        rate.forget()


@pytest.fixture
def project(db, settings, tmp_path):
    # Row numbers repeat between tests, so they cannot share folders or loaded models.
    warm.forget_all()
    settings.HOME, settings.MEDIA_ROOT = tmp_path / "home", tmp_path / "home" / "files"
    settings.HOME.mkdir()
    return Project.objects.create(name="Study", slug="study", contact="lab@example.org")


@pytest.fixture
def screens(project, tmp_path):
    return add_screens(project, tmp_path / "screens", 4)


def staff(name, role):
    user = User.objects.create_user(name, password="a long password", is_staff=True)
    user.groups.add(Group.objects.get_or_create(name=role)[0])
    return user


@pytest.fixture
def researcher(db):
    return staff("researcher", RESEARCHERS)


@pytest.fixture
def author(db):
    return staff("author", VETTERS)


@pytest.fixture
def other_author(db):
    return staff("other-author", VETTERS)


@pytest.fixture
def admin_pages(researcher):
    client = Client()
    client.force_login(researcher)
    return client


@pytest.fixture
def api(researcher):
    client = APIClient(headers={"Authorization": f"Token {Token.objects.create(user=researcher).key}"})
    client.default_format = "json"
    return client


@pytest.fixture
def prolific(settings):
    cache.clear()
    with Prolific() as standin:
        connect(settings, standin)
        yield standin
    assert standin.invalid == []


@pytest.fixture
def mturk(settings):
    with MTurk() as standin:
        connect(settings, standin)
        yield standin
    assert standin.invalid == []


@pytest.fixture
def demo_site():
    """`serve --demo` with all its processes."""
    with running_site("--demo", **site_options()) as site:
        yield site


@pytest.fixture
def new_page():
    """Opens pages in separate browser profiles. A script error or a breach of the content policy fails."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not on PATH")
    errors = []
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        switches = [
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-quic",
            "--disable-sync",
            "--test-third-party-cookie-phaseout",
        ]
        browser = playwright.chromium.launch(executable_path=chromium, args=switches)

        def open_page(**options):
            page = browser.new_context(**{"viewport": {"width": 1280, "height": 720}} | options).new_page()
            page.on("pageerror", errors.append)
            page.on("console", lambda line: "Content Security" in line.text and errors.append(line.text))
            return page

        yield open_page
        browser.close()
    assert errors == []
