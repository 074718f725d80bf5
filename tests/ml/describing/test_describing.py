import io
import shutil
import subprocess
import sys

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from annotations.demo.seed import DATA
from annotations.models import Dataset
from ml.captioning.constant import ConstantCaptioner
from ml.captioning.examples import ScreenDescription
from ml.describing.choosing import choose_run
from ml.inference.warm import warm
from ml.models import Run
from tests.inference import running_inference
from tests.study import command, write_image

CART = DATA / "screens/basketwren/cart.webp"


@pytest.fixture
def pretrained(monkeypatch):
    """In place of a download of 500 MB."""
    monkeypatch.setattr("ml.describing.captions._load_pretrained", lambda: ConstantCaptioner("A cart."))


def upload(path, name=None):
    return SimpleUploadedFile(name or path.name, path.read_bytes())


def test_without_a_useful_run_the_pretrained_model_describes_and_says_so(run, pretrained):
    said = io.StringIO()
    call_command("describe", str(CART), stdout=io.StringIO(), stderr=said)

    (row,) = command("describe", CART)

    assert (row["image"], row["high"], row["pretrained"], row["run"]) == (str(CART), "A cart.", True, None)
    assert "No trained run was used" in said.getvalue()
    assert row["low"][0] == "Back, at the top left: tap to go back to the previous screen."
    assert row["low"][-1].startswith("Check out, at the bottom")
    assert len(row["low"]) == len(row["low_boxes"])


def test_a_run_describes_at_its_own_level(demo):
    command("train", "study", "retrieval", "--wait", "--level", "low", "--set", "use_images=false")

    (row,) = command("describe", CART)

    assert (row["model"], row["high"], row["low_boxes"]) == ("retrieval", "", [None])
    assert row["low"][0] in {
        caption for low in demo.descriptions.values_list("low", flat=True) for caption in low
    }


def test_a_later_trial_does_not_displace_a_better_run(demo):
    def trained(gain, screens):
        run = Run.objects.get(pk=command("train", "study", "constant", "--wait")["run"])
        run.dataset = Dataset.objects.create(project=demo, counts={"train": {"screens": screens}})
        run.model = "captioner"
        run.save()
        values = {"values": {"cider_d": 0.2 + gain}, "constant_values": {"cider_d": 0.2}}
        assert run.scores.filter(split="val").update(dataset=run.dataset, screens=50, **values)
        return run

    trained(gain=-0.1, screens=5000)
    assert choose_run("") is None
    good = trained(gain=0.3, screens=900)
    trained(gain=0.1, screens=1000)
    trained(gain=0.9, screens=40)
    assert choose_run("") == good


def test_a_describer_is_told_which_element_was_chosen(run):
    class Echo:
        def describe(self, examples, report):
            return [
                ScreenDescription("", [(f"{e.focus.type} {e.focus.text}", e.focus.box)]) for e in examples
            ]

    warm(f"run {run}", Echo)

    (row,) = command("describe", CART, "--run", run, "--box", "30,1135,690,1230")

    assert row["low"] == ["android.widget.Button Check out"]


def test_a_folder_is_read_in_the_order_that_people_count_in(run, tmp_path):
    for name in ("step10.png", "step2.png", "Step1.JPG"):
        write_image(tmp_path / "shots" / name)
    (tmp_path / "shots/step2.json").write_text('{"taken": "today"}')
    (tmp_path / "shots/notes.txt").write_text("Not a screenshot")

    rows = command("describe", tmp_path / "shots", "--run", run)

    assert [row["image"].rpartition("/")[2] for row in rows] == ["Step1.JPG", "step2.png", "step10.png"]


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["missing.png"], "no such file"),
        (["notes.txt"], "notes.txt: not a PNG"),
        (["cart.xml"], "no screenshot here"),
        (["broken.webp"], "broken.xml: not valid XML"),
        (["cart.webp", "--run", "99"], "no finished captioning run '99'"),
        (["cart.webp", "--box", "1,2,3"], "four whole numbers"),
        (["cart.webp", "--box", "900,0,950,50"], "720 by 1280"),
        (["cart.webp", "--box", "0,0,50,50"], "cannot describe one element"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, tmp_path, monkeypatch, arguments, problem):
    monkeypatch.chdir(tmp_path)
    for name in ("cart.webp", "broken.webp"):
        shutil.copy(CART, name)
    shutil.copy(CART.with_suffix(".xml"), "cart.xml")
    for name in ("notes.txt", "broken.xml"):
        (tmp_path / name).write_text("<hierarchy><node")

    with pytest.raises(CommandError, match=problem):
        command("describe", "--run", run, *arguments)


@pytest.mark.django_db(transaction=True)
def test_the_api_describes_uploads_in_the_inference_process(run, api, settings, pretrained):
    def post(*files, **fields):
        return api.post("/api/describe/", {"images": list(files), **fields}, format="multipart")

    with running_inference(settings):
        by_run = post(upload(CART), run=run).json()
        element = post(upload(CART), upload(CART.with_suffix(".xml")), box="620,60,708,148").json()
        twins = post(upload(CART), upload(CART))

    assert by_run == [command("describe", CART, "--run", run)[0] | {"image": "cart.webp"}]
    assert element[0]["low"] == ["Empty cart, at the top right: tap to empty cart."]
    assert (twins.status_code, "Two files are called cart.webp" in twins.text) == (409, True)


def test_the_inference_process_starts_without_torch():
    code = (
        "import django, sys; django.setup();"
        "import ml.inference.server, ml.describing.handler, screengloss.urls;"
        "print(sorted({'torch', 'onnxruntime'} & set(sys.modules)))"
    )

    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
