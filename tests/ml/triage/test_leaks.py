"""A results file holds columns that were filled in after the verdict. No risk may depend on them."""

import csv
import random

import pytest

from benchmarks import triage
from ml.triage.risk import rank
from tests.shared_data import shared

GIVE_AWAYS = (
    *("LifetimeApprovalRate", "Last30DaysApprovalRate", "Last7DaysApprovalRate", "RequesterFeedback"),
    *("ApprovalTime", "RejectionTime", "AutoApprovalTime", "HITId", "Input.image_url"),
)


@pytest.fixture
def clarity():
    return shared("clarity/batches")


@pytest.fixture
def invented(tmp_path):
    """Two batches in which each give-away column tells the verdict."""
    rng = random.Random(0)
    folder = tmp_path / "invented"
    folder.mkdir()
    for name, day in (("batch1", "Thu Mar 01"), ("batch16", "Thu Mar 08")):
        rows = []
        for number in range(60):
            bad = rng.random() < 0.3
            decided = "Fri Mar 09 10:00:00 PST 2018"
            rows.append(
                dict.fromkeys(GIVE_AWAYS[:3], "0% (0/9)" if bad else "100% (9/9)")
                | {
                    "HITId": "again" if bad else f"{name}-{number}",
                    "AssignmentId": f"{name}-{number}",
                    "WorkerId": f"W{number % 12}",
                    "AssignmentStatus": "Rejected" if bad else "Approved",
                    "SubmitTime": f"{day} 10:{number:02}:00 PST 2018",
                    "ApprovalTime": "" if bad else decided,
                    "RejectionTime": decided if bad else "",
                    "AutoApprovalTime": "" if bad else decided,
                    "RequesterFeedback": "Too vague." if bad else "",
                    "WorkTimeInSeconds": rng.randrange(30, 300),
                    "Input.image_url": f"https://screens.example/{'again' if bad else number}.png",
                    "Answer.HighLevel": f"This screen lists {rng.randrange(20)} songs.",
                    "Answer.LowLevel1": "The button at the top plays them.",
                }
            )
        write(folder / f"{name}.csv", rows)
    return folder


def write(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def scramble(source, target, columns):
    rng = random.Random(0)
    with source.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    for column in columns:
        # Drawing with replacement also changes how often each HIT and screen repeats.
        cells = rng.choices([row[column] for row in rows], k=len(rows))
        for row, cell in zip(rows, cells, strict=True):
            row[column] = cell
    rng.shuffle(rows)
    write(target, rows)


def risks(folder):
    past, queue = triage.split(triage.load(folder), "batch16")
    vetted, verdicts = [row.submission for row in past], [row.discarded for row in past]
    ranking = rank(vetted, verdicts, [row.submission for row in queue])
    assert ranking.learned
    return {row.assignment: risk for row, risk in zip(queue, ranking.risks, strict=True)}


@pytest.mark.parametrize("study", ["invented", "clarity"])
def test_scrambling_the_give_away_columns_changes_no_risk(study, request, tmp_path):
    folder = request.getfixturevalue(study)
    for path in folder.glob("batch*.csv"):
        own_verdicts = ("AssignmentStatus",) if path.stem == "batch16" else ()
        scramble(path, tmp_path / path.name, GIVE_AWAYS + own_verdicts)

    assert risks(tmp_path) == risks(folder)


def test_scrambling_a_column_that_counts_is_noticed(invented, tmp_path):
    for path in invented.iterdir():
        scramble(path, tmp_path / path.name, ["WorkTimeInSeconds"])

    assert risks(tmp_path) != risks(invented)
