from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from annotations.datasets.freezing import freeze
from annotations.datasets.splits import deal
from annotations.intents.cases import dataset_cases
from annotations.intents.freezing import freeze_intents
from annotations.models import Screen
from annotations.screens.exclusion import set_excluded
from screengloss.errors import Refused
from tests.study import import_rows, result_row, write_image


def described(number, **fields):
    return {"screen": f"s{number}", "high": f"This screen shows page {number}.", **fields}


def splits(dataset):
    return dict(dataset.entries.values_list("description__screen__key", "split"))


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from("abcdefghijkl"), min_size=1, max_size=80), st.integers(0, 80))
def test_a_group_stays_in_one_split_as_screens_accumulate(apps, known):
    groups = dict(enumerate(apps))
    first = deal(dict(enumerate(apps[:known])), {}, {})
    later = deal(groups, first, {})

    assert first.keys().isdisjoint(later)
    assert len({(groups[screen], split) for screen, split in (first | later).items()}) == len(set(apps))
    assert len(set((first | later).values())) == min(3, len(set(apps)))


def test_the_shares_are_eighty_ten_and_ten():
    assert Counter(deal({n: str(n) for n in range(1000)}, {}, {}).values()) == {
        "train": 800,
        "val": 100,
        "test": 100,
    }


def test_the_default_split_is_by_app_and_holds_as_data_grows(project, tmp_path):
    import_rows(project, tmp_path, [described(n, app=f"app {n % 10}") for n in range(30)])
    first = freeze(project)
    import_rows(project, tmp_path, [described(n, app=f"app {n % 15}") for n in range(30, 90)])
    second = freeze(project)

    assert first.scheme == "app"
    assert splits(first).items() < splits(second).items()
    assert second.entries.values("description__screen__app", "split").distinct().count() == 15


def test_an_imported_split_is_kept_and_its_test_set_gains_no_stranger(project, tmp_path):
    given = [described(n, split=split) for n, split in enumerate(["train", "val", "test"])]
    import_rows(project, tmp_path, [*given, *(described(n) for n in range(3, 40))])

    dataset = freeze(project)

    assert dataset.scheme == "imported"
    assert {key: split for key, split in splits(dataset).items() if split != "train"} == {
        "s1": "val",
        "s2": "test",
    }


def test_only_accepted_captions_of_included_screens_are_frozen(project, tmp_path):
    statuses = ["accepted", "accepted", "pending", "discarded"]
    import_rows(project, tmp_path, [result_row(n, status) for n, status in enumerate(statuses)])
    set_excluded([Screen.objects.get(key="screen-1").pk], True)

    assert list(splits(freeze(project))) == ["screen-0"]


def test_a_dataset_can_be_limited_to_one_import(project, tmp_path, api):
    import_rows(project, tmp_path, [described(1)], "one.jsonl")
    import_rows(project, tmp_path, [described(2), described(3)], "two.jsonl")

    made = api.post(
        "/api/datasets/", {"project": "study", "sources": [project.sources.get(name="one.jsonl").pk]}
    ).json()

    assert (made["origin"], made["counts"]["train"]["screens"]) == ("one.jsonl", 1)


def test_freezing_the_same_data_again_reuses_the_dataset(project, tmp_path):
    with pytest.raises(Refused, match="no accepted captions"):
        freeze(project)
    import_rows(project, tmp_path, [described(1)])

    assert freeze(project) == freeze(project)


@pytest.mark.parametrize("scheme", ["screen", "app", "imported"])
def test_one_image_under_two_keys_is_never_in_two_splits(project, tmp_path, scheme):
    rows = [
        described(n, image=write_image(tmp_path / f"{n % 15}.png", n % 15, (8, 8)).name, app=f"app {n}")
        | {"intent": "I want out", "box": [0, 0, 4, 4]}
        | ({"split": "test"} if n < 3 else {})
        for n in range(30)
    ]
    import_rows(project, tmp_path, rows)

    captions, intents = freeze(project, scheme=scheme), freeze_intents(project, scheme=scheme)

    for placed in (splits(captions), {case.screen_key: case.split for case in dataset_cases(intents)}):
        by_image = {(int(key[1:]) % 15, split) for key, split in placed.items()}
        assert len(by_image) == len(dict(by_image)) == 15
        assert scheme == "app" or "test" in placed.values()  # every app here shares its image with another
        assert scheme != "imported" or [placed[f"s{n}"] for n in range(3)] == ["test"] * 3
        assert (len(placed) == 30) == (scheme == "screen") == (not captions.notes)
