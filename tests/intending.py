"""The steps of collecting intents, as tests take them."""

from django.urls import reverse
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from annotations.intents.publishing import publish_intents
from annotations.models import Screen
from hits import links
from hits.models import Assignment
from tests.study import Person, import_rows, wait_until

SIZE, BAR = (400, 800), (30, 60, 90)
TABS = ["Basket", "Search", "Profile"]
ICONS = [[40 + 130 * n, 700, 80 + 130 * n, 740] for n in range(3)]
LABELS = [[20 + 130 * n, 748, 100 + 130 * n, 772] for n in range(3)]
BUTTONS = [[5 + 130 * n, 690, 115 + 130 * n, 790] for n in range(3)]
WISHES = ["I want to see what I am about to buy", "I am looking for a red umbrella", "I have moved house"]


def import_tabbed(project, folder, count=1, hierarchy=True):
    """Screens of different apps, each with a bar of three buttons that have an icon and a label."""
    elements = [{"type": "TextView", "text": "Corner shop", "box": [20, 20, 200, 60]}]
    for name, icon, label, button in zip(TABS, ICONS, LABELS, BUTTONS, strict=True):
        elements += [
            {"type": "LinearLayout", "box": button, "clickable": True},
            {"type": "ImageView", "box": icon},
            {"type": "TextView", "text": name, "box": label},
        ]
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        image = Image.new("RGB", SIZE, (250, 250, 250 - number))
        pen = ImageDraw.Draw(image)
        pen.text((24, 26), "Corner shop", "black", font_size=26)
        pen.rectangle((0, 680, *SIZE), BAR)
        for name, icon, label in zip(TABS, ICONS, LABELS, strict=True):
            pen.ellipse((icon[0], icon[1], icon[2] - 1, icon[3] - 1), outline="white", width=4)
            pen.text((label[0] + 12, label[1] + 2), name, "white", font_size=17)
        image.save(folder / f"tabs-{number}.png")
    about = {"elements": elements} if hierarchy else {}
    import_rows(
        project, folder, [{"image": f"tabs-{n}.png", "app": f"app {n}"} | about for n in range(count)]
    )
    return list(Screen.objects.filter(project=project, key__startswith="tabs-").order_by("pk"))


def intent_batch(project, **given):
    return publish_intents(project, **given)[0]


def typed(name, *framed):
    """A page's fields, from pairs of a sentence and a box."""
    fields = {}
    for number, (text, box) in enumerate(framed, 1):
        fields |= {f"{name}{number}": text, f"{name}-box{number}": ",".join(map(str, box))}
    return fields


GUESSES = typed("guess", ("I want to pay", ICONS[0]), ("I want to zoom in", ICONS[1]))
RATINGS = {"rating1": "3", "rating2": "1"}
INTENTS = typed("intent", (WISHES[0], ICONS[0]), (WISHES[1], BUTTONS[1]))


def answer(batch, name="pat", **changes):
    """One task through all the pages that it has, without a browser."""
    person = Person(batch, name)
    assignment = person.start()
    person.send(action="advance", **GUESSES)
    assert person.send(action="finish", **RATINGS | INTENTS | changes).status_code == 303
    assignment.refresh_from_db()
    return assignment


class Hand:
    """A mouse or a finger on the screenshot of a page, in the image's own pixels."""

    def __init__(self, page):
        self.page = page
        self.touches = page.evaluate("matchMedia('(pointer: coarse)').matches")

    def at(self, x, y):
        stage = self.page.locator(".stage")
        _, _, width, height = map(int, stage.locator("> svg").get_attribute("viewBox").split())
        shown = stage.bounding_box()
        return shown["x"] + x * shown["width"] / width, shown["y"] + y * shown["height"] / height

    def slide(self, start, end):
        """Between two points of the window."""
        if not self.touches:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=3)
            return self.page.mouse.up()
        session = self.page.context.new_cdp_session(self.page)
        for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            touched = [{"x": x, "y": y} for x, y in points]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touched})
        return session.detach()

    def drag(self, box):
        self.slide(self.at(*box[:2]), self.at(*box[2:]))

    def write(self, number, text, box):
        self.page.get_by_role("button", name=f"Frame control {number}").click()
        self.drag(box)
        self.page.get_by_role("textbox", name=f"from control {number}").fill(text)


def begin(page, live_server, batch):
    page.goto(live_server.url + links.join_path(batch.pk))
    page.get_by_role("button", name="I agree").click()
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".guide")).not_to_be_empty()
    return page


def do_three_pages(page, guesses=(("I want to pay", ICONS[0], "Exactly"),), intents=None):
    """The task that `page` shows, after which it shows the next. Boxes are in the image's pixels."""
    hand, before = Hand(page), page.url
    expect(page.get_by_role("heading", name="Page 1 of 3")).to_be_visible()
    for number, (text, box, _) in enumerate(guesses, 1):
        hand.write(number, text, box)
    page.get_by_role("button", name="Next page").click()
    for text, _, match in guesses:
        page.get_by_role("group", name=text).get_by_label(match).check()
    page.get_by_role("button", name="Next page").click()
    for number, (text, box) in enumerate(intents or zip(WISHES[:2], ICONS, strict=False), 1):
        hand.write(number, text, box)
    page.get_by_role("button", name="Submit", exact=True).click()
    page.wait_for_url(lambda url: url != before)


def accept_in_queue(staff_page, project, keys="a"):
    """Press `keys` on each waiting answer. With "jwa", the second intent is widened to its button."""
    waiting = Assignment.objects.filter(project=project, batch__kind="intent", status="submitted")
    staff_page.goto(reverse("admin:annotations_audit_vet", args=[project.pk]) + "?kind=intent")
    for left in reversed(range(waiting.count())):
        expect(staff_page.locator(".intent").first).to_be_visible()
        for key in keys:
            staff_page.keyboard.press(key)
        wait_until(lambda left=left: waiting.count() == left, 20)
