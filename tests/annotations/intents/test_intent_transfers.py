import json
from collections import Counter

import pytest
from django.core.management import CommandError

from annotations.demo.seed import DATA, seed
from annotations.formats.cases import read_cases
from annotations.intents import masks
from annotations.intents.cases import dataset_cases
from annotations.intents.freezing import freeze_intents
from annotations.models import Intent, Ticket
from annotations.screens.elements import elements_of
from annotations.vetting.verdicts import Judgement, vet
from hits.ethics import erasure
from screengloss.models import Project
from tests.intending import BUTTONS, LABELS, answer, intent_batch
from tests.shared_data import shared
from tests.study import command, import_rows, write_image, write_rows

ROW = {"id": "a", "image": "a.png", "intent": "I want out", "box": [1, 2, 30, 40]}
COLUMNS = (
    *("screen__key", "screen__image_hash", "key", "text", "box", "subset", "rating", "mosaic__boxes", "kind"),
    *("status", "assignment__key", "assignment__status", "assignment__worker"),
)


@pytest.fixture
def folder(project, tmp_path):
    return write_image(tmp_path / "in" / "a.png").parent


@pytest.fixture
def collected(project, tabbed, author):
    batch = intent_batch(project, three_pages=True)
    done = [answer(batch, name, intent2='=1+1, “é”; "so"') for name in ("pat", "sam", "kim")]
    vet(done[0], author, Judgement("accept", intents=[{"number": 3, "box": BUTTONS[0]}]))
    vet(done[1], author, Judgement("discard"))
    return done


def standing(slug):
    rows = Intent.objects.filter(project__slug=slug).exclude(status="replaced")
    return list(rows.order_by("key").values_list(*COLUMNS))


@pytest.mark.parametrize("format", ["jsonl", "csv"])
def test_an_export_comes_back_as_it_was_and_only_once(collected, tmp_path, format):
    out = tmp_path / f"all.{format}"
    command("export_data", "study", "--format", format, "--out", out)

    assert command("import_data", "copy", out)["added"]["intents"] == 12
    for slug in ("copy", "study"):
        assert not any(command("import_data", slug, out)["added"].values())

    assert standing("copy") == standing("study")
    assert Ticket.objects.get(project__slug="copy").kind == "intent"
    current = masks.current(Project.objects.get(slug="copy").screens.all())
    assert [mosaic.boxes for mosaic in current] == ([LABELS] * 3 if format == "jsonl" else [])


@pytest.mark.parametrize("format", ["jsonl", "csv"])
def test_an_exported_dataset_gives_the_same_cases_without_a_database(project, collected, tmp_path, format):
    dataset, out = freeze_intents(project), tmp_path / "cases.zip"
    command("export_data", "study", "--format", format, "--dataset", dataset.pk, "--out", out)

    with read_cases(out) as found:
        read = {(c.id, c.intent, c.box, c.subset, c.split, c.image.sha256) for c in found}

    assert read == {(c.id, c.intent, c.box, c.subset, c.split, c.image_hash) for c in dataset_cases(dataset)}
    assert len({image for *_, image in read}) == 2
    with pytest.raises(CommandError, match="coco has no intents"):
        command("export_data", "study", "--format", "coco", "--dataset", dataset.pk, "--out", out)


def test_unaccepted_intents_are_not_where_other_programs_look(collected, tmp_path):
    command("export_data", "study", "--out", tmp_path / "all.jsonl")

    rows = map(json.loads, (tmp_path / "all.jsonl").read_text().splitlines())

    assert Counter(row["status"] for row in rows if "intent" in row) == {"accepted": 4}


def test_an_old_export_revives_nothing_that_was_erased(project, collected, author, tmp_path):
    out = tmp_path / "all.jsonl"
    command("export_data", "study", "--out", out)
    rows = [json.loads(line) for line in out.read_text().splitlines()]
    plain = [
        {name: row[name] for name in ("id", "screen", "intent", "box")} for row in rows if "intent" in row
    ]
    erasure.erase(collected[0].worker, author)

    assert command("import_data", "study", out, write_rows(tmp_path / "plain.jsonl", plain))["intents"] == 0


def test_screens_that_came_earlier_get_their_intents_once(project, folder):
    import_rows(project, folder, [{"image": "a.png"}])
    rows = [ROW, ROW | {"id": "b"}, {"screen": "a.png", "intent": "Help", "box": [5, 5, 210, 20]}]

    first = command(
        "import_data", "study", write_rows(folder / "a.jsonl", rows), write_rows(folder / "b.jsonl", rows)
    )
    again = import_rows(project, folder, rows[::-1])

    assert (first["screens"], first["intents"], again["intents"]) == (1, 3, 3)
    assert Intent.objects.get(text="Help").box == [5, 5, 200, 20]


def test_a_box_that_was_corrected_in_the_file_replaces_the_old_one(project, folder):
    import_rows(project, folder, [ROW])

    reply = import_rows(project, folder, [ROW | {"box": [5, 5, 50, 50]}])

    assert Intent.objects.get(status="accepted").box == [5, 5, 50, 50]
    assert reply["notes"] == ["Intents whose imported box this import replaces: 1."]


def test_a_box_beyond_a_known_image_stops_the_whole_import(project, folder):
    import_rows(project, folder, [{"image": "a.png"}])

    with pytest.raises(CommandError, match="outside the image, which is 200 by 400"):
        import_rows(
            project,
            folder,
            [
                {"screen": "a.png", "intent": t, "box": [x, 0, x + 9, 9]}
                for t, x in (("a b", 0), ("c d", 900))
            ],
        )

    assert not Intent.unfiltered.exists()


def test_a_later_file_brings_the_verdict_on_waiting_intents(project, folder):
    work = {"assignment": "x1", "worker": "w", "status": "pending"}
    import_rows(project, folder, [ROW | work, ROW | work | {"id": "b", "intent": "Let me leave"}])

    reply = import_rows(project, folder, [ROW | work | {"status": "approved"}])

    assert (reply["assignments"], reply["accepted"], reply["intents"]) == (1, 1, 2)


def test_the_reference_files_import_whole(project):
    folder = shared("targeting")
    files = sorted(folder.glob("*.jsonl"))
    rows = [json.loads(line) for file in files for line in file.read_text().splitlines()]

    command("import_data", "study", *files)

    names = ("id", "intent", "box", "kind", "intent_type", "platform", "language", "split")
    cases = {c.id: [getattr(c, name) for name in names] for c in dataset_cases(freeze_intents(project))}
    for row in rows:
        row |= {"box": tuple(row["box"]), "intent": " ".join(row["intent"].split())}
    assert cases == {row["id"]: [row[name] for name in names] for row in rows}


def test_the_demo_has_both_batches_and_intents_on_real_controls(project):
    lines = seed(project)

    assert seed(project) == lines
    assert sum("ntent task link" in line for line in lines) == 2
    assert Ticket.objects.filter(kind="intent", open=True).count() == 6
    flagged = {
        t.assignment.key: {f["code"] for f in t.flags}
        for t in Ticket.objects.filter(kind="intent", risk__gt=0)
    }
    assert flagged == {"demo-intents-3": {"copied_label"}, "demo-intents-5": {"large_box", "repeats"}}
    cases = dataset_cases(freeze_intents(project))
    assert len(cases) == (DATA / "intents.jsonl").read_text().count("\n") - 13
    assert min(Counter(case.split for case in cases).values()) >= 10
    for case in cases:
        assert list(case.box) in [e["box"] for e in elements_of(case.screen, 720, 1280) if e.get("clickable")]
