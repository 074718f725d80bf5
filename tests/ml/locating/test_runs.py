import io
import zipfile

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from annotations.demo.seed import DATA
from annotations.intents import masks
from annotations.models import Intent
from hits.ethics.erasure import erase
from hits.models import Worker
from ml.models import Run, TargetScore
from ml.targeting import registry
from ml.targeting.examples import Case
from ml.training.progress import TrainingError
from tests.ml.locating import shop
from tests.study import command, import_results, import_rows, run_queued_jobs


def test_a_run_is_scored_beside_the_untrained_model(trained):
    test, untrained = trained["test"], trained["untrained"]

    assert (test["n"], test["centre"], untrained["centre"], test["detector_recall"]) == (8, 0.5, 0.25, 0.75)
    assert {name: part["n"] for name, part in test["by"]["intent_type"].items()} == {
        "direct": 2,
        "indirect": 6,
    }
    assert test["random"]["1"] == 0.75 / 4
    assert set(shop.readings.values()) == {1}


def test_the_command_prints_both_models_scores(intents):
    out = io.StringIO()

    call_command("train", "study", "locator", "--wait", stdout=out)

    lines = [" ".join(line.split()) for line in out.getvalue().splitlines()]
    assert "untrained 8 25.0% 25.0% 25.0% 50.0% 75.0%" in lines
    assert "intent type: direct 2 100.0% 100.0% 100.0% 100.0% 100.0%" in lines


def test_the_page_and_the_api_say_whether_detection_or_ranking_failed(trained, admin_pages, api):
    run = Run.objects.get()

    page = admin_pages.get(run.get_absolute_url(), {"failed": "ranking"}).text
    found = api.get(f"/api/runs/{run.pk}/misses/").json()

    assert page.count("I am &lt;b&gt;lost") == page.count("The target came 4th") == 2
    assert "Enlarge the photo" not in page and "Detection failed: 2" in page
    assert sorted((miss["id"], miss["failed"], miss["place"]) for miss in found["results"]) == [
        ("2-2", "ranking", 4),
        ("2-3", "detection", None),
        ("3-2", "ranking", 4),
        ("3-3", "detection", None),
    ]
    scores = {score["split"]: score for score in api.get(f"/api/runs/{run.pk}/").json()["target_scores"]}
    assert scores["test"] == {"split": "test", "values": trained["test"], "untrained": trained["untrained"]}
    assert "50.0% right" in admin_pages.get(reverse("admin:ml_run_changelist")).text
    assert (
        "locator, untrained" in admin_pages.get(reverse("admin:ml_run_locators", args=[run.project_id])).text
    )


def test_a_misaligned_guess_is_scored_but_not_learned_from(intents, admin_pages):
    Intent.objects.filter(text="Show my trolley").update(subset="mosaic_negative")
    Intent.objects.filter(text="Enlarge the photo").update(subset="mosaic_positive")

    subsets = command("train", "study", "locator", "--wait")["test"]["by"]["subset"]

    assert (subsets["mosaic_negative"]["n"], subsets["mosaic_negative"]["centre"]) == (2, 0)
    assert subsets["original+mosaic_positive"]["n"] == 6
    assert (
        "original + mosaic positive + mosaic negative"
        in admin_pages.get(Run.objects.get().get_absolute_url()).text
    )


def test_a_run_finishes_where_the_untrained_model_cannot_be_loaded(intents, monkeypatch, admin_pages):
    def offline(config, cache):
        raise TrainingError("The encoder could not be downloaded.")

    monkeypatch.setattr(shop, "untrained", offline)

    result = command("train", "study", "locator", "--wait")

    assert (result["test"]["centre"], result["untrained"]) == (0.5, None)
    assert "could not be loaded" in admin_pages.get(Run.objects.get().get_absolute_url()).text


def test_the_start_page_and_the_api_queue_runs(intents, project, admin_pages, api):
    start = reverse("admin:ml_run_start", args=[project.pk])
    assert admin_pages.get(start).context["task"] == "targeting"

    admin_pages.post(start, {"model": "locator", "seed": 0})
    api.post("/api/runs/", {"project": "study", "model": "voting"})
    run_queued_jobs()

    assert list(Run.objects.order_by("pk").values_list("model", "task", "job__status")) == [
        ("locator", "targeting", "done"),
        ("voting", "targeting", "done"),
    ]


def test_a_model_refuses_another_tasks_data(trained, project, tmp_path):
    import_results(project, tmp_path, 10, "accepted")
    captions = command("train", "study", "constant")["dataset"]
    for arguments, message in [
        (["constant", "--dataset", trained["dataset"]], "holds intents, and a captioning model"),
        (["classifier", "--dataset", trained["dataset"]], "holds intents, and a classifier"),
        (["locator", "--dataset", captions], "holds captions, and a targeting model"),
        (["locator", "--level", "low"], "takes no level"),
    ]:
        with pytest.raises(CommandError, match=message):
            command("train", "study", *arguments)


def test_staff_on_the_site_can_name_only_the_manuals_that_are_offered(
    intents, api, settings, tmp_path, monkeypatch
):
    (offered := settings.HOME / "manuals" / "shops").mkdir(parents=True)
    (private := tmp_path / "private").mkdir()

    def start(manuals):
        return api.post("/api/runs/", {"project": "study", "model": "voting", "config": {"manuals": manuals}})

    for name in (str(private), "..", ".", "../files", "shops/../..", "~"):
        assert "(one of: shops)" in start(name).json()["detail"]
    assert start("shops").json()["config"]["manuals"] == str(offered.resolve())
    monkeypatch.chdir(tmp_path)
    run = command("train", "study", "voting", "--set", "manuals=private")["run"]
    assert Run.objects.get(pk=run).config["manuals"] == str(private.resolve())


def test_erasure_marks_the_run_and_takes_the_intents_out_of_its_gallery(
    matcher, project, tmp_path, admin_pages, api
):
    rows = [
        row
        | {
            "worker": "pat" if "lost" in row["intent"] else "sam",
            "assignment": row["id"],
            "status": "accepted",
        }
        for row in shop.rows(tmp_path)
    ]
    import_rows(project, tmp_path, rows)
    run = Run.objects.get(pk=command("train", "study", "locator", "--wait")["run"])

    erase(Worker.objects.get(identities__external_id="pat"), None)

    page = admin_pages.get(run.get_absolute_url()).text
    assert "Intents have been erased" in page and "Enlarge the photo" in page
    assert "lost" not in page + str(list(TargetScore.objects.values()))
    assert api.get(f"/api/runs/{run.pk}/misses/").json()["count"] == 2


def test_an_export_loads_once_unpacked(trained, tmp_path):
    with zipfile.ZipFile(command("export_run", trained["run"], "--out", tmp_path)["path"]) as archive:
        archive.extractall(tmp_path / "export")

    model = registry.load(tmp_path / "export", cache=tmp_path / "cache")

    answer = model.locate(Case.of_bytes("mine", "trolley", (tmp_path / "0.png").read_bytes()))
    assert answer.areas[0].label == "basket"
    assert "| Test | 8 | 50.0% |" in (tmp_path / "export/README.md").read_text()


def test_masks_are_proposed_from_pixels(project, tmp_path):
    (tmp_path / "home.webp").write_bytes((DATA / "screens/basketwren/home.webp").read_bytes())
    import_rows(project, tmp_path, [{"image": "home.webp"}])

    job = masks.propose(project)
    run_queued_jobs()

    job.refresh_from_db()
    assert job.result == {"screens": 1, "masked": 1, "unreadable": 0}
    mosaic = masks.current(project.screens.all()).get()
    assert (
        sum(top > 0.9 * mosaic.screen.height for _, top, _, _ in mosaic.boxes) >= 3
    )  # the bottom bar's labels
