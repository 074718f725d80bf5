import math
import random
import subprocess
import sys
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from annotations.quality.flags import Submission
from ml.triage.risk import FEWEST_VERDICTS, Ranking, rank

START = datetime(2024, 5, 1, tzinfo=UTC)
THINGS = ["arrow", "menu", "field", "switch", "photo", "link", "list", "map", "star", "cart", "tab", "card"]


def submission(rng, worker, day, word):
    """Work that raises no flag, and differs from other work in substance by ``word`` alone."""
    return Submission(
        worker=worker,
        screen=f"screen-{rng.randrange(10**6)}",
        submitted_at=START + timedelta(days=day + rng.random()),
        seconds=rng.uniform(100, 300),
        high=f"This is the {word} {' '.join(rng.sample(THINGS, 3))} screen.",
        low=tuple(f"The {word} {' '.join(rng.sample(THINGS, 3))} at the top opens it." for _ in range(2)),
    )


def study(size, day=0, seed=0, words=("plain", "shiny")):
    """Work by new workers, with verdicts: the second of ``words`` gets a quarter of it discarded."""
    rng = random.Random(seed)
    verdicts = [index % 4 == 0 for index in range(size)]
    work = [submission(rng, f"{seed}-{index % 40}", day, words[bad]) for index, bad in enumerate(verdicts)]
    return work, verdicts


def separation(risks, verdicts):
    """The share of (discarded, accepted) pairs that are in the right order."""
    risks, verdicts = np.array(risks), np.array(verdicts)
    return (risks[verdicts][:, None] > risks[~verdicts]).mean()


@pytest.fixture(scope="module")
def awkward():
    """A study with gaps, ties, and equal rows that got opposite verdicts."""
    rng = random.Random(0)

    def spoil(work):
        work = [replace(each, worker=None) if rng.random() < 0.2 else each for each in work]
        work = [replace(each, submitted_at=None) if rng.random() < 0.3 else each for each in work]
        return work + work[:30]

    vetted, verdicts = study(200)
    return spoil(vetted), verdicts + [not bad for bad in verdicts[:30]], spoil(study(60, day=5, seed=1)[0])


def test_without_verdicts_flagged_work_is_riskier():
    clean, other = study(2)[0]

    ranking = rank([], [], [clean, replace(other, high="nice", low=("good",))])

    assert not ranking.learned
    assert ranking.risks[0] < ranking.risks[1]
    assert [[flag.code for flag in flags] for flags in ranking.flags] == [[], ["not_a_sentence"] * 2]


@pytest.mark.parametrize(
    ("discards", "learned"),
    [(0, False), (FEWEST_VERDICTS - 1, False), (FEWEST_VERDICTS, True), (59, False), (60, False)],
)
def test_learning_needs_verdicts_of_both_kinds(discards, learned):
    ranking = rank(study(60)[0], [index < discards for index in range(60)], study(8, seed=1)[0])

    assert ranking.learned is learned
    assert (len(set(ranking.risks)) > 1) is learned


@pytest.mark.parametrize("words", [("plain", "shiny"), ("простой", "блестящ"), ("普通按钮", "漂亮颜色")])
def test_it_learns_what_the_authors_discard_in_any_script(words):
    waiting, truth = study(80, day=5, seed=1, words=words)

    assert separation(rank(*study(200, words=words), waiting).risks, truth) > 0.95


@pytest.mark.parametrize("team", [1, 3])
def test_it_learns_from_a_handful_of_workers(team):
    vetted, verdicts = study(200)
    vetted = [replace(each, worker=str(index % team)) for index, each in enumerate(vetted)]
    waiting, truth = study(80, day=5, seed=1)

    assert separation(rank(vetted, verdicts, waiting).risks, truth) > 0.95


def test_confidence_grows_with_the_verdicts():
    waiting, truth = study(80, day=5, seed=1)
    gaps = []
    for size in (0, 20, 60, 400):
        risks = np.array(rank(*study(size), waiting).risks)
        gaps.append(risks[truth].mean() - risks[np.logical_not(truth)].mean())

    assert gaps == sorted(gaps)
    assert gaps[-1] > 0.5


def test_a_batch_accepted_unread_does_not_undo_the_lesson():
    vetted, verdicts = study(200)
    unread, _ = study(600, day=10, seed=2, words=("shiny", "shiny"))
    waiting, truth = study(80, day=20, seed=1)

    assert separation(rank(vetted + unread, verdicts + [False] * 600, waiting).risks, truth) > 0.95


def test_a_workers_past_verdicts_count():
    vetted, verdicts = study(400, words=("plain", "plain"))
    answer = submission(random.Random(1), None, 5, "plain")
    waiting = [replace(answer, worker=worker) for worker in ("0-1", "newcomer", "0-0")]

    trusted, unknown, doubted = rank(vetted, verdicts, waiting).risks

    assert trusted < unknown < doubted


def test_a_workers_other_waiting_work_counts():
    rng = random.Random(1)
    answer = submission(rng, None, 5, "plain")
    others = [submission(rng, worker, 5, worker) for worker in ("plain", "shiny") * 6]

    risks = rank(
        *study(200), [replace(answer, worker="plain"), replace(answer, worker="shiny"), *others]
    ).risks

    assert risks[0] < risks[1]


def test_risks_follow_the_projects_discard_rate():
    waiting, _ = study(80, day=5, seed=1)

    assert np.mean(rank(*study(400), waiting).risks) == pytest.approx(0.25, abs=0.08)
    assert max(rank(study(1000)[0], [False] * 1000, waiting).risks) < 0.01


def test_scrambling_the_screens_changes_nothing(awkward):
    vetted, verdicts, waiting = awkward
    rng = random.Random(0)

    def scramble(work):
        return [replace(each, screen=rng.choice("abc")) for each in work]

    assert rank(scramble(vetted), verdicts, scramble(waiting)) == rank(vetted, verdicts, waiting)


def test_the_order_of_rows_changes_nothing(awkward):
    vetted, verdicts, waiting = awkward
    rng = random.Random(0)
    past, queue = (rng.sample(range(len(rows)), len(rows)) for rows in (vetted, waiting))

    given = rank(vetted, verdicts, waiting)
    shuffled = rank([vetted[i] for i in past], [verdicts[i] for i in past], [waiting[i] for i in queue])

    assert shuffled == Ranking([given.risks[i] for i in queue], [given.flags[i] for i in queue], True)


def test_another_process_gives_the_same_risks_without_django_or_torch(request):
    script = (
        f"import runpy, sys; tests = runpy.run_path({__file__!r}); study = tests['study'];"
        "print(tests['rank'](*study(100), study(9, seed=1)[0]).risks);"
        "assert not {'django', 'celery', 'torch'} & set(sys.modules)"
    )

    printed = subprocess.check_output([sys.executable, "-c", script], cwd=request.config.rootpath, text=True)

    assert printed.strip() == str(rank(*study(100), study(9, seed=1)[0]).risks)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "change",
    [
        {"worker": None, "submitted_at": None, "seconds": None},
        {"worker": "the only one"},
        {"high": "", "low": ()},
        {"high": "", "low": ("", " ")},
        {"high": "broken \ud83d\x00", "low": ("😀",)},
        {"high": "long " * 1000},
        {"seconds": 0},
        {"seconds": -5},
        {"seconds": math.nan},
        {"seconds": math.inf},
    ],
)
@pytest.mark.parametrize("every", [1, 3])
def test_odd_work_gets_a_valid_risk(change, every):
    work, verdicts = study(50)
    work[::every] = [replace(each, **change) for each in work[::every]]

    ranking = rank(work[:40], verdicts[:40], work[40:])

    assert ranking.learned
    assert len(ranking.risks) == len(ranking.flags) == 10
    assert all(0 <= risk <= 1 for risk in ranking.risks)


def test_an_empty_queue_has_no_risks():
    assert rank([], [], []) == Ranking([], [], False)


def test_a_missing_verdict_is_refused():
    with pytest.raises(ValueError, match="one verdict for each"):
        rank(study(3)[0], [True], [])
