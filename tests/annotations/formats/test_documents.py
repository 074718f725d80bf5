import gzip

import pytest

from tests.annotations.formats.samples import captions, folder, image, lines, load, refusal, save

COCO = {
    "images": [{"id": "007", "file_name": "a.png"}, {"id": 8, "file_name": "b.png"}],
    "annotations": [{"image_id": 7, "caption": "A map"}, {"image_id": 7.0, "caption": "A town"}],
}
ROWS = [{"screen": "a", "high": "A map", "low": ["Zoom at the top"]}, {"screen": "b", "captions": ["A list"]}]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("rows.jsonl", lines(*ROWS)),
        ("rows.JSONL", "\ufeff\r\n" + lines(*ROWS).replace("\n", "\r\n\r\n")),
        ("rows.jsonl.gz", gzip.compress(lines(*ROWS).encode())),
        ("rows.json", lines(*ROWS)),
        ("rows.json", ROWS),
        ("rows.jsonl", ROWS),
        ("rows", lines(*ROWS)),
    ],
    ids=["plain", "from windows", "gzipped", "named json", "a list", "a list named jsonl", "no extension"],
)
def test_rows_are_read_however_they_are_packed(tmp_path, name, content):
    bundle = load(save(tmp_path / name, content))

    assert captions(bundle) == [("a", "A map", ["Zoom at the top"]), ("b", "A list", [])]


def test_rows_about_one_screen_merge_across_files(tmp_path):
    files = {
        "a.jsonl": lines({"screen": "home", "app": "maps", "unknown": 1}, {"screen": "home", "split": "dev"}),
        "b/b.jsonl": lines({"screen": "home", "image": "../shot.png", "elements": [{"text": "Go"}]}),
        "shot.png": image(),
    }

    [screen] = load(folder(tmp_path, files)).screens.values()

    assert (screen.key, screen.app, screen.split) == ("home", "maps", "val")
    assert (screen.image.width, screen.elements) == (54, [{"text": "Go"}])


def test_a_box_stays_with_its_caption_when_a_filler_is_dropped(tmp_path):
    row = {"screen": "a", "low": ["n/a", "Zoom"], "low_boxes": [[0, 0, 1, 1], [1, 2, 3, 4]]}

    [found] = load(save(tmp_path / "a.jsonl", lines(row))).descriptions

    assert (found.low, found.boxes) == (["Zoom"], [[1, 2, 3, 4]])


def test_intent_rows_without_a_box_give_their_screens_and_say_so(tmp_path):
    bundle = load(save(tmp_path / "a.jsonl", lines({"screen": "a", "intent": "Go back"})), confined=True)

    assert bundle.skipped == ["a.jsonl: 1 rows lack the intent or its box, so only their screens were read"]


def test_coco_captions_attach_by_id_and_images_are_optional(tmp_path):
    bundle = load(folder(tmp_path, {"coco.json": COCO, "a.png": image()}))

    assert captions(bundle) == [("a.png", "A map", []), ("a.png", "A town", [])]
    assert {key: bool(screen.image) for key, screen in bundle.screens.items()} == {
        "a.png": True,
        "b.png": False,
    }


def test_karpathy_json_keeps_splits_and_prefers_raw_text_to_tokens(tmp_path):
    sentences = [{"raw": "A map.", "tokens": ["a", "map"]}, {"tokens": ["a", "town"]}]
    images = [{"filepath": "val2014", "filename": "a.png", "split": "restval", "sentences": sentences}]

    bundle = load(save(tmp_path / "dataset.json", {"images": images}))

    assert captions(bundle) == [("val2014/a.png", "A map.", []), ("val2014/a.png", "a town", [])]
    assert bundle.screens["val2014/a.png"].split == "train"


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("predictions/sat.jsonl", lines({"screen": "a", "captions": ["a map"]}), {}),
        ("sat.jsonl", lines({"screen": "a", "captions": ["a map"]}), {"as_predictions": True}),
        ("sat.jsonl", lines({"screen": "a", "prediction": "a map"}), {}),
        ("sat.csv", "screen,Prediction\na,a map\n", {}),
        ("sat.json", [{"image_id": "a", "caption": "a map"}], {}),
    ],
    ids=["by folder", "by choice", "by field", "by column", "coco results"],
)
def test_predictions_are_never_taken_for_captions(tmp_path, name, content, options):
    bundle = load(save(tmp_path / name, content), **options)

    assert (bundle.predictions, bundle.descriptions) == ({"sat": {"a": ["a map"]}}, [])


def test_coco_results_find_their_screens_through_the_captions_file(tmp_path):
    bundle = load(
        folder(tmp_path, {"coco.json": COCO, "a-run.json": [{"image_id": 7.0, "caption": "a map"}]})
    )

    assert bundle.predictions == {"a-run": {"a.png": ["a map"]}}
    assert list(bundle.screens) == ["a.png", "b.png"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"high": "A map"}, "the row names no screen or image"),
        ({"screen": "./"}, "the row names no screen or image"),
        ({"image": "gone.png"}, "the image 'gone.png' is missing"),
        ({"screen": "b", "hierarchy": "gone.xml"}, "the hierarchy 'gone.xml' is missing"),
        ({"screen": "b", "high": {"text": "A map"}}, "high must be text"),
        ({"screen": "b", "split": "holdout"}, "split must be train, val or test, not 'holdout'"),
        ({"screen": "b", "elements": [{"box": [1, 2]}]}, "an element's box must be [left, top, right"),
        ({"screen": "b", "low": ["Zoom"], "low_boxes": [None, None]}, "low_boxes must be a list with"),
        ([1, 2], "each line must be an object"),
    ],
)
def test_a_bad_row_is_named_with_its_line_and_cause(tmp_path, row, cause):
    assert f"rows.jsonl, line 2: {cause}" in refusal(save(tmp_path / "rows.jsonl", lines(ROWS[0], row)))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"images": [\n{"id": 1},]}', "not valid JSON at line 2, column 11"),
        ({"name": "other"}, "not COCO captions, Karpathy JSON or a list of rows"),
        (COCO | {"images": COCO["images"][1:]}, "annotation 1 is about the image '7', which"),
        (COCO | {"images": COCO["images"] * 2}, "image 3 needs an id of its own"),
        ([{"image_id": 1}, {"image_id": 2, "caption": "a"}], "item 1: the prediction has no `captions`"),
        ([{"image_id": 1, "caption": "a"}] * 2, "item 2: 1 has two predictions"),
    ],
)
def test_a_bad_document_is_named_with_its_cause(tmp_path, content, cause):
    message = refusal(save(tmp_path / "data.json", content), confined=True)

    assert message.startswith("data.json") and cause in message
