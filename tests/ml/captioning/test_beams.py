import itertools

import pytest

torch = pytest.importorskip("torch")

from ml.captioning.beams import beam_search  # noqa: E402
from ml.captioning.vocabulary import END, FIRST_WORD, START  # noqa: E402

WORDS = range(FIRST_WORD, FIRST_WORD + 3)


@pytest.mark.parametrize("length_penalty", [0, 1])
def test_a_beam_wide_enough_for_every_caption_ranks_them_as_brute_force_does(length_penalty):
    # For each screen, the next word depends on the last two. The older one travels in the state.
    size = WORDS.stop
    table = torch.randn(4, size, size, size, generator=torch.Generator().manual_seed(0)).log_softmax(-1)

    def advance(words, state):
        return table[torch.arange(4)[:, None], state[0][..., 0], words], (words[..., None],)

    def score(screen, caption):
        path = [START, START, *caption, END][:5]  # three words fill the limit and need no end
        gains = [table[screen, a, b, c] for a, b, c in zip(path, path[1:], path[2:], strict=False)]
        return sum(gains) / len(gains) ** length_penalty

    start = (torch.full((4, 1, 1), START),)
    found = beam_search(advance, start, width=50, max_words=3, length_penalty=length_penalty)

    every = [list(words) for length in (1, 2, 3) for words in itertools.product(WORDS, repeat=length)]
    assert found == [sorted(every, key=lambda caption: -score(screen, caption)) for screen in range(4)]
