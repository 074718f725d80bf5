"""axe-core on every page that a worker or a vetter meets, at a phone's width, where none may overflow."""

from decimal import Decimal
from pathlib import Path

import pytest
from django.template.loader import render_to_string
from django.urls import reverse
from playwright.sync_api import expect

from annotations.captions.publishing import publish_captions
from annotations.evaluations.publishing import publish_evaluation
from annotations.intents import masks
from annotations.models import Intent, LabelSet, Ticket
from annotations.vetting import audits
from hits import batches, workers
from hits.models import Assignment, Dispute
from tests import evaluating, intending, labelling
from tests.market import Study
from tests.study import ANSWER, Person, import_results

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
FIND = """async () => {
  const rules = { region: { enabled: false } }; // slow, and never more than moderate
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, rules });
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const found = grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  return document.documentElement.scrollWidth > innerWidth ? [...found, "overflows"] : found;
}"""

pytestmark = pytest.mark.skipif(
    not AXE.exists(), reason="axe-core is missing: npm install --no-save axe-core"
)


class Inspector:
    def __init__(self, page):
        self.page, self.found = page, []
        page.set_default_timeout(90_000)

    def check(self, address=None, ready=None):
        if address:
            self.page.goto(address)
        if ready:
            self.page.locator(ready).first.wait_for()
        if self.page.evaluate("!window.axe"):
            self.page.evaluate(AXE.read_text())
        for problem in self.page.evaluate(FIND):
            print(self.page.url, problem)  # in the report, even if a later step fails
            self.found.append(problem)

    def press(self, name, ready=None):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.page.wait_for_load_state()
        self.check(ready=ready)

    def task(self, batch):
        """A new worker's task, after they have tried to go on with nothing done."""
        person = Person(batch, f"{batch.kind} inspector")
        person.start()
        self.page.goto(person.page)
        self.page.locator("#answer .buttons .primary:visible").click()
        self.check(ready=".message:not(:empty)")

    def unfold(self):
        self.page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")


def workers_pages(inspector, project, author):
    page = inspector.page
    terms = {"reward": Decimal("0.30"), "confirmed": True, "questions": "Age | young | old\nYour job"}
    batch = publish_captions(project, **terms)
    link = workers.invite(batch, ["ana"])["ana"]
    inspector.check(link)
    inspector.press("No, thanks")
    page.goto(link)
    inspector.press("I agree, and I am 18 or older")
    page.get_by_role("button", name="Start").click()
    page.locator(".stage[style]").wait_for()
    inspector.unfold()
    inspector.press("Submit", ready=".message:not(:empty)")
    page.fill("#high", ANSWER["high"])
    page.fill("#low1", "It is a button.")
    page.get_by_role("button", name="Mark").first.click()
    inspector.press("Submit", ready=".hint:not(:empty)")
    inspector.press("Submit and stop", ready=".thanks")

    labelling.judge(author, "discard")
    page.goto(page.get_by_role("link", name="your private page").get_attribute("href"))
    inspector.unfold()
    inspector.check()
    page.get_by_label("Why you disagree").fill("It was right.")
    inspector.press("Send", ready="text=We have not replied yet")
    batches.close(batch)
    inspector.check(workers.invite(publish_captions(project, draft=True), ["ben"])["ben"])
    inspector.check("/work/join/wrong/")

    study = Study(project, "connect")
    inspector.check(study.enter("cho").work_through().page, ready=".code")
    context = {"batch": study.batch, "after": "next", "hand_back": {"url": "/healthz"}}
    for name in (
        "work/advert.html",
        "work/busy.html",
        "work/complete.html",
        "403.html",
        "429.html",
        "503.html",
    ):
        page.route(
            f"**/{name}",
            lambda route, _, name=name: route.fulfill(
                body=render_to_string(name, context), content_type="text/html"
            ),
        )
        page.goto(f"/{name}")
        if "data-onward" in page.content():
            page.get_by_role("button", name="Stay here").click()
        inspector.check()


def other_tasks(inspector, project, tabbed):
    page = inspector.page
    for classes in (labelling.CLASSES, [f"class {number}" for number in range(12)]):
        batch = labelling.label_batch(project, classes, labels=classes[0], images_per_hit=2)
        inspector.task(batch)
    labelling.sort(batch, "sorter", lambda item: classes[0])

    evaluation = publish_evaluation(project, sample=4)
    inspector.task(evaluation.batch)
    evaluating.rate(evaluation, "rater")

    masks.propose(project)
    batch = intending.intent_batch(project, three_pages=True, screens=[tabbed.pk], answers_per_hit=2)
    inspector.task(batch)
    intending.Hand(page).write(1, "I want to pay", intending.ICONS[0])
    page.get_by_role("button", name="Next page").click()
    expect(page.get_by_role("heading", name="Page 2 of 3")).to_be_visible()
    inspector.press("Next page", ready=".message:not(:empty)")
    page.get_by_label("Exactly").first.check()
    page.get_by_role("button", name="Next page").click()
    inspector.press("Submit", ready=".message:not(:empty)")
    intending.answer(batch)


def vetters_pages(inspector, project, author):
    page = inspector.page
    page.goto("/admin/")
    page.fill("#id_username", author.username)
    page.fill("#id_password", "wrong")
    inspector.press("Log in", ready=".errornote")
    page.fill("#id_password", "a long password")
    inspector.press("Log in", ready=".project")
    inspector.check(project.get_absolute_url())

    queue = reverse("admin:annotations_audit_vet", args=[project.pk])
    for kind in ("caption", "label", "rating", "intent"):
        inspector.check(f"{queue}?kind={kind}", ready="#captions > *")
        work = Assignment.objects.filter(batch__kind=kind, status="submitted").earliest("pk")
        if kind == "intent":
            page.keyboard.press("a")
            inspector.check(ready="#empty")
        page.goto(work.get_absolute_url())
        inspector.unfold()
        inspector.check()

    for name in ("start", "agreement"):
        inspector.check(reverse(f"admin:annotations_audit_{name}", args=[project.pk]))
    Ticket.objects.update(ranked=True)
    dispute = Dispute.objects.get()
    rows = [audits.start(project, author, 0.5, 30), dispute, dispute.visit.worker, Intent.objects.first()]
    for row in (*rows, LabelSet.objects.last(), rows[-1].screen):
        inspector.check(row.get_absolute_url())
    for name, search in (("hits_assignment", "result-1"), ("annotations_screen", "tabs")):
        inspector.check(reverse(f"admin:{name}_changelist") + f"?q={search}")


def test_no_worker_or_vetting_page_has_a_serious_problem(
    live_server, new_page, settings, project, author, tmp_path
):
    settings.PUBLIC_URL = live_server.url
    evaluating.add_systems(project, tmp_path, 4)
    (tabbed,) = intending.import_tabbed(project, tmp_path / "tabbed")
    inspector = Inspector(new_page(base_url=live_server.url, viewport={"width": 390, "height": 1200}))

    workers_pages(inspector, project, author)
    other_tasks(inspector, project, tabbed)
    import_results(project, tmp_path, 30)
    vetters_pages(inspector, project, author)

    assert inspector.found == []
