"""Whatever a file holds, reading gives text that a database takes, or a FormatError."""

import gzip
import json
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotations.formats.records import FormatError
from annotations.formats.rows import KEY_FIELDS, WORK_FIELDS
from tests.annotations.formats.samples import (
    captions,
    folder,
    image,
    lines,
    load,
    quick,
    results,
    save,
    table,
    zipped,
)

BROKEN = "Sad \ud83d fa\0ce"
MENDED = "Sad \ufffd face"
XML = '<hierarchy><node class="Button" text="TEXT" bounds="[0,0][54,96]"/></hierarchy>'
PNG = image()


def assert_storable(value):
    if isinstance(value, str):
        assert b"\0" not in value.encode()
    elif isinstance(value, float):
        json.dumps(value, allow_nan=False)
    elif isinstance(value, dict | list | tuple):
        for item in value.items() if isinstance(value, dict) else value:
            assert_storable(item)


def assert_read_or_refused(files, **options):
    with TemporaryDirectory() as temporary:
        try:
            bundle = load(folder(Path(temporary), files), confined=True, **options)
        except FormatError as error:
            assert_storable([str(error), vars(error)])
            return
    for screen in bundle.screens.values():
        screen.image = None
    for found in bundle.descriptions:
        assert found.screen and found.screen in bundle.screens
        if found.work:
            found.work.answer = dict(found.work.answer)
    assert_storable(asdict(bundle))


def test_half_an_emoji_and_nul_are_mended_in_every_field_of_a_row(tmp_path):
    row = dict.fromkeys(("screen", "app", "high", "worker", "assignment", "batch", "feedback"), BROKEN)
    row |= {"low": [BROKEN], "answer": {BROKEN: [BROKEN]}, "elements": [{"text": BROKEN}]}

    bundle = load(save(tmp_path / "a.jsonl", lines(row)))

    mended = lines(row).replace(json.dumps(BROKEN), json.dumps(MENDED))
    assert bundle == load(save(tmp_path / "a.jsonl", mended))
    assert captions(bundle) == [(MENDED, MENDED, [MENDED])]


@pytest.mark.parametrize("damage", [b"\xed\xa0\xbd", b"\xf0\x9f\x98"], ids=["a surrogate", "cut short"])
def test_a_broken_emoji_in_one_answer_blocks_nothing_and_is_pointed_out(tmp_path, damage):
    content = results({}, {"Answer.HighLevel": "Sad EMOJI fa\0ce"}).encode().replace(b"EMOJI", damage)

    bundle = load(save(tmp_path / "batch.csv", content))

    _, found = bundle.descriptions
    assert found.high.replace("\ufffd", "") == "Sad  face"
    assert found.work.answer["HighLevel"] == found.high
    assert "not valid UTF-8, first on line 3" in bundle.skipped[0]


@pytest.mark.parametrize("text", ["Sad &#55357; fa&#0;ce", "Sad &#xD83D; fa&#x0;ce", "Sad \ufffd fa\0ce"])
def test_half_an_emoji_and_nul_are_mended_in_a_hierarchy(tmp_path, text):
    [screen] = load(folder(tmp_path, {"a.png": PNG, "a.xml": XML.replace("TEXT", text)})).screens.values()

    assert screen.elements[0]["text"] == MENDED


def test_a_file_name_that_is_not_utf8_still_gives_a_storable_key(tmp_path):
    assert list(load(folder(tmp_path / "in", {"caf\udce9.png": PNG})).screens) == ["in/caf\ufffd.png"]


def test_composing_accents_never_changes_a_files_syntax(tmp_path):
    # Composed as a whole line, n and the tilde make a bad escape, and the Greek question mark a separator.
    rows = save(tmp_path / "a.jsonl", '{"screen": "a", "high": "Cafe\u0301\\n\u0303"}')
    cells = save(tmp_path / "b.csv", "screen;high;low\nb;Where\u037e Here;Top\n")

    assert captions(load(rows, cells)) == [("a", "Caf\u00e9\n\u0303", []), ("b", "Where; Here", ["Top"])]


words = st.sampled_from(
    ["a.png", "a.xml", "", ".", "low", "test", "Rejected", "1", "1/2/2018", "[1]", BROKEN]
)
FIELDS = (
    *(*KEY_FIELDS, *WORK_FIELDS, "app", "split", "excluded", "status", "answer", "high", "low", "captions"),
    *("low_boxes", "more_low", "level", "hierarchy", "hierarchy_space", "elements", "box", "text", "id"),
    *("unaccepted", "sentences", "raw", "tokens", "description", "caption", "prediction", "filename"),
    *("bounds", "children", "content-desc", "visibility", "class", "clickable"),
)
fields = st.sampled_from(FIELDS)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words | st.just([0, 0, 9, 9]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(fields, inner, max_size=3),
    max_leaves=5,
)
objects = st.dictionaries(fields, anything, max_size=3)


@quick
@given(objects, objects, st.sampled_from([None, True]))
def test_json_of_any_shape_is_read_or_refused(one, other, as_predictions):
    shapes = [
        lines({"screen": "a", "worker": "W"} | one, {"screen": "a"} | other),
        {
            "images": [{"id": 1, "file_name": "a"} | one],
            "annotations": [{"image_id": 1, "caption": "A"} | other],
        },
        {"images": [{"filename": "a", "sentences": [other]} | one]},
    ]
    for shape in shapes:
        assert_read_or_refused({"data.json": shape, "a.png": PNG}, as_predictions=as_predictions)
    tree = {"bounds": [0, 0, 9, 9], "children": [{"bounds": [0, 0, 9, 9]} | other]} | one
    assert_read_or_refused({"a.json": tree, "a.png": PNG})


@quick
@given(st.lists(st.tuples(fields | st.just("Answer.\0x"), words, words), max_size=5))
def test_a_table_of_any_columns_is_read_or_refused(columns):
    rows = zip(("screen", "a", "b"), ("Answer.high", "A map", "x"), ("HITId", "", ""), *columns, strict=True)

    assert_read_or_refused({"a.csv": table(rows).encode(errors="surrogatepass")})


SOUND_FILES = {
    "b.csv": results({}, {}).encode(),
    "b.jsonl.gz": gzip.compress(lines({"screen": "a", "high": "A map"}).encode(), mtime=0),
    "b.zip": zipped({"caf\u00e9.png": PNG, "b.csv": results()}),
    "a.xml": XML.encode(),
    "b.png": PNG,
    "b.jpg": image(format="JPEG"),
}


@pytest.mark.parametrize("name", SOUND_FILES)
@quick
@given(st.integers(0, 10**6), st.integers(0, 4), st.binary(max_size=4))
def test_a_file_damaged_anywhere_is_read_or_refused(name, place, lost, added):
    data = SOUND_FILES[name]
    place %= len(data)

    assert_read_or_refused({"a.png": PNG, name: data[:place] + added + data[place + lost :]})
