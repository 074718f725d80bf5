"""Scores targeting models on files of cases, and measures calibration and the gain from training.

python -m benchmarks.targeting CASES.jsonl... [--models locator,voting] [--splits train,val] [--folds N]
    [--cache FOLDER] [--json]

The rows need `image`, `intent` and `box`. Only totals are printed, never a case.
For the rate at which a model says that nothing fits, each intent is also put to a screen of another app.
With --folds, `locator` is also trained on the other apps' cases of each file, and on 36 of them.
"""

import argparse
import json
import random
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold

from ml.metrics.targeting import FACETS, Outcome, judge, score, summary
from ml.targeting import registry
from ml.targeting.examples import Case, Splits

MODELS = ["locator", "voting", "voting-icons", "voting-text"]
FEW = 36
BANDS = (0, 0.2, 0.4, 0.6, 0.8, 1.0001)


def ignore(progress):
    pass


def read_cases(path, splits):
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
    rows = [row for row in rows if not splits or row.get("split") in splits]
    images = {name: (path.parent / name).read_bytes() for name in {row["image"] for row in rows}}
    cases = [
        replace(Case.of_bytes(f"{number:06}", row["intent"], images[row["image"]]), box=tuple(row["box"]))
        for number, row in enumerate(rows)
    ]
    return rows, cases


def app_of(row):
    return row.get("group") or row.get("app") or row["image"]


def outcomes_of(rows, answers):
    return [
        Outcome(
            row["box"],
            [area.box for area in answer.areas],
            [candidate.box for candidate in answer.candidates],
            row["image"],
            app_of(row),
            {facet: row[facet] for facet in FACETS if facet in row},
        )
        for row, answer in zip(rows, answers, strict=True)
    ]


def calibration(outcomes, answers):
    """How often the best area is right, by its score. `error` is the mean gap between the two."""
    right = np.array([judge(outcome)["centre"] for outcome in outcomes])
    scores = np.array([answer.areas[0].score if answer.areas else 0 for answer in answers])
    band = np.digitize(scores, BANDS)
    bands = [
        {"n": int((band == n).sum()), "score": scores[band == n].mean(), "right": right[band == n].mean()}
        for n in np.unique(band)
    ]
    error = sum(each["n"] * abs(each["score"] - each["right"]) for each in bands) / len(right)
    return {"error": error, "mean_score": scores.mean(), "bands": bands}


def refusals(model, rows, cases, answers):
    """Another app's screen may serve an intent too, so the rate there cannot reach 1."""
    rng, misplaced = random.Random(0), []
    for row, case in zip(rows, cases, strict=True):
        if others := [other for its, other in zip(rows, cases, strict=True) if app_of(its) != app_of(row)]:
            misplaced.append(replace(rng.choice(others), intent=case.intent))
    if not misplaced:
        return {}
    elsewhere = model.predict(misplaced, ignore)
    best = [answer.areas[0].score if answer.areas else 0 for answer in [*answers, *elsewhere]]
    return {
        "own_screen": fmean(not answer.fits for answer in answers),
        "other_screen": fmean(not answer.fits for answer in elsewhere),
        "auc_of_score": roc_auc_score([1] * len(answers) + [0] * len(elsewhere), best),
    }


def cross_validated(rows, cases, folds, most, cache):
    answers = {}
    for taught, tested in GroupKFold(folds).split(cases, groups=list(map(app_of, rows))):
        drawn = random.Random(0).sample(list(taught), min(most, len(taught)))
        with tempfile.TemporaryDirectory() as folder:
            model = registry.train(
                "locator",
                registry.make_config("locator", {}),
                Splits([cases[number] for number in drawn]),
                seed=0,
                folder=Path(folder),
                cache=cache,
                report=ignore,
            )
        answers |= zip(tested, model.predict([cases[number] for number in tested], ignore), strict=True)
    ordered = [answers[number] for number in range(len(cases))]
    outcomes = outcomes_of(rows, ordered)
    return summary(outcomes) | {"calibration_error": calibration(outcomes, ordered)["error"]}


def measure(path, models, options, cache):
    rows, cases = read_cases(path, options.splits)
    found = {}
    for name, model in models.items():
        answers = model.predict(cases, ignore)
        outcomes = outcomes_of(rows, answers)
        found[name] = score(outcomes)
        if name == "locator":
            found[name]["calibration"] = calibration(outcomes, answers)
            found[name]["nothing_fits"] = refusals(model, rows, cases, answers)
    if 1 < options.folds <= len(set(map(app_of, rows))):
        found["locator, trained"] = cross_validated(rows, cases, options.folds, len(cases), cache)
        found[f"locator, trained on {FEW}"] = cross_validated(rows, cases, options.folds, FEW, cache)
    return found


def line(name, found):
    low, high = found["intervals"]["centre"] or (0, 1)
    return (
        f"{name:34} {found['n']:4} cases  centre {found['centre']:6.1%} ({low:.1%} to {high:.1%})"
        f"  top 3 {found['top_3']:6.1%}  recall {found['detector_recall']:6.1%}"
    )


def show(results):
    for file, by_model in results.items():
        print(file)
        for model, found in by_model.items():
            print(line(f"  {model}", found))
            for facet in ("kind", "intent_type"):
                for value, part in found.get("by", {}).get(facet, {}).items():
                    print(line(f"    {value}", part))
            if "calibration" in found:
                print(f"    calibration error {found['calibration']['error']:.3f}")
                print("    nothing fits:", *(f"{k} {v:.2f}" for k, v in found["nothing_fits"].items()))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--models", type=lambda text: text.split(","), default=MODELS)
    parser.add_argument("--splits", type=lambda text: text.split(","))
    parser.add_argument("--folds", type=int, default=0)
    parser.add_argument("--cache", type=Path, help="keeps what is read from the screens for the next call")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cache = options.cache or Path(scratch)
        models = {name: registry.untrained(name, cache=cache) for name in options.models}
        results = {path.name: measure(path, models, options, cache) for path in options.files}
    if options.json:
        print(json.dumps(results))
    else:
        show(results)


if __name__ == "__main__":
    main()
