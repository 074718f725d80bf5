import csv
import hashlib
import io
import json
import tracemalloc
import zipfile
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from annotations.formats import values
from annotations.formats.records import DescriptionRecord, FormatError, ImageRecord, ScreenRecord, WorkRecord
from annotations.formats.writing import FORMATS, stream_zip, write
from annotations.quality.wording import is_filler
from tests.annotations.formats.samples import image, load, quick, results, save, table

NAMES = {"jsonl": "a.jsonl", "csv": "a.csv", "mturk": "a.csv", "coco": "a.json", "karpathy": "a.json"}
WITH_WORK = ("jsonl", "csv", "mturk")


def picture(colour):
    data = image(colour)
    return ImageRecord(hashlib.sha256(data).hexdigest(), "png", 54, 96, lambda: io.BytesIO(data))


def work(id, **fields):
    return WorkRecord(id, "pilot", "own", "W1", datetime(2024, 2, 1, 9, 30, tzinfo=UTC), **fields)


STUDY = [
    (
        ScreenRecord(
            "maps/a.png", "maps", "Travel", "g", "test", False, picture("red"), [{"text": "Go"}], (9, 16)
        ),
        [
            DescriptionRecord("maps/a.png", "A map", ["Zoom", "Pin"], [None, [1, 2, 3, 4]], work=work("1")),
            DescriptionRecord("maps/a.png", "Refused text", [], [], "discarded", work("2", feedback="Why")),
            DescriptionRecord("maps/a.png", "Waiting text", [], [], "pending", work("3", seconds=12.345)),
        ],
    ),
    (ScreenRecord("maps/A.png", image=picture("red")), [DescriptionRecord("maps/A.png", "=1+1", [])]),
    (
        ScreenRecord("https://host.example/b.png"),
        [DescriptionRecord("https://host.example/b.png", "", ["Top"])],
    ),
    (ScreenRecord("blank", excluded=True, image=picture("blue")), []),
]


def export(folder, format, study=STUDY, *, name=None, images=True):
    out = folder / (name or NAMES.get(format, "a"))
    return write(format, lambda: iter(study), "# Card", out, images=images)


def to_the_second(work):
    submitted, decided = (
        time and time.replace(microsecond=0) for time in (work.submitted_at, work.decided_at)
    )
    return replace(work, submitted_at=submitted, decided_at=decided)


def carried(format, study):
    """What a format holds of a study, in a form that can be compared."""
    found = {}
    for screen, descriptions in study:
        screen = replace(screen, image=screen.image and screen.image.sha256)
        if format != "jsonl":
            screen = replace(screen, elements=None, space=None)
        if format not in WITH_WORK:
            accepted = [d for d in descriptions if d.status == "accepted" and (d.high or d.low)]
            descriptions = [replace(d, work=None) for d in accepted]
        if format == "mturk":
            descriptions = [replace(d, work=d.work and to_the_second(d.work)) for d in descriptions]
        if format == "imagefolder":
            descriptions = [replace(d, boxes=[]) for d in descriptions]
        if descriptions or format != "mturk":
            found[screen.key] = screen, descriptions
    return found


def assert_imports_again(path, format, study):
    bundle = load(path, confined=True)
    again = [(s, [d for d in bundle.descriptions if d.screen == key]) for key, s in bundle.screens.items()]
    assert carried(format, again) == carried(format, study)
    assert len(bundle.descriptions) == sum(len(found) for _, found in carried(format, study).values())


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_imports_again_as_files_and_as_a_streamed_zip(tmp_path, format):
    made = export(tmp_path / "out", format)
    download = save(
        tmp_path / "download.zip", b"".join(stream_zip(format, lambda: iter(STUDY), "", images=True))
    )

    assert_imports_again(tmp_path / "out", format, STUDY)
    assert_imports_again(download, format, STUDY)
    assert [path.read_text() for path in made if path.suffix == ".md"] == ["# Card"]


@pytest.mark.parametrize("format", NAMES)
@pytest.mark.parametrize("name", ["a.zip", "export", "{}.gz"])
def test_an_export_imports_again_under_any_name(tmp_path, format, name):
    assert_imports_again(export(tmp_path, format, name=name.format(NAMES[format]))[0], format, STUDY)


awkward = st.sampled_from(
    [*"=+-@'\",;\t\r\n \\{}[]", "\u0303", "\u2028", "\x85", "\ufeff", "\U0001f600", "NA", "1"]
)
texts = st.lists(awkward | st.text(max_size=3), max_size=4).map(lambda parts: values.text("".join(parts), ""))
# A stored caption never has a no-break space: reading makes it a plain one.
sentences = texts.map(lambda text: (f"{text}Map" if is_filler(text) else text).replace("\xa0", " "))
names = texts.map(lambda text: values.given(text, "") or "name")
times = st.none() | st.datetimes(datetime(2005, 1, 1), datetime(2100, 1, 1), timezones=st.just(UTC))  # noqa: DTZ001
boxes = st.none() | st.lists(st.integers(-9, 4000), min_size=4, max_size=4)
answers = st.dictionaries(names, texts | st.lists(texts, max_size=2) | st.integers(0, 99), max_size=2)
seconds = st.none() | st.floats(0, 10**5)
works = st.builds(
    WorkRecord, names, names, names, st.none() | names, times, times, seconds, texts, names, answers
)


@st.composite
def studies(draw):
    study = []
    for number in range(draw(st.integers(1, 2))):
        key = values.text(draw(texts).replace("\\", "/").lstrip("./") + f"-{number}", "")
        split, excluded = draw(st.sampled_from(["", "val"])), draw(st.booleans())
        screen = ScreenRecord(key, draw(texts), draw(texts), draw(texts), split, excluded)
        descriptions = []
        for position in range(draw(st.integers(1, 2))):
            low = draw(st.lists(sentences, max_size=6))
            marks = [draw(boxes) for _ in low]
            high = draw(sentences | st.just("") if low else sentences)
            found = DescriptionRecord(
                key, high, low, marks if any(marks) else [], work=draw(st.none() | works)
            )
            if found.work:
                found.work.id += f"-{number}-{position}"
                found.status = draw(st.sampled_from(["accepted", "pending", "discarded"]))
            descriptions.append(found)
        study.append((screen, descriptions))
    return study


@settings(quick, max_examples=100)
@given(studies())
def test_any_study_imports_again_from_every_format(study):
    for format in FORMATS:
        with TemporaryDirectory() as temporary:
            export(Path(temporary), format, study)
            assert_imports_again(Path(temporary), format, study)


@pytest.mark.parametrize("format", ["csv", "mturk"])
@pytest.mark.parametrize("text", ["=1+1", "+1 adds", "-1 takes", "@home", "'=1+1", "'Go' starts"])
def test_a_formula_stays_text_in_a_spreadsheet_and_returns_unchanged(tmp_path, format, text):
    study = [(ScreenRecord(text), [DescriptionRecord(text, text, [text], work=work("1", feedback=text))])]
    [path, _] = export(tmp_path, format, study)
    rows = list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))

    assert rows[1].count(f"'{text}") == 4
    assert not any(cell.startswith(tuple("=+-@")) for cell in rows[1])
    assert_imports_again(path, format, study)
    assert_imports_again(save(path, table(rows, delimiter=";")), format, study)


def test_imported_results_are_written_back_as_they_were_typed(tmp_path):
    typed = {"Answer.LowLevel2": "{}", "Answer.LowLevel3": " Last one ", "Answer.LowLevel4": "x"}
    bundle = load(save(tmp_path / "batch.csv", results(typed)))
    study = [(screen, bundle.descriptions) for screen in bundle.screens.values()]

    [path, _] = export(tmp_path, "mturk", study)

    [row] = csv.DictReader(io.StringIO(path.read_text()))
    assert (row["Answer.LowLevel2"], row["SubmitTime"]) == ("{}", "Fri Mar 23 18:39:55 UTC 2018")
    assert_imports_again(path, "mturk", study)


def test_a_program_that_ignores_verdicts_finds_only_accepted_captions_in_json_lines(tmp_path):
    rows = map(json.loads, export(tmp_path, "jsonl")[0].read_text().splitlines())

    assert [row["high"] for row in rows if row.get("high")] == ["A map", "=1+1"]


def test_pycocotools_reads_the_coco_export(tmp_path):
    coco = pytest.importorskip("pycocotools.coco").COCO(export(tmp_path, "coco")[0])

    assert [found["caption"] for found in coco.imgToAnns[1]] == ["A map", "Zoom", "Pin"]
    assert coco.loadRes([{"image_id": 1, "caption": "a map"}]).getImgIds() == [1]


def test_an_image_is_written_once_and_only_when_asked_for():
    def members(images):
        data = b"".join(stream_zip("jsonl", lambda: iter(STUDY), "", images=images))
        return zipfile.ZipFile(io.BytesIO(data)).namelist()

    assert members(False) == ["README.md", "captions.jsonl"]
    assert members(True)[2:] == [f"images/{picture(colour).sha256}.png" for colour in ("red", "blue")]


@pytest.mark.parametrize("format", FORMATS)
def test_a_second_export_replaces_the_first(tmp_path, format):
    export(tmp_path, format)
    export(tmp_path, format, STUDY[2:3])

    assert_imports_again(tmp_path, format, STUDY[2:3])


@pytest.mark.parametrize("format", FORMATS)
def test_a_failed_export_leaves_the_earlier_one_as_it_was(tmp_path, format):
    def contents():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

    export(tmp_path, format)
    before = contents()
    screen, descriptions = STUDY[0]
    lost = replace(screen, image=replace(screen.image, open=(tmp_path / "gone.png").open))

    with pytest.raises(FormatError, match="the export cannot be written"):
        export(tmp_path, format, [(lost, descriptions)])
    assert contents() == before


def test_an_export_never_replaces_somebody_elses_files(tmp_path):
    save(tmp_path / "a/thesis.tex", "text")
    save(tmp_path / "a.csv.images/holiday.png", image())

    with pytest.raises(FormatError, match="the folder holds other files"):
        export(tmp_path, "imagefolder")
    with pytest.raises(FormatError, match="holds files that no export made"):
        export(tmp_path, "csv")
    with pytest.raises(FormatError, match="this is a folder"):
        export(tmp_path, "jsonl", name="a")


def test_an_unknown_format_is_refused_before_anything_is_streamed():
    with pytest.raises(FormatError, match="There is no format 'xlsx'; choose from jsonl, csv"):
        stream_zip("xlsx", lambda: iter(STUDY), "", images=False)


@pytest.mark.parametrize("format", FORMATS)
def test_memory_does_not_grow_with_the_export(format):
    def peak(count):
        def source():
            for number in range(count):
                yield ScreenRecord(f"{number}"), [DescriptionRecord(f"{number}", "map" * 700, [])]

        tracemalloc.start()
        try:
            for _ in stream_zip(format, source, "", images=False):
                pass
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(3000) < 1.3 * peak(500)
