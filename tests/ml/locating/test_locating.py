import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from ml.inference.warm import warm
from tests.inference import running_inference
from tests.ml.locating import shop
from tests.ml.locating.sounds import recording, tone
from tests.study import command, write_image, write_rows

BASKET = list(shop.BOXES["basket"])


@pytest.fixture
def screen(matcher, tmp_path):
    return write_image(tmp_path / "screen.png", 7)


def printed(*arguments):
    out, errors = io.StringIO(), io.StringIO()
    call_command("locate", *map(str, arguments), stdout=out, stderr=errors)
    return out.getvalue(), errors.getvalue()


def test_the_best_area_comes_with_its_reason_and_the_runners_up(screen):
    (row,) = command("locate", screen, "Open my basket")

    assert (row["id"], row["box"], row["score"], row["fits"]) == (str(screen), BASKET, 0.9, True)
    assert [area["label"] for area in row["alternatives"]] == ["menu", "search"]
    assert (
        printed(screen, "my", "basket", "--most", 1)[0]
        == "10,350,90,390\t0.900\tbasket\tCompared with “my basket”.\n"
    )


def test_there_is_a_box_even_when_nothing_fits(screen, tmp_path):
    (unfit,) = command("locate", screen, "Feed my cat " * 50)
    (blank,) = command("locate", write_image(tmp_path / "blank.png", shop.BLANK), "Open my basket")

    assert (unfit["fits"], unfit["box"]) == (False, list(shop.BOXES["menu"]))
    assert (blank["fits"], blank["box"], blank["score"]) == (False, [0, 0, 200, 400], 0)


def test_a_run_is_used_only_when_it_is_named(trained, screen):
    (shipped,) = command("locate", screen, "Show my trolley")
    (named,) = command("locate", screen, "Show my trolley", "--run", trained["run"])

    assert (shipped["run"], shipped["fits"]) == (None, False)
    assert (named["run"], named["box"]) == (trained["run"], BASKET)


def test_cases_keep_their_order_and_their_scores_stay_out_of_the_list(matcher, tmp_path):
    rows = sorted(shop.rows(tmp_path), key=lambda row: row["intent"])
    del rows[0]["box"]
    cases = write_rows(tmp_path / "cases.jsonl", rows)

    out, errors = printed("--cases", cases, "--json", "--scores", tmp_path / "scores.json", "--most", 1)

    assert [(row["id"], row.get("right")) for row in json.loads(out)] == [
        (row["id"], "search" in row["intent"] if "box" in row else None) for row in rows
    ]
    scores = json.loads((tmp_path / "scores.json").read_text())
    assert (scores["n"], scores["centre"], scores["top_3"]) == (14, 4 / 14, 8 / 14)
    assert "28.6%" in errors and "28.6%" in printed("--cases", cases)[0]
    assert list(shop.readings.values()) == [1] * 4


@pytest.mark.parametrize(
    ("fault", "message"),
    [({"image": "gone.png"}, "gone.png"), ({"intent": "a" * 1001}, "1,000"), ({"box": [5, 5]}, "box")],
)
def test_one_bad_case_is_named_before_any_work(matcher, tmp_path, fault, message):
    rows = shop.rows(tmp_path)
    rows[-1] |= fault

    with pytest.raises(CommandError, match=message):
        command("locate", "--cases", write_rows(tmp_path / "cases.jsonl", rows))
    assert not shop.readings


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["screen.png"], "Give an image and an intent"),
        (["screen.png", "basket", "--cases", "cases.jsonl"], "Give an image and an intent"),
        (["gone.png", "basket"], "gone.png cannot be read"),
        (["search", "basket"], "is not a PNG"),
        (["screen.png", " "], "is empty"),
        (["screen.png", "gone.wav"], "gone.wav cannot be read"),
        (["screen.png", "basket", "--run", "9"], "no finished targeting run '9'"),
        (["screen.png", "basket", "--model", "sat"], "The models are: locator"),
    ],
)
def test_a_mistake_in_the_command_is_explained(screen, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "search").write_text("Notes")

    with pytest.raises(CommandError, match=message):
        command("locate", *arguments)


def test_an_intent_is_heard_only_if_it_names_a_recording(screen, settings, tmp_path, monkeypatch):
    warm(settings.SPEECH_MODEL, shop.Ear)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "said.WAV").write_bytes(recording(tone(1)))
    (tmp_path / "search").write_text("Notes")
    rows = [{"image": screen.name, "intent": intent} for intent in ("said.WAV", "intro.mp3")]

    single = [
        command("locate", screen, said)[0]["intent"] for said in ("said.WAV", "search", "play intro.mp3")
    ]
    several = command("locate", "--cases", write_rows(tmp_path / "cases.jsonl", rows))

    assert single == ["Open my basket", "search", "play intro.mp3"]
    assert [row["intent"] for row in several] == ["Open my basket", "intro.mp3"]


def test_the_api_reads_a_screenshot_once_and_keeps_nothing(screen, api, settings):
    def ask(image=None, **fields):
        upload = SimpleUploadedFile("screen.png", image or screen.read_bytes())
        return api.post("/api/locate/", {"image": upload, **fields}, format="multipart").json()

    with running_inference(settings):
        warm(settings.SPEECH_MODEL, shop.Ear)
        typed = ask(intent="I need help", most=2)
        spoken = ask(audio=SimpleUploadedFile("said", recording(tone(1), "webm", "libopus")))
        silent = ask(audio=SimpleUploadedFile("said", recording(tone(1, level=0))))
        refusals = [ask(), ask(b"text", intent="help"), ask(intent="help", run=9), silent]

    assert (typed["label"], len(typed["alternatives"])) == ("help", 1)
    assert (spoken["intent"], spoken["box"]) == ("Open my basket", BASKET)
    for refusal, cause in zip(
        refusals, ["text or as a recording", "not a PNG", "no finished", "silent"], strict=True
    ):
        assert cause in refusal["detail"]
    assert shop.readings == {7: 1}
    assert [path for path in settings.HOME.rglob("*") if path.is_file()] == []
