import io
import zipfile

import pytest
from django.core.management import CommandError
from django.urls import reverse

from annotations.evaluations.publishing import publish_evaluation
from annotations.evaluations.results import analysis_of
from annotations.models import Evaluation, Rating
from annotations.vetting.verdicts import Judgement, decide
from hits import workers
from hits.ethics import erasure
from tests.evaluating import SYSTEMS, answering, rate
from tests.study import command

HEADER = "rater,screen,system,question,value"


@pytest.fixture
def rated(project, ratable, author):
    evaluation = publish_evaluation(project, answers_per_hit=2)
    decide(rate(evaluation, "spoiler", answering(0, 3)), author, Judgement("discard"))
    for number in range(16):
        decide(rate(evaluation, f"p{number}"), author, Judgement("accept"))
    return evaluation


def fetch(api, evaluation, name):
    return b"".join(api.get(f"/api/evaluations/{evaluation.pk}/file/", {"name": name}).streaming_content)


def test_results_count_accepted_ratings_and_respect_each_questions_direction(api, rated):
    accuracy, unnecessary, _ = api.get(f"/api/evaluations/{rated.pk}/results/").json()["results"]

    for result in (accuracy, unnecessary):
        assert [summary["n"] for summary in result["summaries"]] == [16] * 4
        assert result["summaries"][-1]["system"] == SYSTEMS[1]
    assert unnecessary["summaries"][-1]["mean"] == 3
    assert sum(summary["counts"][2] for summary in accuracy["summaries"]) == 0
    assert {pair["worse"] for pair in accuracy["comparisons"] if pair["significant"]} == {SYSTEMS[1]}
    assert accuracy["reliability"]["items"] == 32
    for result in (accuracy, unnecessary):
        cider = next(a for a in result["agreements"] if (a["metric"], a["level"]) == ("cider_d", "caption"))
        assert cider["n"] == 16
        assert cider["spearman"]["value"] > 0.6


def test_a_changed_verdict_changes_the_results_at_once(rated, author):
    assert analysis_of(rated).raters == 16

    decide(rated.batch.assignments.filter(status="accepted").first(), author, Judgement("discard"))

    assert analysis_of(rated).raters == 15


def test_an_export_imports_to_the_same_results_and_only_once(api, rated, tmp_path):
    (tmp_path / "ratings.csv").write_bytes(fetch(api, rated, "ratings.csv"))

    for _ in range(2):
        command("import_data", "elsewhere", tmp_path / "ratings.csv")

    imported = Evaluation.objects.get(project__slug="elsewhere")
    assert analysis_of(imported) == analysis_of(rated)
    assert fetch(api, imported, "ratings.csv") == fetch(api, rated, "ratings.csv")
    means = {
        (r["question"], r["system"]): r["mean"] for r in command("analyze_ratings", tmp_path / "ratings.csv")
    }
    assert means == {
        (r.question.key, s.system): s.mean for r in analysis_of(rated).results for s in r.summaries
    }


def test_imported_captions_are_scored_against_the_projects_references(
    project, ratable, tmp_path, admin_pages
):
    rows = [
        f"r{n};{screen.key};{system};accuracy;{value};{caption}"
        for n, screen in enumerate(ratable)
        for system, value, caption in (
            ("near", 4 + n % 2, f"this screen shows a {screen.key}"),
            ("far", 1 + n % 2, "<b>log in</b>"),
            ("person", 5, f"this screen shows the user's {screen.key}"),
        )
    ]
    (tmp_path / "theirs.csv").write_text("\n".join(["Rater;Screen;System;Question;Value;Caption", *rows]))

    command("import_data", "study", tmp_path / "theirs.csv")

    evaluation = Evaluation.objects.get()
    assert {s.system for s in evaluation.stimuli.all() if s.metrics} == {"near", "far"}
    assert "CIDEr-D" in admin_pages.get(evaluation.get_absolute_url()).text
    answers = admin_pages.get(reverse("admin:annotations_evaluation_answers", args=[evaluation.pk])).text
    assert "&lt;b&gt;log in" in answers
    assert ratable[1].thumbnail_url in answers


def test_tables_and_charts_download(api, rated):
    assert b"\\toprule" in fetch(api, rated, "tables.tex")
    assert b"<svg" in fetch(api, rated, "1.svg")
    assert fetch(api, rated, "3.pdf").startswith(b"%PDF")
    assert len(zipfile.ZipFile(io.BytesIO(fetch(api, rated, "all.zip"))).namelist()) >= 8
    for name in ("4.svg", "../x"):
        assert api.get(f"/api/evaluations/{rated.pk}/file/", {"name": name}).status_code == 409


def test_free_answers_can_be_found_by_system_and_word(admin_pages, rated):
    address = reverse("admin:annotations_evaluation_answers", args=[rated.pk])

    found = admin_pages.get(address, {"system": SYSTEMS[0], "words": "CART names"}).context["ratings"]

    assert [(r.stimulus.system, r.stimulus.screen_key) for r, _ in found] == [(SYSTEMS[0], "cart")] * 2
    assert admin_pages.get(address, {"system": "none", "words": "\0"}).context["page"].paginator.count == 64


def import_table(folder, *rows, header=HEADER):
    (folder / "theirs.csv").write_text("\n".join([header, *rows]))
    command("import_data", "study", folder / "theirs.csv")
    return Evaluation.objects.order_by("pk").last()


def test_an_import_keeps_a_repeated_answer_as_the_command_does(project, tmp_path):
    evaluation = import_table(tmp_path, "r,s,a,q,1", "r,s,a,q,5", "r,s,a,why,Vague", "p,s,a,q,3")

    (summary,) = analysis_of(evaluation).results[0].summaries
    (row,) = command("analyze_ratings", tmp_path / "theirs.csv")
    assert (summary.n, summary.mean) == (row["n"], row["mean"]) == (3, 3)


def test_a_table_is_new_with_added_metrics_but_not_in_another_order(project, tmp_path):
    rows = ["r,s,a,accuracy,1", "r,s,a,fluency,2"]
    first = import_table(tmp_path, *rows)

    assert import_table(tmp_path, *rows[::-1]) == first
    scored = import_table(tmp_path, *(f"{row},0.5" for row in rows), header=f"{HEADER},metric_bleu")
    assert scored.stimuli.get().metrics == {"bleu": 0.5}


def test_imported_screens_are_recognised_as_in_any_other_import(project, ratable, tmp_path):
    spellings = ["map", "cart.png", ".\\shots\\inbox.jpg", "https://host.example/clock.png", "unknown"]

    evaluation = import_table(tmp_path, *(f"r,{key},a,accuracy,4" for key in spellings))

    assert [s.screen for s in evaluation.stimuli.order_by("pk")] == [*ratable[:4], None]


def test_a_table_with_a_column_for_each_question_is_not_imported_as_captions(project, tmp_path):
    with pytest.raises(CommandError, match="one row for each answer"):
        import_table(tmp_path, "r,s,a,A map,4", header="rater,screen,system,caption,accuracy")


def test_an_imported_study_without_numbers_still_shows_its_answers(project, tmp_path, admin_pages):
    page = admin_pages.get(import_table(tmp_path, "r,s,a,fluency,Good").get_absolute_url()).text

    assert "No question has numbers" in page and "Read the answers" in page


def test_erasing_a_worker_reaches_the_imported_ratings_under_their_id(project, tmp_path, author):
    raters = ("A2XLONGID99", "7", "other")
    evaluation = import_table(tmp_path, *(f"{rater},s,a,q,{n}" for n, rater in enumerate(raters, 1)))
    assert analysis_of(evaluation).raters == 3

    record = erasure.erase(workers.identified("mturk", "A2XLONGID99"), author)
    erasure.erase(workers.identified("link", "7"), author)  # who never worked in this project
    command("import_data", "study", tmp_path / "theirs.csv")

    assert [name for name, _ in record.held_by] == ["Study: theirs"]
    assert sorted(Rating.objects.values_list("rater", flat=True)) == ["7", "other"]
    assert analysis_of(evaluation).raters == 2


def test_a_rater_who_is_no_worker_is_erased_from_the_study(project, tmp_path, api, admin_pages):
    evaluation = import_table(tmp_path, "r,s,a,q,1", "p,s,a,q,3")
    address = f"/api/evaluations/{evaluation.pk}/erase-rater/"

    assert [api.post(address, {"rater": "r"}).status_code for _ in range(2)] == [204, 409]
    page = reverse("admin:annotations_evaluation_erase_rater", args=[evaluation.pk])
    assert "Ratings erased: 1" in admin_pages.post(page, {"rater": "p"}, follow=True).text
    assert not Rating.objects.exists()
