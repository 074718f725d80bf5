"""Times `score_captions` beside pycocoevalcap with its Java tokeniser, and compares their values.

python -m benchmarks.scoring [--screens N] [--json]
python -m benchmarks.scoring PREDICTIONS REFERENCES [--level L] [--json]
"""

import argparse
import contextlib
import gzip
import importlib.util
import io
import json
import multiprocessing
import random
import shutil
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate
from pathlib import Path
from statistics import median
from typing import Any

from ml.metrics.captions import CaptionScores, score_captions

Candidates = dict[str, str]
References = dict[str, list[str]]
Scorer = Callable[[Candidates, References], CaptionScores]

PLACES = ["top left", "top-right", "center", "bottom", "bottom right"]
CONTROLS = ["button", "icon", "drop-down menu", "text field", "on/off switch", "link"]
ACTIONS = ["open", "search", "share", "edit", "delete", "sign in to", "go back to"]
SENTENCES = [
    "The {control} at the {place} lets the user {action} the {thing}.",
    'In the {place}, a "{thing}" {control} can {action} the user\'s {other}',
    "This screen shows {number} {thing} items (e.g. {other}) that you can't {action}.",
    "tap the {place} {control} to {action} a {thing} or {other}",
]


def generate(screens: int, seed: int = 0) -> tuple[Candidates, References]:
    """Captions as workers type them, five references a screen, with a long tail of rare words."""
    rng = random.Random(seed)
    things = ["".join(rng.choices("abcdeilmnoprstu", k=rng.randint(4, 9))) for _ in range(5000)]
    weights = list(accumulate(1 / rank for rank in range(1, len(things) + 1)))

    def caption() -> str:
        thing, other = rng.choices(things, cum_weights=weights, k=2)
        parts = {"control": rng.choice(CONTROLS), "place": rng.choice(PLACES), "action": rng.choice(ACTIONS)}
        return rng.choice(SENTENCES).format(thing=thing, other=other, number=rng.randint(2, 40), **parts)

    keys = [f"screen-{number}" for number in range(screens)]
    return {key: caption() for key in keys}, {key: [caption() for _ in range(5)] for key in keys}


def read(predictions: Path, references: Path, level: str) -> tuple[Candidates, References]:
    """Each screen's first prediction and its references, for the screens that have both."""
    said, wanted = _captions(predictions, level), _captions(references, level)
    screens = [screen for screen in said if said[screen] and wanted.get(screen)]
    return {screen: said[screen][0] for screen in screens}, {screen: wanted[screen] for screen in screens}


def _captions(path: Path, level: str) -> References:
    content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    captions: References = {}
    for row in map(json.loads, filter(bytes.strip, content.splitlines())):
        found = captions.setdefault(row.get("screen") or row["image"], [])
        found += row.get("captions") or []
        found += [row["high"]] if row.get("high") and level != "low" else []
        found += row["low"] if row.get("low") and level != "high" else []
    return captions


def score_with_pycocoevalcap(candidates: Candidates, references: References) -> CaptionScores:
    from pycocoevalcap.bleu.bleu import Bleu
    from pycocoevalcap.cider.cider import Cider
    from pycocoevalcap.rouge.rouge import Rouge

    said = tokenize_with_pycocoevalcap({screen: [caption] for screen, caption in candidates.items()})
    wanted = tokenize_with_pycocoevalcap({screen: references[screen] for screen in candidates})
    with contextlib.redirect_stdout(io.StringIO()):
        bleu, _ = Bleu(4).compute_score(wanted, said)
    corpus = {f"bleu_{order}": value for order, value in enumerate(bleu, start=1)}
    corpus["rouge_l"], _ = Rouge().compute_score(wanted, said)
    corpus["cider_d"], by_screen = Cider().compute_score(wanted, said)
    return CaptionScores(corpus, dict(zip(wanted, by_screen, strict=True)))


def tokenize_with_pycocoevalcap(captions: References) -> References:
    from pycocoevalcap.tokenizer.ptbtokenizer import PTBTokenizer

    # It takes a carriage return for the end of a caption, and then gives the rest to the wrong screens.
    return PTBTokenizer().tokenize(
        {key: [{"caption": " ".join(text.splitlines())} for text in texts] for key, texts in captions.items()}
    )


def _timed(scorer: Scorer, candidates: Candidates, references: References) -> tuple[float, CaptionScores]:
    started = time.perf_counter()
    scores = scorer(candidates, references)
    return time.perf_counter() - started, scores


def _cold(scorer: Scorer, candidates: Candidates, references: References) -> tuple[float, CaptionScores]:
    # A new process each time, so that no run profits from the tokeniser's caches.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_timed, scorer, candidates, references).result()


def compare(candidates: Candidates, references: References, repeats: int) -> dict[str, Any]:
    ours, theirs = [], []
    for _ in range(repeats):
        ours.append(_cold(score_captions, candidates, references))
        theirs.append(_cold(score_with_pycocoevalcap, candidates, references))
    seconds, peer_seconds = (median(taken for taken, _ in runs) for runs in (ours, theirs))
    scores, peer_scores = ours[0][1].corpus, theirs[0][1].corpus
    return {
        "screens": len(candidates),
        "references": sum(map(len, references.values())),
        "seconds": seconds,
        "pycocoevalcap_seconds": peer_seconds,
        "speedup": peer_seconds / seconds,
        "largest_difference": max(abs(value - peer_scores[name]) for name, value in scores.items()),
        **scores,
    }


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="predictions, then references")
    parser.add_argument("--level", choices=["high", "low", "combined"], default="combined")
    parser.add_argument("--screens", type=int, default=1000, help="how many to generate (default 1000)")
    parser.add_argument("--repeats", type=int, default=3, help="runs to take the median of (default 3)")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args(arguments)
    if len(options.files) not in (0, 2):
        parser.error("give both a predictions file and a references file, or neither")
    if options.repeats < 1:
        parser.error("--repeats must be at least 1")
    if not (shutil.which("java") and importlib.util.find_spec("pycocoevalcap")):
        parser.error("the comparison needs Java and pycocoevalcap")

    try:
        if options.files:
            candidates, references = read(options.files[0], options.files[1], options.level)
        else:
            candidates, references = generate(options.screens)
        result = compare(candidates, references, options.repeats)
    except KeyError:
        parser.error("every row needs a `screen` or an `image`")
    except (OSError, ValueError) as error:
        parser.error(str(error))
    table = "\n".join(f"{name:<24}{value:.6g}" for name, value in result.items())
    print(json.dumps(result) if options.json else table)


if __name__ == "__main__":
    main()
