"""Deals new screens into train, validation and test, without moving those already placed."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Mapping

SHARES = {"train": 0.8, "test": 0.1, "val": 0.1}


def deal(groups: Mapping[int, str], placed: Mapping[int, str], given: Mapping[int, str]) -> dict[int, str]:
    """The split of each screen in `groups` that is not in `placed`.

    A `given` split is kept. Other screens follow their group, and a new group goes whole to the split that
    is furthest below its share. New groups never join a given validation or test set.
    """
    new = {screen: given[screen] for screen in groups if screen in given and screen not in placed}
    settled = {**placed, **new}
    sizes = Counter(settled.values())
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    waiting: dict[str, list[int]] = defaultdict(list)
    for screen, group in groups.items():
        if screen in settled:
            votes[group][settled[screen]] += 1
        else:
            waiting[group].append(screen)
    closed = set(given.values()) - {"train"}
    choices = [split for split in SHARES if split not in closed]
    for group in sorted(waiting, key=lambda name: hashlib.sha256(name.encode()).digest()):
        if group in votes:
            split = max(SHARES, key=votes[group].__getitem__)
        else:
            split = min(choices, key=lambda choice: sizes[choice] / SHARES[choice])
        sizes[split] += len(waiting[group])
        new.update(dict.fromkeys(waiting[group], split))
    return new
