import json
from collections import Counter

import pytest

from annotations.formats.reading import UnknownColumns
from annotations.formats.scoring import read_beams
from tests.annotations.formats.samples import load
from tests.shared_data import shared

COUNTED = ("rows", "approved", "rejected", "workers", "screens", "answers")


def counts(descriptions):
    statuses = Counter(found.status for found in descriptions)
    answers = (cell.strip() for found in descriptions for cell in found.work.answer.values())
    return {
        "rows": len(descriptions),
        "approved": statuses["accepted"],
        "rejected": statuses["discarded"],
        "workers": len({found.work.worker for found in descriptions} - {None}),
        "screens": len({found.screen for found in descriptions}),
        "answers": sum(cell not in ("", "{}") for cell in answers),
    }


def caption_count(bundle):
    return sum(bool(found.high) + len(found.low) for found in bundle.descriptions)


def test_the_clarity_batches_have_the_known_counts_file_by_file_and_together():
    expected = json.loads(shared("clarity/batches/expected-counts.json").read_text())
    bundle = load(shared("clarity/batches"))

    assert len(expected["files"]) == 14
    for name, known in expected["files"].items():
        own = [found for found in bundle.descriptions if f"{found.work.batch}.csv" == name]
        assert counts(own) == {field: known[field] for field in COUNTED}, name
    assert counts(bundle.descriptions) == {field: expected["all_files_together"][field] for field in COUNTED}
    assert len(bundle.screens) == 10_977


def test_the_clarity_captions_are_10204_screens_with_45998_captions():
    bundle = load(shared("clarity/captions"))

    assert (len(bundle.screens), caption_count(bundle)) == (10_204, 45_998)
    splits = Counter(screen.split for screen in bundle.screens.values())
    assert splits == {"train": 8164, "val": 1020, "test": 1020}
    assert len({screen.app for screen in bundle.screens.values()}) == 4175


@pytest.mark.parametrize(
    ("name", "screens", "total"),
    [("coco-captions_test.json", 1020, 4551), ("neuraltalk2-data-high.json", 10_197, 10_197)],
)
def test_the_published_model_inputs_are_read_whole(name, screens, total):
    bundle = load(shared(f"clarity/formats/{name}"))

    assert (len(bundle.screens), caption_count(bundle)) == (screens, total)


def test_clarity_metadata_and_predictions_land_on_the_captioned_screens():
    paths = ("captions/test.jsonl", "metadata/test.jsonl.gz", "predictions")
    bundle = load(*(shared(f"clarity/{path}") for path in paths))

    assert len(bundle.screens) == len(bundle.descriptions) == 1020
    assert all(screen.elements is not None for screen in bundle.screens.values())
    assert len(bundle.predictions) == 11


def test_each_clarity_prediction_set_is_paired_with_the_known_references():
    systems = json.loads(shared("clarity/predictions/expected-scores.json").read_text())["systems"]

    for known in systems.values():
        predictions = shared(f"clarity/predictions/{known['file']}")
        candidates, references = read_beams(
            predictions, shared("clarity/captions/test.jsonl"), known["level"]
        )
        assert len(candidates) == known["screens_scored"]
        assert sum(map(len, references.values())) == known["references"]


def test_a_rating_survey_is_not_mistaken_for_captions():
    with pytest.raises(UnknownColumns):
        load(shared("clarity/survey/batch_final.csv"))


def test_real_screenshots_come_with_their_sizes_and_hierarchies():
    bundle = load(shared("screens/captions.jsonl"), shared("screens/android.jsonl"))

    assert (len(bundle.screens), caption_count(bundle)) == (352 + 240, 359)
    spaces = Counter(screen.space for screen in bundle.screens.values() if screen.elements)
    assert spaces == {(1440, 2560): 172, (1080, 1920): 46}


def test_real_hierarchies_beside_their_screenshots_need_no_index():
    screens = load(shared("screens/originals")).screens.values()

    assert Counter(screen.space for screen in screens) == {(1440, 2560): 8, (1080, 1920): 8}
    assert all(screen.elements and screen.app for screen in screens)
