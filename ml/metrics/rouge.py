"""ROUGE-L (Lin, 2004) as the COCO evaluation applies it to several references."""

from collections.abc import Sequence

RECALL_WEIGHT = 1.2


def rouge_l(candidate: Sequence[str], references: Sequence[Sequence[str]]) -> float:
    """The F-measure of the best precision and the best recall, which may come from different references."""
    # As in pycocoevalcap, an empty caption is one empty word.
    candidate = candidate or [""]
    places: dict[str, int] = {}
    for place, word in enumerate(candidate):
        places[word] = places.get(word, 0) | 1 << place

    precision = recall = 0.0
    for reference in references:
        reference = reference or [""]
        shared = _longest_common_subsequence(places, len(candidate), reference)
        precision = max(precision, shared / len(candidate))
        recall = max(recall, shared / len(reference))
    if not precision:
        return 0.0
    return (1 + RECALL_WEIGHT**2) * precision * recall / (recall + RECALL_WEIGHT**2 * precision)


def _longest_common_subsequence(places: dict[str, int], length: int, reference: Sequence[str]) -> int:
    # One integer holds a whole row of the usual table: a 0 bit is a place where the row steps up.
    row = every_place = (1 << length) - 1
    for word in reference:
        if word in places:
            matched = row & places[word]
            row = (row + matched) | (row - matched)
    return length - (row & every_place).bit_count()
