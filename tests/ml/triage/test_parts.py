from datetime import UTC, datetime, timedelta

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.special import expit

from annotations.quality.flags import LABELS, Submission
from ml.triage import bayes, logistic, measures, ngrams, workers


def work(high="", day=None):
    moment = None if day is None else datetime(2024, 1, 1, tzinfo=UTC) + timedelta(days=day)
    return Submission(None, "screen", moment, None, high, ())


def test_every_flag_has_a_weight():
    assert measures.FLAG_ODDS.keys() == LABELS.keys()


def test_the_fit_recovers_known_weights_and_each_rounds_strictness():
    rng = np.random.default_rng(0)
    features, rounds = rng.normal(size=(20_000, 2)), rng.integers(2, size=20_000)
    discarded = rng.random(20_000) < expit(features @ [1, -0.5] + np.array([-2, 1])[rounds])
    verdicts = logistic.Verdicts(discarded.astype(float), np.ones(20_000), rounds)

    weights, intercepts = logistic.fit(features, verdicts, penalty=1, offset=np.zeros(20_000))

    assert [*weights, *intercepts] == pytest.approx([1, -0.5, -2, 1], abs=0.08)


def test_naive_bayes_learns_nothing_from_a_round_accepted_unread():
    present = bayes.presence(csr_array([[0.3, 0, 0.1], [0, 0.9, 0.2], [1, 0, 0], [1, 0, 0]]))
    verdicts = logistic.Verdicts(np.array([1.0, 0, 0, 0]), np.ones(4), np.array([0, 0, 1, 1]))

    assert bayes.fit(present, verdicts) == pytest.approx([np.log(2), -np.log(2), 0])


@pytest.mark.parametrize("vectorise", [ngrams.word_ngrams, ngrams.character_ngrams])
def test_a_rows_ngrams_do_not_depend_on_its_neighbours(vectorise, monkeypatch):
    monkeypatch.setattr(ngrams, "ROWS_AT_ONCE", 3)
    texts = ["opens the menu", "", "plays a song", "plays a song", "opens the menu"]

    vectors = vectorise([work(text) for text in texts]).toarray()

    assert vectors[0] @ vectors[4] == pytest.approx(1)
    assert vectors[2] @ vectors[3] == pytest.approx(1)
    assert vectors[0] @ vectors[2] < 0.2


def test_a_round_ends_at_a_pause_or_after_two_weeks():
    days = [None, None, 0, 1, 5, *range(10, 27)]

    rounds = workers.number_rounds([work(day=day) for day in days])

    assert rounds.tolist() == [0, 0, 1, 1, 2, *[3] * 15, 4, 4]


def test_a_track_record_uses_only_earlier_rounds():
    worker, rounds = np.array([0, 0, 1, 0, 1, 2]), np.array([0, 0, 0, 1, 1, 1])

    record = workers.track_record(worker, rounds, np.array([1.0, 1, 0, 0]), np.full(4, 0.5))

    assert np.sign(record).tolist() == [0, 0, 0, 1, -1, 0]


def test_experience_counts_a_workers_earlier_turns():
    worker, turns = np.array([0, 1, 0, 0, 0]), np.array([0, 1, 2, 2, 3])

    assert workers.experience(worker, turns).tolist() == [0, 0, 1, 1, 3]


def test_a_bad_answer_weighs_most_on_its_workers_nearest_ones():
    values, worker = np.array([0.0, 0, 0, 0, 9, 0]), np.array([0, 0, 0, 1, 0, 0])

    nearby = workers.pool_nearby(values, worker, np.arange(6))

    assert 0 == nearby[3] < nearby[0] < nearby[1] < nearby[2] < nearby[4]
