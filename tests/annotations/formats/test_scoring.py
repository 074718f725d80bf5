import pytest

from annotations.formats.records import FormatError
from annotations.formats.scoring import read_beams
from tests.annotations.formats.samples import folder, lines, results, save

REFERENCES = lines(
    {"image": "shots/a.png", "high": "A map", "low": ["Zoom at the top"]},
    {"image": "shots/b.png", "high": "A list"},
    {"image": "shots/c.png", "high": "Not predicted"},
)
PREDICTIONS = lines({"screen": "a.png", "captions": ["a map", "a town"]}, {"screen": "b", "captions": []})


def pairs(tmp_path, predictions, references, level="high", names=("run.jsonl", "references.jsonl")):
    files = save(tmp_path / names[0], predictions), save(tmp_path / names[1], references)
    beams, captions = read_beams(*files, level)
    return {key: found[0] for key, found in beams.items()}, captions


@pytest.mark.parametrize(
    ("level", "references"),
    [
        ("high", {"shots/a.png": ["A map"], "shots/b.png": ["A list"]}),
        ("low", {"shots/a.png": ["Zoom at the top"]}),
        ("combined", {"shots/a.png": ["A map", "Zoom at the top"], "shots/b.png": ["A list"]}),
    ],
)
def test_first_beams_are_paired_with_a_levels_references_without_any_image(tmp_path, level, references):
    beams = {"shots/a.png": "a map", "shots/b.png": ""}

    assert pairs(tmp_path, PREDICTIONS, REFERENCES, level) == (
        {key: beams[key] for key in references},
        references,
    )


def test_coco_results_are_paired_with_coco_captions(tmp_path):
    coco = {
        "images": [{"id": "007", "file_name": "a.png"}],
        "annotations": [{"image_id": 7, "caption": "A map"}],
    }

    found = pairs(tmp_path, [{"image_id": 7, "caption": "a town"}], coco, names=("run.json", "coco.json"))

    assert found == ({"a.png": "a town"}, {"a.png": ["A map"]})


def test_only_accepted_work_is_a_reference(tmp_path):
    batch = results({}, {"AssignmentStatus": "Rejected"}, {"AssignmentStatus": "Submitted"})

    _, references = pairs(
        tmp_path, "screen,caption\nlogin.png,a form\n", batch, names=("run.csv", "batch.csv")
    )

    assert list(references.values()) == [["The user signs in."]]


def test_predictions_among_their_references_are_not_scored_against_themselves(tmp_path):
    folder(tmp_path, {"run.jsonl": PREDICTIONS, "references.jsonl": REFERENCES})

    assert read_beams(tmp_path / "run.jsonl", tmp_path, "high")[1]["shots/a.png"] == ["A map"]


@pytest.mark.parametrize(
    ("predictions", "level", "cause"),
    [
        (lines({"screen": "z", "captions": ["a"]}), "high", "1 of 1 predictions match no single screen"),
        (PREDICTIONS * 2, "high", "line 3: a.png has two predictions"),
        (lines({"screen": "b", "captions": ["a"]}), "low", "no predicted screen has an accepted caption"),
        (PREDICTIONS, "middle", "The level must be high, low or combined"),
        ("", "high", "run.jsonl: the file is empty"),
    ],
)
def test_files_that_cannot_be_paired_say_why(tmp_path, predictions, level, cause):
    with pytest.raises(FormatError, match=cause):
        pairs(tmp_path, predictions, REFERENCES, level)
