"""Latent Dirichlet allocation by collapsed Gibbs sampling."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import chain

import numpy as np
import tomotopy
from numpy.typing import NDArray

from ml.corpus.words import is_content, plain_form, words

# A caption has a handful of content words. The textbook prior of 50 / k would outweigh them, and
# every screen would look like an even mix of all the topics.
ALPHA = 0.1
BETA = 0.01
MAX_TOPICS = 1000
TOP_WORDS = 10
EXAMPLES = 8
ITERATIONS_PER_REPORT = 10


@dataclass(frozen=True)
class TopicWord:
    word: str
    weight: float  # its probability within the topic


@dataclass(frozen=True)
class Topic:
    words: list[TopicWord]
    share: float  # of all the words in the corpus
    examples: list[str]  # keys of the documents that are most about this topic


@dataclass(frozen=True)
class Topics:
    k: int
    iterations: int
    seed: int
    documents: int  # those with a content word
    vocabulary: int
    topics: list[Topic]  # largest first; fewer than k if a small corpus leaves some with no words


def fit_topics(
    documents: Mapping[str, str],
    k: int,
    *,
    iterations: int = 500,
    seed: int = 0,
    progress: Callable[[float], None] | None = None,
) -> Topics:
    """Find `k` topics in raw texts. `progress` is given the share done, and may raise to stop the fit."""
    if not 1 <= k <= MAX_TOPICS:
        raise ValueError(f"The number of topics must be between 1 and {MAX_TOPICS}, not {k}.")
    if iterations < 1:
        raise ValueError("Fitting topics takes at least one iteration.")
    if not 0 <= seed < 2**32:
        raise ValueError(f"The seed must be between 0 and {2**32 - 1}.")
    bags = _content_words(documents)
    if not bags:
        return Topics(k, iterations, seed, documents=0, vocabulary=0, topics=[])

    model = tomotopy.LDAModel(k=k, alpha=ALPHA, eta=BETA, seed=seed)
    model.optim_interval = 0
    for bag in bags.values():
        model.add_doc(bag)
    for done in range(0, iterations, ITERATIONS_PER_REPORT):
        step = min(ITERATIONS_PER_REPORT, iterations - done)
        # With more threads, the result would depend on their timing as well as on the seed.
        model.train(step, workers=1, parallel=tomotopy.ParallelScheme.NONE)
        if progress:
            progress((done + step) / iterations)
    return Topics(k, iterations, seed, len(bags), len(model.used_vocabs), _read_topics(model, bags))


def _content_words(documents: Mapping[str, str]) -> dict[str, list[str]]:
    # Sorted, so that the order in which a database returned the documents changes nothing.
    texts = {key: words(documents[key]) for key in sorted(documents)}
    vocabulary = set(filter(is_content, set(chain.from_iterable(texts.values()))))
    plain = {word: plain_form(word, vocabulary) for word in vocabulary}
    bags = {key: [plain[word] for word in text if word in plain] for key, text in texts.items()}
    return {key: bag for key, bag in bags.items() if bag}


def _read_topics(model: tomotopy.LDAModel, bags: dict[str, list[str]]) -> list[Topic]:
    assigned = np.array([np.bincount(document.topics, minlength=model.k) for document in model.docs])
    sizes, lengths = assigned.sum(axis=0), assigned.sum(axis=1)
    topics = []
    for topic in np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)].tolist():
        # The prior gives every word some weight; list only those that the topic really has.
        one_use = 1 / (sizes[topic] + BETA * len(model.used_vocabs))
        ranked = model.get_topic_words(topic, top_n=TOP_WORDS)
        top_words = [TopicWord(word, weight) for word, weight in ranked if weight > one_use / 2]
        fit = assigned[:, topic] / (lengths + ALPHA * model.k)
        topics.append(Topic(top_words, float(sizes[topic] / sizes.sum()), _examples(fit, bags)))
    return topics


def _examples(fit: NDArray[np.float64], bags: dict[str, list[str]]) -> list[str]:
    """The best-fitting documents, passing over any that repeats a better one's words."""
    keys = list(bags)
    by_wording: dict[tuple[str, ...], str] = {}
    for index in np.argsort(-fit, kind="stable")[: np.count_nonzero(fit)]:
        by_wording.setdefault(tuple(bags[keys[index]]), keys[index])
        if len(by_wording) == EXAMPLES:
            break
    return list(by_wording.values())
