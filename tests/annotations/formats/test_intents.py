import json
import random

import pytest

from annotations.formats.cases import read_cases
from annotations.formats.reading import read
from annotations.formats.records import FormatError
from tests.study import write_image, write_rows

BOX = (120, 300, 160, 340)  # on an image of 200 by 400
SPOT = {"img_filename": "a.png", "instruction": "close it", "data_type": "icon", "data_source": "gitlab"}
PRO = {"img_filename": "a.png", "instruction": "close it", "ui_type": "icon", "img_size": [200, 400]}


@pytest.fixture
def folder(tmp_path):
    return write_image(tmp_path / "a.png").parent


def cases(path, text=None):
    if text is not None:
        path.write_text(text if isinstance(text, str) else json.dumps(text))
    notes = []
    with read_cases(path, notes) as found:
        return found, " ".join(notes)


def test_cases_keep_their_order_and_ids_and_need_no_box(folder):
    write_image(folder / "b.png", 1)
    rows = [{"id": 7, "image": "a.png"}, {"id": "x", "image": "b.png", "box": BOX}, {"image": "a.png"}]

    found, notes = cases(write_rows(folder / "c.jsonl", [row | {"intent": "Go  back"} for row in rows]))

    assert [(c.id, c.screen, c.intent, c.box) for c in found] == [
        (7, "a.png", "Go back", None),
        ("x", "b.png", "Go back", BOX),
        (3, "a.png", "Go back", None),
    ]
    assert not notes


@pytest.mark.parametrize(
    "table",
    [
        'id,image,intent,box\n1,a.png,close it,"[120, 300, 160, 340]"',
        "\ufeffMy cases\n\nImage;Intent;Box\n\na.png;close it;120,300,160,340\n;;\n",
        "image|intent|left|top|right|bottom|width|height\na.png|close it|120|300|160|340|200|400",
        "file name;intent;x;y;width;height\na.png;close it;120,0;300;40;40,0",
        "image,intent,box/0,box/1,box/2,box/3,text,label\na.png,close it,120,300,160,340,Close,button",
        "image,instruction,x1,y1,x2,y2\na.png,close it,0.6,0.75,0.8,0.85",
        'img_filename,bbox,instruction,data_type\na.png,"[120, 300, 40, 40]",close it,icon',
        "file_name,bbox,instruction\na.png,[0.6 0.75 0.8 0.85],close it",
    ],
)
def test_tables_as_people_save_them_give_the_same_case(folder, table):
    (case,), _ = cases(folder / "c.csv", table)

    assert (case.intent, case.box, case.image.width) == ("close it", BOX, 200)
    with read([folder / "c.csv"]) as bundle:
        assert (bundle.descriptions, bundle.screens["a.png"].labels) == ([], {})


@pytest.mark.parametrize("images", ["screenspot_imgs", "screenspotv2_image", "images", "../images"])
def test_screenspot_is_read_as_it_unpacks(tmp_path, images):
    write_image(tmp_path / "annotations" / images / "a.png")

    (case,), notes = cases(tmp_path / "annotations" / "web.json", [SPOT | {"bbox": [120, 300, 40, 40]}])

    assert (case.box, case.kind, case.platform, case.intent_type, notes) == (
        BOX,
        "icon",
        "web",
        "instruction",
        "",
    )


def test_screenspot_pro_has_corners_and_its_groups_are_not_apps(folder):
    row = PRO | {"id": "vs_0", "application": "vscode", "group": "Dev", "platform": "macos"}

    found, _ = cases(
        folder / "c.json", [row | {"bbox": BOX}, row | {"bbox": [2 * n for n in BOX], "img_size": [400, 800]}]
    )

    assert {(c.id, c.box, c.app, c.group, c.platform) for c in found} == {
        ("vs_0", BOX, "vscode", "", "macos")
    }


def test_where_a_bbox_could_be_either_the_reader_says_so(folder):
    either = {"bbox": [10, 20, 30, 40]}

    (spot,), spot_notes = cases(folder / "c.json", [SPOT | either])
    (converted,), converted_notes = cases(folder / "c.json", [SPOT | {"bbox": BOX}])

    assert (spot.box, converted.box) == ((10, 20, 40, 60), BOX)
    assert "could also be left, top, right and bottom" in spot_notes
    assert "only then do all boxes fit" in converted_notes
    with pytest.raises(FormatError, match="cannot tell whether `bbox`"):
        cases(folder / "c.json", [{"image": "a.png", "intent": "close it"} | either])


def test_every_spelling_of_random_boxes_gives_the_same_pixels(folder):
    draw = random.Random(0)
    spans = [[sorted(draw.sample(range(side + 1), 2)) for side in (200, 400)] for _ in range(200)]
    boxes = [(x[0], y[0], x[1], y[1]) for x, y in spans]

    for spell in (
        lambda x, y, right, bottom: SPOT | {"bbox": [x, y, right - x, bottom - y]},
        lambda x, y, right, bottom: SPOT | {"bbox": [x / 200, y / 400, right / 200, bottom / 400]},
        lambda *box: PRO | {"bbox": box},
    ):
        assert [case.box for case in cases(folder / "c.json", [spell(*box) for box in boxes])[0]] == boxes


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"box": [120, 300, 40, 40]}, r"line 2: the box \[120, 300, 40, 40\] is empty; give its left, top"),
        ({"box": [500, 0, 600, 10]}, "line 2: .* outside the image, which is 200 by 400"),
        ({"box": [1, 2, 3]}, "line 2: box must be four numbers"),
        ({"box": [1, 2, 3, float("nan")]}, "line 2: box must be four numbers"),
        ({"box": {"x": 1}}, "line 2: box must be"),
        ({"intent": " "}, "line 2: the row has no intent"),
        ({"intent": ["a"]}, "line 2: intent must be text"),
        ({"intent": "long " * 500}, "line 2: intent is longer than"),
        ({"image": "gone.png"}, "line 2: the image 'gone.png' is missing"),
        ({"image": "https://example.org/a.png"}, "is missing"),
        ({"subset": "Mosaic Positive", "rating": 1}, "line 2: subset must be"),
    ],
)
def test_a_bad_case_is_named_with_its_cause(folder, changes, cause):
    good = {"image": "a.png", "intent": "close it", "box": BOX}

    with pytest.raises(FormatError, match=cause):
        cases(write_rows(folder / "c.jsonl", [good, good | changes]))


def test_an_intent_column_without_boxes_leaves_a_table_of_captions_as_it_was(folder):
    (folder / "c.csv").write_text("image,description,intent\na.png,A page that signs in.,login\n")

    with read([folder / "c.csv"]) as bundle:
        assert ([d.high for d in bundle.descriptions], bundle.intents) == (["A page that signs in."], [])


@pytest.mark.parametrize("sides", ["1.020;5;1.600;40", "1,020;5;1,600;40", "1 020;5,0;1600,00;40"])
def test_a_spreadsheets_thousands_are_not_read_as_fractions(tmp_path, sides):
    write_image(tmp_path / "wide.png", size=(2000, 50))

    (case,), _ = cases(tmp_path / "c.csv", f"image;intent;left;top;right;bottom\nwide.png;close it;{sides}")

    assert case.box == (1020, 5, 1600, 40)


def test_a_case_without_its_intent_is_not_passed_over(folder):
    with pytest.raises(FormatError, match="item 2: the row has no intent"):
        cases(folder / "c.json", [{"image": "a.png", "intent": "close it"}, {"id": 2, "image": "a.png"}])
