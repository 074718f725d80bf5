import pytest
from django.core.management import CommandError
from django.urls import reverse

from annotations.captions.publishing import publish_captions
from hits.models import Assignment, Batch, Item
from tests.study import Person, add_screens, command, import_rows


def subjects(batch):
    return [item.details["screen"] for item in Item.objects.filter(hit__batch=batch).order_by("hit")]


def initial_values(form):
    return {
        field.name: field.value()
        for field in form
        if field.value() not in (None, False) or field.value() == 0
    }


def test_the_command_prints_a_link_that_works(project, screens, client):
    published = command("publish", "study", "--kind", "caption")

    assert published["hits"] == 4
    assert "Before you start" in client.get(published["url"]).text


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["--kind", "poem"], "no task kind"),
        (["--marketplace", "bazaar"], "no marketplace"),
        (["--sample", 9], "from 1 to the 4"),
        (["--answers", 0], "answers_per_hit"),
        (["--reward", "0.001"], "cannot|not an amount"),
    ],
)
def test_a_refused_batch_leaves_nothing(project, screens, arguments, problem):
    with pytest.raises(CommandError, match=problem):
        command("publish", "study", *arguments)
    assert not Batch.objects.exists()


def test_a_seed_draws_the_same_sample_again(project, tmp_path):
    add_screens(project, tmp_path, 30)
    first, again, other = (subjects(publish_captions(project, sample=5, seed=seed)) for seed in (1, 1, 2))

    assert first == again != other
    assert len(first) == 5


def test_screens_without_an_image_or_with_captions_can_be_left_out(project, screens, tmp_path):
    import_rows(
        project, tmp_path, [{"screen": "no image"}, {"screen": "0.png", "high": "This screen shows a map."}]
    )

    assert sorted(subjects(publish_captions(project, undescribed=True))) == [
        screen.pk for screen in screens[1:]
    ]


def test_screens_ticked_in_the_gallery_become_a_draft_that_can_be_previewed(project, screens, admin_pages):
    ticked = {"action": "publish_screens", "_selected_action": [screens[1].pk]}
    form_url = admin_pages.post(reverse("admin:annotations_screen_changelist"), ticked).url
    values = initial_values(admin_pages.get(form_url).context["form"])

    admin_pages.post(form_url, values | {"draft": "", "instructions": "Say <what> you see."})

    batch = Batch.objects.get()
    assert (batch.status, subjects(batch)) == ("draft", [screens[1].pk])
    preview = admin_pages.get(reverse("admin:hits_batch_preview", args=[batch.pk]), {"page": "task"})
    assert "Say &lt;what&gt; you see." in preview.text
    assert not Assignment.objects.exists()


def test_the_api_publishes_invites_and_reports_progress(project, screens, api):
    made = api.post(
        "/api/caption-batches/", {"project": "study", "reward": "0.20", "answers_per_hit": 2}
    ).json()
    assert (made["reward"], made["url"]) == (20, None)
    assert api.post(f"/api/batches/{made['id']}/publish/").json()["total"] == 200
    api.post(f"/api/batches/{made['id']}/publish/", {"total": 200})
    person = Person(Batch.objects.get(), "one")
    assert api.post(f"/api/batches/{made['id']}/invite/", {"names": ["one"]}).json() == {"one": person.link}
    person.answer()

    progress = api.get(f"/api/batches/{made['id']}/progress/").json()

    assert (progress["wanted"], progress["submitted"], progress["vacant"]) == (8, 1, 7)
    assert api.post(f"/api/batches/{made['id']}/close/").json()["status"] == "closed"
    assert api.post(f"/api/batches/{made['id']}/resume/").status_code == 409
