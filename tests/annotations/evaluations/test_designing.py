from collections import Counter
from decimal import Decimal

import pytest
from django.urls import reverse

from annotations.evaluations.publishing import delete_draft, publish_evaluation
from annotations.evaluations.questions import make_questions
from annotations.evaluations.systems import alike
from annotations.models import Evaluation, PredictionSet, Screen, Stimulus
from annotations.screens.exclusion import set_excluded
from hits import batches
from hits.models import Batch
from screengloss.errors import Refused
from screengloss.models import Project
from tests.evaluating import SYSTEMS
from tests.study import command, import_rows, write_image, write_rows


def layout(evaluation):
    stimuli = evaluation.stimuli.in_bulk()
    return [
        [
            (s.screen_key, s.system, s.caption)
            for s in (stimuli[i.details["stimulus"]] for i in hit.items.all())
        ]
        for hit in evaluation.batch.hits.order_by("pk")
    ]


def test_by_default_every_set_and_both_controls_are_rated_on_the_test_screens(project, ratable):
    evaluation = publish_evaluation(project, answers_per_hit=2)

    hits = layout(evaluation)
    assert evaluation.systems == [*SYSTEMS, "Human, high-level", "Human, low-level"]
    assert Counter(item[:2] for hit in hits for item in hit) == {
        (screen.key, system): 2 for screen in ratable for system in evaluation.systems
    }
    assert set(Counter((n, item[1]) for hit in hits for n, item in enumerate(hit)).values()) == {4}
    assert all(len({item[0] for item in hit}) == len({item[1] for item in hit}) == 4 for hit in hits)


def test_a_seed_repeats_its_design(project, ratable):
    one, same, other = (layout(publish_evaluation(project, sample=4, seed=seed)) for seed in (1, 1, 2))

    assert one == same != other


def test_raters_get_the_first_beam_and_controls_look_like_the_rest(evaluation):
    for stimulus in evaluation.stimuli.all():
        thing = stimulus.screen_key
        assert (
            stimulus.caption
            in {
                SYSTEMS[0]: [f"this screen shows a {thing}"],
                SYSTEMS[1]: ["this screen lets the user log in"],
                "Human, high-level": [f"this screen shows the user's {thing}"],
                "Human, low-level": [
                    f"the button at the top opens the {thing}",
                    f"the link at the bottom shares the {thing}",
                ],
            }[stimulus.system]
        )


def test_captions_keep_their_form_where_every_system_has_it():
    captions = {"one": ["It opens Maps."], "other": ["A list.", "a list"]}

    assert alike(captions) == captions


def test_an_odd_capital_or_full_stop_does_not_make_a_model_look_like_people():
    captions = {"model": ["a map", "a list", "a <UNK> etc."], "people": ["A map.", "A list.", "A cart."]}

    assert alike(captions)["people"] == ["a map", "a list", "a cart"]


def test_screens_that_are_excluded_or_that_a_system_skipped_are_left_out(project, ratable):
    set_excluded([ratable[0].pk], True)
    PredictionSet.objects.get(name=SYSTEMS[0]).predictions.filter(screen=ratable[1]).delete()

    evaluation = publish_evaluation(project, controls=[])

    assert {s.screen_id for s in evaluation.stimuli.all()} == {screen.pk for screen in ratable[2:]}


def test_predictions_alone_can_be_rated(project, tmp_path):
    rows = [{"screen": f"s{n}", "image": write_image(tmp_path / f"{n}.png", n).name} for n in range(3)]
    import_rows(project, tmp_path, rows)
    for name in SYSTEMS:
        said = [{"screen": f"s{n}", "captions": [f"{name} {n}"]} for n in range(3)]
        command(
            "import_data", project.slug, write_rows(tmp_path / f"{name}.jsonl", said), "--as", "predictions"
        )

    assert publish_evaluation(project).batch.hits.count() == 2
    with pytest.raises(Refused, match="no accepted ones"):
        publish_evaluation(project, controls=["high"])


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"sample": 6}, "nearest possible: 4 screens .* or 8 screens"),
        ({"sample": 12}, "Only 8 screens"),
        ({"sample": 10**4300}, "at most 200,000 items"),
        (
            {"marketplace": "link", "first_places": 3, "id_parameter": "id", "completion_code": "C"},
            "needs 8 people",
        ),
        ({"predictions": ["gamma"]}, "no prediction set 'gamma'.*secret-alpha"),
        ({"controls": ["middle"]}, "high and low"),
        ({"open_link": True}, "cannot tell people apart"),
        ({"most_per_worker": 2}, "does one of these"),
        (
            {"marketplace": "link", "hits_per_visit": 2, "id_parameter": "id", "completion_code": "C"},
            "does one of",
        ),
        ({"reward": Decimal(1), "budget": Decimal(2)}, "over its budget"),
    ],
)
def test_a_study_that_cannot_be_run_is_refused_and_leaves_nothing(project, ratable, choices, message):
    with pytest.raises(Refused, match=message):
        publish_evaluation(project, **choices)

    assert not (
        Evaluation.objects.exists() or Stimulus.objects.exists() or Batch.objects.filter(kind="rating")
    )


def test_screens_without_images_and_other_projects_sets_are_refused(project, ratable):
    other = Project.objects.create(name="Other", slug="other")
    with pytest.raises(Refused, match="no prediction set"):
        publish_evaluation(other, predictions=list(PredictionSet.objects.all()))
    Screen.objects.update(image_hash="")
    with pytest.raises(Refused, match="Import the screenshots first"):
        publish_evaluation(project)
    Screen.objects.update(excluded=True)
    with pytest.raises(Refused, match=r"There is no test screen of .* to rate"):
        publish_evaluation(project)


def test_a_published_study_cannot_be_opened_to_repeat_raters_or_deleted(evaluation):
    evaluation.batch.most_per_worker = None
    with pytest.raises(Refused, match="does one of these"):
        batches.save_changes(evaluation.batch)
    with pytest.raises(Refused, match="not been published"):
        delete_draft(evaluation)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ([{"key": "how_to_improve"}], "at least one with a scale"),
        ([{"key": "accuracy"}, {"key": "Accuracy"}], "Two questions"),
        ([{"key": "accuracy", "labels": ["Right", "Wrong"]}], "which end"),
        ([{"key": "tone", "text": "Polite?", "labels": ["Yes"], "best": "low"}], "2 to 11 answers"),
        ([{"key": "tone"}], "a text"),
        ([{"key": "?", "text": "What?"}], "a name"),
    ],
)
def test_unusable_questions_are_refused(given, message):
    with pytest.raises(Refused, match=message):
        make_questions(given)


def test_the_api_shows_cost_and_power_before_anything_is_spent(api, project, ratable):
    asked = [
        {"key": "completeness"},
        {"key": "Tone", "text": "Polite?", "labels": ["No", "Yes"], "best": "high"},
    ]
    design = {"project": "study", "reward": "2.00", "asked": asked, "answers_per_hit": 10, "controls": []}

    made = api.post("/api/evaluations/", design).json()

    assert (made["batch"]["status"], made["batch"]["listing"]["budget"]) == ("draft", 100 * 200)
    assert [(q["key"], q["best"]) for q in made["questions"]] == [("completeness", "low"), ("tone", "high")]
    assert made["detectable"]["completeness"] == pytest.approx(2 * made["detectable"]["tone"])
    assert made["standing"]["vacant"] == 80
    assert api.delete(f"/api/evaluations/{made['id']}/").status_code == 204
    assert not (Stimulus.objects.exists() or Batch.objects.filter(kind="rating"))


def test_the_command_publishes_a_study(project, ratable):
    done = command(
        "publish", "study", "--kind", "rating", "--predictions", SYSTEMS[0], "--sample", 6, "--invite", "a"
    )

    assert (done["hits"], done["status"], list(done["invitations"])) == (6, "open", ["a"])


def test_every_item_can_be_previewed(admin_pages, evaluation):
    page = admin_pages.get(reverse("admin:hits_batch_preview", args=[evaluation.batch_id]), {"page": "task"})
    media = reverse("admin:hits_batch_preview_media", args=[evaluation.batch_id])

    assert "Screen 4 of 4" in page.text
    assert [admin_pages.get(media, {"item": n}).status_code for n in (3, 4, "x")] == [200, 404, 404]


@pytest.mark.parametrize("typed", [{"budget": Decimal("500.00"), "minutes_allowed": 99}, {}])
def test_changing_a_design_keeps_what_was_typed_and_not_what_was_worked_out(
    project, ratable, admin_pages, typed
):
    draft = publish_evaluation(project, reward=Decimal(2), **typed)

    page = admin_pages.get(
        reverse("admin:annotations_evaluation_design", args=[project.pk]), {"draft": draft.pk}
    )

    shown = {name: page.context["form"][name].value() for name in ("budget", "minutes_allowed")}
    assert shown == {name: str(typed[name]) if typed else None for name in shown}
