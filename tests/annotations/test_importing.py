import json
import shutil

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.urls import reverse

from annotations.importing import predictions, uploads
from annotations.importing.job import totals
from annotations.models import Description, Review, Screen, Ticket
from annotations.screens.elements import elements_of
from annotations.vetting.verdicts import Judgement, decide
from hits.models import Assignment
from screengloss.models import Job, Project
from tests.shared_data import shared
from tests.study import (
    command,
    import_results,
    import_rows,
    result_row,
    run_queued_jobs,
    write_image,
    write_rows,
)

HIERARCHY = '<hierarchy><node class="android.widget.Button" text="Pay" bounds="[0,0][200,400]"/></hierarchy>'
ODD_TABLE = b"which,verbatim,detail\nhome,This screen lists the notes.,The plus at the top adds one.\n"


def row_counts():
    return {model: model._base_manager.count() for model in apps.get_models() if model is not Job}


def test_importing_twice_changes_nothing(project, tmp_path):
    write_image(tmp_path / "in/a.png")
    (tmp_path / "in/a.xml").write_text(HIERARCHY)
    rows = [result_row(1), result_row(2, "discarded"), {"image": "a.png", "captions": ["Same.", "Same."]}]
    write_rows(tmp_path / "in/rows.jsonl", rows)
    first = command("import_data", "study", tmp_path / "in")
    before = row_counts()

    second = command("import_data", "study", tmp_path / "in")

    assert row_counts() == before
    assert (first["screens"], first["captions"]) == (second["screens"], second["captions"]) == (3, 2)
    assert not any(second["added"].values())


def test_a_bad_file_is_named_and_nothing_is_imported(db, tmp_path):
    write_image(tmp_path / "good.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "good.png").read_bytes()[:60])

    with pytest.raises(CommandError, match=r"cut\.png"):
        command("import_data", "new", tmp_path)

    assert not Project.objects.exists()
    assert not Screen.unfiltered.exists()


def test_an_unfinished_import_is_out_of_sight_and_a_failed_one_leaves_no_row(project, tmp_path, monkeypatch):
    before, seen = row_counts(), []

    def fail(*arguments):
        seen.append((Assignment.unfiltered.count(), totals(project), Ticket.objects.count()))
        raise OSError("The disk is full")

    monkeypatch.setattr(predictions, "write", fail)
    with pytest.raises(CommandError, match="disk is full"):
        import_results(project, tmp_path, 5)

    assert seen == [(5, dict.fromkeys(totals(project), 0), 0)]
    assert row_counts() == before


def test_images_imported_later_attach_to_screens_known_by_url(project, tmp_path):
    import_rows(
        project, tmp_path, [result_row(1, screen="https://host.example/x/org.app-screens/screenshot_2.png")]
    )
    write_image(tmp_path / "images/org.app-screens/screenshot_2.png")
    (tmp_path / "images/org.app-screens/hierarchy_2.xml").write_text(HIERARCHY)

    command("import_data", "study", tmp_path / "images")

    screen = Screen.objects.get()
    assert (screen.app, screen.width) == ("org.app", 200)
    assert [element["text"] for element in elements_of(screen.pk, 200, 400)] == ["Pay"]


def test_another_image_under_a_known_name_is_refused(project, screens, tmp_path):
    with pytest.raises(CommandError, match=r"0\.png: the project has a different image"):
        import_rows(project, tmp_path, [{"image": write_image(tmp_path / "0.png", 99).name}])


def test_element_boxes_are_scaled_to_the_image(screens, api):
    assert api.get(f"/api/screens/{screens[0].pk}/elements/").json()[1]["box"] == [20, 20, 100, 60]


def test_results_downloaded_again_bring_their_verdicts_but_replace_none_given_here(project, tmp_path, author):
    vetted_here, _ = import_results(project, tmp_path, 2)
    decide(vetted_here, author, Judgement("accept"))

    result = import_rows(
        project, tmp_path, [result_row(n, "discarded", feedback="Too vague") for n in (0, 1)]
    )

    assert (result["accepted"], result["discarded"]) == (1, 1)
    assert result["notes"] == ["The assignment result-0 stays accepted; this import has it discarded."]
    assert Review.objects.get(how="import").note == "Too vague"
    assert not Ticket.objects.filter(open=True).exists()


def test_unknown_columns_are_previewed_and_mapped_in_the_admin(project, admin_pages):
    upload = {"uploads": SimpleUploadedFile("odd.csv", ODD_TABLE)}
    job_url = admin_pages.post(reverse("admin:annotations_screen_import", args=[project.pk]), upload).url
    run_queued_jobs()
    assert "This screen lists the notes." in admin_pages.get(job_url).text

    mapping = reverse("admin:annotations_screen_columns", args=[Job.objects.get().pk])
    admin_pages.post(mapping, {"role": ["screen", "high", "low"]})
    run_queued_jobs()

    assert Description.objects.get().low == ["The plus at the top adds one."]
    assert "2 accepted captions" in admin_pages.get(job_url).text


def test_the_command_says_how_to_name_unknown_columns(project, tmp_path):
    (tmp_path / "odd.csv").write_bytes(ODD_TABLE)
    with pytest.raises(CommandError, match="--screen-column"):
        command("import_data", "study", tmp_path / "odd.csv")

    named = ["--screen-column", "which", "--high-column", "verbatim"]
    assert command("import_data", "study", tmp_path / "odd.csv", *named)["captions"] == 1


def test_the_api_imports_a_zip_and_the_upload_is_then_removed(project, api, tmp_path, settings):
    write_image(tmp_path / "in/a.webp")
    with open(shutil.make_archive(tmp_path / "shots", "zip", tmp_path / "in"), "rb") as archive:  # noqa: PTH123
        job = api.post("/api/imports/", {"project": "study", "files": archive}, format="multipart").json()
    run_queued_jobs()
    uploads.prune()

    assert api.get(f"/api/jobs/{job['id']}/").json()["result"]["screens"] == 1
    assert list((settings.HOME / "uploads").iterdir()) == []


def test_an_upload_cannot_name_a_file_elsewhere_on_the_server(project, api, tmp_path):
    row = json.dumps({"image": str(write_image(tmp_path / "private.png"))}).encode()
    api.post(
        "/api/imports/",
        {"project": "study", "files": SimpleUploadedFile("rows.jsonl", row)},
        format="multipart",
    )
    run_queued_jobs()

    assert not Screen.objects.exclude(image_hash="").exists()


def test_the_clarity_batches_give_their_known_counts(project):
    expected = json.loads(shared("clarity/batches/expected-counts.json").read_text())["all_files_together"]

    result = command("import_data", "study", *sorted(shared("clarity/batches").glob("*.csv")))

    names = {
        "assignments": "rows",
        "accepted": "approved",
        "discarded": "rejected",
        "workers": "workers",
        "screens": "screens",
    }
    assert {name: result[name] for name in names} == {name: expected[known] for name, known in names.items()}


def test_the_clarity_captions_give_their_known_counts(project):
    result = command("import_data", "study", shared("clarity/captions"))

    assert (result["screens"], result["captions"]) == (10_204, 45_998)


@pytest.mark.parametrize("steps", [[["raw"], ["clean"]], [["clean"], ["raw"]], [["raw", "clean"]]])
def test_results_and_the_captions_cleaned_from_them_count_once_in_any_order(project, tmp_path, steps):
    raw = result_row(1, "accepted")
    clean = {"screen": raw["screen"], "high": raw["high"].lower().rstrip("."), "low": raw["low"][:1]}
    files = {
        "raw": write_rows(tmp_path / "raw.jsonl", [raw]),
        "clean": write_rows(tmp_path / "clean.jsonl", [clean]),
    }

    for names in steps * 2:
        result = command("import_data", "study", *map(files.get, names))

    assert result["captions"] == 3


def test_an_old_export_does_not_revive_discarded_captions(project, tmp_path, author):
    (work,) = import_results(project, tmp_path, 1, "accepted")
    command("export_data", "study", "--format", "coco", "--out", tmp_path / "old.json")
    decide(work, author, Judgement("discard"))

    assert command("import_data", "study", tmp_path / "old.json")["captions"] == 0


def test_verdicts_marked_in_an_mturk_spreadsheet_are_read(project, tmp_path):
    lines = [
        f"A{n},W,Submitted,s{n}.png,It is page\u00a0{n}.,{marks}"
        for n, marks in enumerate(["X,", ",Too vague", ","])
    ]
    header = "AssignmentId,WorkerId,AssignmentStatus,Input.image_url,Answer.HighLevel,Approve,Reject"
    (tmp_path / "marked.csv").write_text("\n".join([header, *lines]))

    command("import_data", "study", tmp_path / "marked.csv")

    assert list(Description.objects.order_by("pk").values_list("status", "high")) == [
        ("accepted", "It is page 0."),
        ("discarded", "It is page 1."),
        ("pending", "It is page 2."),
    ]
    assert Review.objects.get(verdict="discard").note == "Too vague"
