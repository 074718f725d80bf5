import json
import math
import random
from collections import Counter, defaultdict
from dataclasses import asdict

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.corpus.entropy import assign_folds, cross_entropy
from ml.corpus.kneser_ney import held_out_probabilities
from tests.shared_data import shared


def small_corpus(size):
    """Sentences in which each word leans on the one before, with some rare words."""
    rng, sentences = random.Random(0), []
    for _ in range(size):
        numbers = [0]
        for _ in range(rng.randint(1, 8)):
            numbers.append((numbers[-1] + int(rng.paretovariate(0.9))) % 60)
        sentences.append([f"w{number}" for number in numbers[1:]])
    return sentences


def ngrams_ending_at_each_token(sentence, order, opening=("<s>",)):
    marked = (*opening, *sentence, "</s>")
    return [marked[max(0, end - order) : end] for end in range(len(opening) + 1, len(marked) + 1)]


def textbook_model(training, order):
    """Modified Kneser-Ney in dictionaries, with nothing shared with the code under test."""
    tables = {n: Counter() for n in range(1, order + 1)}
    for sentence in training:
        for gram in ngrams_ending_at_each_token(sentence, order):
            tables[len(gram)][gram] += 1
    for n in range(order, 1, -1):
        tables[n - 1].update(gram[1:] for gram in tables[n])
    following, discounts = defaultdict(list), {}
    for n, table in tables.items():
        for gram, count in table.items():
            following[gram[:-1]].append(count)
        if n == 1:
            continue
        n1, n2, n3, n4 = (list(table.values()).count(times) for times in (1, 2, 3, 4))
        y = n1 / (n1 + 2 * n2)
        discounts[n] = [0, 1 - 2 * y * n2 / n1, 2 - 3 * y * n3 / n2, 3 - 4 * y * n4 / n3]

    def probability(gram):
        count, peers, taken = tables[len(gram)][gram], following[gram[:-1]], discounts.get(len(gram))
        if len(gram) == 1:
            return count / sum(peers)
        if not peers:
            return probability(gram[1:])
        freed = sum(taken[min(peer, 3)] for peer in peers)
        return (count - taken[min(count, 3)] + freed * probability(gram[1:])) / sum(peers)

    return probability


@pytest.mark.parametrize("order", [1, 2, 3, 4, 5])
def test_every_probability_equals_nltks(order):
    lm = pytest.importorskip("nltk.lm")
    sentences = small_corpus(80)
    training, held_out = sentences[:65], sentences[65:]
    model = lm.KneserNeyInterpolated(order, discount=0.75)
    # A different token before each sentence makes NLTK's continuation count of an opening its plain count.
    grams = [
        [
            gram
            for n in range(1, order + 1)
            for gram in ngrams_ending_at_each_token(sentence, n, (f"<{i}>", "<s>"))
            if len(gram) == n
        ]
        for i, sentence in enumerate(training)
    ]
    model.fit(grams, [word for sentence in grams for gram in sentence for word in gram])
    asked = [gram for sentence in held_out for gram in ngrams_ending_at_each_token(sentence, order)]
    # NLTK's unigram model, alone, has no discount and no continuation counts to use.
    score = model.score if order > 1 else lambda word, _: model.counts.unigrams.freq(word)

    *_, ours = held_out_probabilities(sentences, np.repeat([0, 1], [65, 15]), order, discount=0.75)

    assert ours[-len(asked) :] == pytest.approx([score(gram[-1], gram[:-1]) for gram in asked], abs=1e-12)


def test_cross_entropy_equals_the_textbook_method():
    sentences, folds = small_corpus(600), 3
    fold_of = assign_folds(len(sentences), folds, seed=7)

    result = cross_entropy([" ".join(words) for words in sentences], orders=[1, 2, 4], folds=folds, seed=7)

    assert [entry.order for entry in result.orders] == [1, 2, 4]
    for entry in result.orders:
        bits = []
        for fold in range(folds):
            model = textbook_model([sentences[i] for i in np.flatnonzero(fold_of != fold)], entry.order)
            held_out = [sentences[i] for i in np.flatnonzero(fold_of == fold)]
            chances = [
                model(gram) for words in held_out for gram in ngrams_ending_at_each_token(words, entry.order)
            ]
            bits.append(np.mean([-math.log2(chance) for chance in chances if chance]))
        assert (entry.bits, entry.deviation) == pytest.approx((np.mean(bits), np.std(bits, ddof=1)))


@settings(max_examples=50, derandomize=True, deadline=None)
@given(
    st.lists(st.lists(st.sampled_from("abc"), min_size=1, max_size=6), min_size=1, max_size=40),
    st.lists(st.sampled_from("abcz"), max_size=4),
)
def test_the_chances_of_every_next_token_add_up_to_one(training, context):
    probes = [context, *([*context, word] for word in "abc")]
    first = sum(len(sentence) + 1 for sentence in training) + len(context)
    places = first + np.cumsum([0, *(len(probe) + 1 for probe in probes[:-1])])
    fold_of = np.repeat([0, 1], [len(training), len(probes)])

    for probabilities in held_out_probabilities(training + probes, fold_of, 5):
        assert probabilities[places].sum() == pytest.approx(1)


def test_unknown_words_are_left_out_and_reported():
    result = cross_entropy([f"open w{number}" for number in range(10)], orders=[1])

    assert (result.sentences, result.tokens, result.unknown_share) == (10, 30, pytest.approx(1 / 3))
    assert result.orders[0].bits == pytest.approx(math.log2(3))


def test_orders_longer_than_any_sentence_still_give_figures():
    result = cross_entropy(["A map."] * 10)

    assert len(json.loads(json.dumps(asdict(result), allow_nan=False))["orders"]) == 10
    assert result.orders[-1].bits < 0.5


@pytest.mark.parametrize(
    ("sentences", "options", "message"),
    [
        ([], {}, "at least 10 sentences, not 0"),
        (["a map"] * 9 + ["..."], {}, "at least 10 sentences, not 9"),
        (["a map"] * 10, {"folds": 1}, "2 folds"),
        (["a map"] * 10, {"orders": []}, "order"),
        (["a map"] * 10, {"orders": [0]}, "order"),
    ],
)
def test_what_cannot_be_measured_is_refused(sentences, options, message):
    with pytest.raises(ValueError, match=message):
        cross_entropy(sentences, **options)


def test_the_clarity_captions_are_near_the_papers_five_bits():
    files = sorted(shared("clarity/captions").glob("*.jsonl"))
    rows = [json.loads(line) for path in files for line in path.read_text(encoding="utf-8").splitlines()]

    for captions in ([row["high"] for row in rows if row["high"]], [c for row in rows for c in row["low"]]):
        bigrams, trigrams = cross_entropy(captions, orders=[2, 3]).orders
        assert 4 < trigrams.bits < bigrams.bits < 5.5
