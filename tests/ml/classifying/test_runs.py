import io
import shutil
import zipfile
from itertools import product

import pytest
from django.core.management import CommandError
from django.urls import reverse

from annotations.labels.freezing import freeze_labels
from ml.classification import registry
from ml.classification.examples import Example
from ml.exporting import model_card
from ml.models import ClassScore, Run
from screengloss.jobs import control, running
from screengloss.models import Job
from tests.labelling import import_unlabelled
from tests.ml.classifying.shapes import TINY, as_options, picture, trained, upload
from tests.study import command, import_rows, result_row, run_queued_jobs, write_image

TUNING = TINY | {"epochs": 1, "min_steps": 0}


def queue(model, **settings):
    return Run.objects.get(pk=command("train", "study", model, *as_options(settings))["run"])


def test_class_folders_train_a_classifier_that_beats_the_majority_class(colours, admin_pages):
    result = command("train", "study", "classifier", "--wait", *as_options(TINY))

    assert (result["test"]["accuracy"], result["test"]["n"]) == (1, 3)
    assert result["majority"] == {
        "label": "blue",
        "accuracy": pytest.approx(1 / 3),
        "macro_f1": pytest.approx(1 / 6),
    }
    page = admin_pages.get(result["url"]).text
    assert "100.0%" in page and "33.3%" in page
    assert page.count('class="map" href="data:image/png') == 3
    assert "100.0% right" in admin_pages.get(reverse("admin:ml_run_changelist")).text


@pytest.mark.parametrize("imported", [False, True])
def test_few_labels_are_all_learned_after_the_scoring_unless_the_split_was_given(
    project, tmp_path, monkeypatch, imported
):
    pytest.importorskip("timm")
    rows = []
    for colour, number in product(("red", "blue"), range(5)):
        picture(colour, number).save(tmp_path / f"{colour}{number}.png")
        split = ("train" if number else "test") if imported else None
        rows.append({"image": f"{colour}{number}.png", "label": colour, "split": split})
    import_rows(project, tmp_path, rows)
    taught, train = [], registry.train
    monkeypatch.setattr(
        registry, "train", lambda *given, **more: taught.append(given[2].train) or train(*given, **more)
    )

    run = trained()

    assert [len(images) for images in taught] == ([8] if imported else [8, 10])
    assert run.class_scores.get().answers.keys().isdisjoint(image.key for image in taught[0])
    assert len(registry.load(run.folder, cache=tmp_path).head.remembered) == len(taught[-1])
    assert (run.job.result["val"], run.job.result["refitted"]) == (None, not imported)
    assert ("never sees the test images" in model_card(run)) == imported


def test_the_gallery_holds_the_mistakes_and_names_stay_text(project, tmp_path, admin_pages):
    pytest.importorskip("timm")
    names = {"red": "<b>red</b> & co", "blue": "blue"}
    rows = []
    for colour, number in ((colour, number) for colour in names for number in range(8)):
        picture(colour, number).save(tmp_path / f"{colour}{number}.png")
        label = names["blue" if (colour, number) == ("red", 7) else colour]
        rows.append(
            {"image": f"{colour}{number}.png", "label": label, "split": "test" if number > 5 else "train"}
        )
    import_rows(project, tmp_path, rows)
    url = trained().get_absolute_url()

    page = admin_pages.get(url)
    cell = admin_pages.get(url, {"true": "blue", "given": "blue"})

    assert [(card.image.screen_key, card.label) for card in page.context["cards"]] == [
        ("red7.png", names["red"])
    ]
    assert sorted(card.image.screen_key for card in cell.context["cards"]) == ["blue6.png", "blue7.png"]
    assert "<b>red</b>" not in page.text and "&lt;b&gt;red&lt;/b&gt; &amp; co" in page.text


def test_a_run_with_nothing_held_out_finishes_and_says_so(project, tmp_path, admin_pages):
    pytest.importorskip("timm")
    rows = [
        {"image": write_image(tmp_path / f"{n}.png", 99 * n).name, "label": f"c{n}", "split": "train"}
        for n in range(2)
    ]
    import_rows(project, tmp_path, rows)

    assert "no validation or test image" in admin_pages.get(trained().get_absolute_url()).text


def test_a_cancelled_run_resumes_and_is_scored_once(colours, api):
    asked = {"project": "study", "model": "cnn4", "config": {"image_size": 32, "epochs": 2, "min_steps": 0}}
    job = Job.objects.get(pk=api.post("/api/runs/", asked).json()["job"]["id"])

    running.run(job.pk, lambda progress, message: progress > 0 and control.cancel(job))
    job.refresh_from_db()
    assert (job.status, ClassScore.objects.count()) == ("cancelled", 0)
    control.retry(job)
    run_queued_jobs()

    run = api.get(f"/api/runs/{job.run.pk}/").json()
    assert (run["task"], run["job"]["status"]) == ("classification", "done")
    assert sorted(score["split"] for score in run["class_scores"]) == ["test", "val"]


def test_a_run_stopped_while_being_scored_resumes_after_more_images_arrive(colours, tmp_path, monkeypatch):
    monkeypatch.setattr("ml.classifying.training.FEW_IMAGES", 0)
    job = queue("classifier", **TINY).job
    running.run(job.pk, lambda progress, message: message == "Trained" and control.cancel(job))
    import_unlabelled(colours, tmp_path / "more", 2)

    control.retry(job)

    assert running.run_here(job)["test"]["accuracy"] == 1


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["classifier", "--level", "low"], "takes no level"),
        (["constant", "--labels", "labels"], "takes no labels"),
        (["constant", "--dataset", "Frozen"], "holds labels"),
        (["classifier", "--labels", "shapes"], "no labels called 'shapes'"),
        (["classifier", "--preset", "paper"], "no preset called"),
        (["vgg16-frozen", "--set", "encoder=run:99"], "no run '99'"),
    ],
)
def test_a_run_that_mixes_tasks_or_names_what_is_not_there_is_refused(colours, arguments, problem):
    freeze_labels(colours, name="Frozen")

    with pytest.raises(CommandError, match=problem):
        command("train", "study", *arguments)
    assert not Run.objects.exists()


def test_the_form_lays_changes_over_a_preset_and_ignores_other_models_settings(colours, admin_pages):
    url = reverse("admin:ml_run_start", args=[colours.pk])
    form = admin_pages.get(url).context["form"]
    assert form["model"].value() == "classifier"
    sent = {"model": "vgg16-tuned", "images": form.fields["images"].choices[0][0], "seed": 3}
    sent |= {"vgg16-tuned-use-preset": "inception", "cnn4-epochs": "many"}

    refused = admin_pages.post(url, sent | {"vgg16-tuned-image_size": "7"})
    admin_pages.post(url, sent | {"vgg16-tuned-image_size": "96"})

    run = Run.objects.get()
    assert "image_size must be from" in refused.text
    assert (run.preset, run.seed, run.config["image_size"]) == ("inception", 3, 96)
    assert run.config["encoder"] == "timm/inception_v3.tv_in1k"


def test_a_run_whose_message_comes_early_first_trains_the_encoder_that_it_needs(colours, settings, tmp_path):
    source = queue("vgg16-tuned", **TUNING)
    later = queue("classifier", encoder=f"run:{source.pk}", image_size=32)

    running.run(later.job_id)

    assert [job.status for job in Job.objects.filter(kind="training")] == ["done", "done"]
    settings.MEDIA_ROOT = shutil.move(settings.MEDIA_ROOT, tmp_path / "moved")
    picture("red", 40).save(tmp_path / "new.png")
    assert command("classify", tmp_path / "new.png", "--run", later.pk)[0]["label"] == "red"


def test_an_encoder_must_come_from_a_run_that_trains_one_and_has_not_stopped(colours):
    source, frozen = queue("vgg16-tuned", **TUNING), queue("classifier", **TINY)
    later = queue("classifier", encoder=f"run:{source.pk}")
    control.cancel(source.job)

    with pytest.raises(running.Refused, match="whose job is cancelled"):
        running.run_here(later.job)
    with pytest.raises(CommandError, match="no trained encoder"):
        queue("classifier", encoder=f"run:{frozen.pk}")


def test_an_export_unpacks_into_an_encoder_and_a_classifier_with_its_card(colours, api, tmp_path):
    timm = pytest.importorskip("timm")
    run = trained("vgg16-tuned", **TUNING)
    folder = tmp_path / "unpacked"

    zipfile.ZipFile(io.BytesIO(api.get(f"/api/runs/{run.pk}/export/").getvalue())).extractall(folder)
    written = command("export_run", run.pk, "--out", tmp_path)

    card = (folder / "README.md").read_text()
    assert (
        f"| Test | 3 | {run.job.result['test']['accuracy']:.1%} |" in card and "| green | 8 | 1 | 1 |" in card
    )
    assert zipfile.ZipFile(written["path"]).read("README.md").decode() == card
    assert timm.create_model(f"local-dir:{folder}/encoder", pretrained=True).num_features
    assert trained(encoder=folder / "encoder").job.result["test"]["n"] == 3
    image = Example("mine", None, None, lambda: upload("a.png", picture("red")).file)
    mine, its = (
        registry.load(path, cache=tmp_path).predict([image], lambda progress: None)
        for path in (folder, run.folder)
    )
    assert mine == pytest.approx(its)


def test_runs_on_one_dataset_share_a_table_with_the_majority_class(colours, admin_pages):
    good, poor = trained(), trained("vgg16-frozen", epochs=1, min_steps=0, learning_rate=1e-8)

    page = admin_pages.get(reverse("admin:ml_run_classifiers", args=[colours.pk]))

    test, _ = page.context["tables"]
    wrong = round(3 * (1 - poor.job.result["test"]["accuracy"]))
    assert [(row.run, row.p) for row in test.rows] == [
        (good, None),
        (poor, pytest.approx(min(1, 2 * 0.5**wrong))),
    ]
    assert "majority <span" in page.text


def test_captioning_and_classification_runs_do_not_stand_in_for_each_other(colours, tmp_path, api):
    import_rows(colours, tmp_path, [result_row(n, "accepted") for n in range(5)])
    captions, classes = command("train", "study", "constant", "--wait"), trained()

    scored = api.post("/api/scores/", {"dataset": captions["dataset"], "run": classes.pk})

    assert (scored.status_code, "writes no captions" in scored.json()["detail"]) == (409, True)
    with pytest.raises(CommandError, match="writes captions"):
        command("classify", tmp_path, "--run", captions["run"])
