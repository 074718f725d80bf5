from collections import Counter

import pytest
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from annotations.datasets import placing
from annotations.datasets.finding import find_dataset
from annotations.datasets.splits import deal
from annotations.labels import widgets
from annotations.labels.deciding import decide
from annotations.labels.freezing import freeze_labels
from annotations.labels.images import dataset_images, unlabelled_images
from annotations.labels.sets import find_label_set, label_set_names
from annotations.models.datasets import caption_datasets
from screengloss.errors import Refused
from tests.labelling import class_folders, import_classes, import_unlabelled
from tests.study import command, import_rows, write_image


def rows_for(folder, about):
    return [{"image": write_image(folder / f"{n}.png", n).name} | row for n, row in enumerate(about)]


def sizes(dataset):
    return {entry["name"]: (entry["train"], entry["val"], entry["test"]) for entry in dataset.classes}


def test_five_images_a_class_reach_every_split_and_keep_it_as_more_arrive(project, tmp_path):
    import_classes(project, tmp_path / "in")
    first = freeze_labels(project)
    assert set(sizes(first).values()) == {(3, 1, 1)}
    assert freeze_labels(project) == first

    command("import_data", project.slug, class_folders(tmp_path / "more", 15, first_shade=100))
    second = freeze_labels(project)
    assert set(sizes(second).values()) == {(16, 2, 2)}
    assert set(dataset_images(first)) < set(dataset_images(second))


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from("abcdefgh"), st.lists(st.sampled_from("wxyz"), min_size=1))))
def test_groups_stay_whole_and_every_class_reaches_training(screens):
    groups, classes = (
        dict(enumerate(column)) for column in ([g for g, _ in screens], [c for _, c in screens])
    )
    splits = deal(groups, {}, {}, classes)

    assert len({(groups[screen], split) for screen, split in splits.items()}) == len(set(groups.values()))
    taught = {name for screen, split in splits.items() if split == "train" for name in classes[screen]}
    assert taught == {name for names in classes.values() for name in names}


def test_an_imported_split_is_kept_and_a_class_that_it_never_teaches_is_named(project, tmp_path):
    pairs = [("a", "train"), ("b", "train"), ("a", "test"), ("c", "test")]
    import_rows(
        project, tmp_path, rows_for(tmp_path, [{"label": name, "split": split} for name, split in pairs])
    )
    dataset = freeze_labels(project)

    assert sizes(dataset) == {"a": (1, 0, 1), "b": (1, 0, 0)}
    assert dataset.notes == [
        "Left out, as their splits give them no training image: c.",
        "Classes with no test image: b.",
    ]


def test_copies_share_a_split_and_copies_in_two_classes_are_left_out(project, tmp_path):
    folder = class_folders(tmp_path / "in")
    for number in range(5):
        write_image(folder / "list" / f"copy-{number}.png", 5 + number, (20, 30))
    write_image(folder / "map" / "misfiled.png", 0, (20, 30))
    command("import_data", project.slug, folder)
    dataset = freeze_labels(project)
    images = dataset_images(dataset)

    assert len({(image.image_hash, image.split) for image in images}) == 14
    assert "a copy has another class: 2" in dataset.notes[0]


def test_a_copy_of_a_training_image_is_never_tested(project, tmp_path):
    class_folders(tmp_path / "in" / "train", 1)
    class_folders(tmp_path / "in" / "test", 1, first_shade=50)
    write_image(tmp_path / "in" / "test" / "form" / "copy.png", 0, (20, 30))
    command("import_data", project.slug, tmp_path / "in")
    dataset = freeze_labels(project)

    assert set(sizes(dataset).values()) == {(1, 0, 1)}
    assert "copy.png" in dataset.notes[0]


def test_validation_images_are_the_test_if_the_import_has_no_other(project, tmp_path):
    class_folders(tmp_path / "in" / "train", 2)
    class_folders(tmp_path / "in" / "val", 1, first_shade=50)
    command("import_data", project.slug, tmp_path / "in")
    dataset = freeze_labels(project)

    assert set(sizes(dataset).values()) == {(2, 0, 1)}
    assert "validation images" in dataset.notes[0]


def test_an_image_that_no_class_fits_is_not_learned_from_as_unlabelled(project, tmp_path, author):
    import_classes(project, tmp_path / "in", 1)
    misfit, other = import_unlabelled(project, tmp_path / "new", 2)
    decide(find_label_set(project), [misfit.pk], "(none)", author)

    assert [image.screen for image in unlabelled_images(freeze_labels(project))] == [other.pk]


def test_a_freeze_deals_again_if_another_placed_screens_meanwhile(project, tmp_path, monkeypatch):
    import_classes(project, tmp_path / "in")

    def overtaken(*arguments):
        monkeypatch.undo()
        freeze_labels(project)
        return deal(*arguments)

    monkeypatch.setattr(placing, "deal", overtaken)

    assert set(sizes(freeze_labels(project)).values()) == {(3, 1, 1)}
    assert project.datasets.count() == 1


def test_classes_that_are_each_one_app_are_split_by_screen_and_say_so(project, tmp_path):
    import_rows(project, tmp_path, rows_for(tmp_path, [{"label": name, "app": name} for name in "abc" * 3]))
    dataset = freeze_labels(project)

    assert (dataset.scheme, set(sizes(dataset).values())) == ("screen", {(1, 1, 1)})
    assert "both taught and tested" in dataset.notes[0]


def test_one_class_is_refused(project, tmp_path):
    import_rows(project, tmp_path, rows_for(tmp_path, [{"label": "a"}] * 2))

    with pytest.raises(Refused, match="only the class “a”"):
        freeze_labels(project)


def test_unlabelled_images_come_from_no_held_out_group(project, tmp_path):
    labelled = [{"label": name, "app": f"app{n}"} for n in range(3) for name in "ab"]
    import_rows(project, tmp_path, rows_for(tmp_path, labelled + [{"app": f"app{n}"} for n in range(4)]))
    dataset = freeze_labels(project)

    taught = {image.group for image in dataset_images(dataset, "train")}
    assert {image.group for image in unlabelled_images(dataset)} == taught | {"app3"}
    assert len(unlabelled_images(dataset, limit=1)) == 1


def test_screens_are_labelled_by_category_and_split_by_app(project, tmp_path):
    about = [{"category": name, "app": f"{name}{n // 2}"} for name in ("Maps", "News") for n in range(6)]
    import_rows(project, tmp_path, rows_for(tmp_path, [*about, {}]))

    assert label_set_names(project) == ["categories"]
    assert sizes(freeze_labels(project)) == {"Maps": (2, 2, 2), "News": (2, 2, 2)}
    with pytest.raises(Refused, match="hierarchy with bounds"):
        freeze_labels(project, "widgets")


def test_crops_are_visible_sane_and_bounded(project, tmp_path, monkeypatch):
    monkeypatch.setattr(widgets, "MOST_OF_A_TYPE", 25)
    elements = [
        ("android.widget.FrameLayout", [0, 0, 100, 200]),
        ("android.widget.ImageView", [0, 0, 100, 150]),  # a background
        ("android.widget.Switch", [10, 10, 50, 30]),  # under the next
        ("com.example.FancyButton", [5, 5, 60, 35]),
        ("android.widget.CheckBox", [0, 40, 100, 41]),  # a sliver
        ("android.widget.SeekBar", [150, 40, 190, 60]),  # off the screen
        *(("android.widget.TextView", [0, top, 50, top + 10]) for top in range(100, 200, 10)),
    ]
    about = [
        {"elements": [{"type": t, "box": box} for t, box in elements], "hierarchy_space": [100, 200]}
    ] * 12
    rare = {"elements": [{"type": "android.widget.Spinner", "box": [0, 0, 50, 50]}]}
    import_rows(project, tmp_path, rows_for(tmp_path, [*about, rare]))
    dataset = freeze_labels(project)
    crops = dataset_images(dataset)

    assert Counter(crop.label for crop in crops) == {"Button": 12, "TextView": 25}
    assert {crop.box for crop in crops if crop.label == "Button"} == {(10, 10, 120, 70)}
    assert len({(crop.screen, crop.split) for crop in crops}) == 12
    assert ["Spinner" in dataset.notes[0], "TextView" in dataset.notes[1]] == [True, True]
    assert freeze_labels(project) == dataset


def test_label_datasets_have_pages_and_are_not_offered_for_captions(project, tmp_path, admin_pages, api):
    import_classes(project, tmp_path / "in")
    import_unlabelled(project, tmp_path / "new", 1)
    address = reverse("admin:annotations_labelset_freeze", args=[project.pk])
    page = admin_pages.post(address, {"labels": "labels"}, follow=True)
    frozen = api.post("/api/datasets/", {"project": "study", "labels": "labels"}).json()

    assert page.text.count("/thumbnail/") == 5
    assert frozen["classes"][0] == {"name": "form", "description": "", "train": 3, "val": 1, "test": 1}
    assert "3 classes of" in admin_pages.get(reverse("admin:annotations_dataset_changelist")).text
    assert not caption_datasets()
    with pytest.raises(Refused, match="no dataset"):
        find_dataset(project, str(frozen["id"]))
