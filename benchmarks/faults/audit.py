"""Holds the database and the marketplace's books against what people were told."""

import sqlite3
from collections import Counter
from collections.abc import Mapping
from contextlib import closing
from typing import Any

import psycopg2

from benchmarks.faults.people import BONUS, Records
from tests.standins.prolific import Prolific

REWARD, HITS_PER_VISIT, ANSWERS_PER_HIT = 50, 2, 3

STORED = """
    SELECT a.id, d.high, a.status FROM hits_assignment a
    JOIN annotations_description d ON d.assignment_id = a.id WHERE a.hit_id IS NOT NULL
"""
SLOTS = """
    SELECT h.wanted, h.vacancies, count(a.id) FROM hits_hit h LEFT JOIN hits_assignment a
    ON a.hit_id = h.id AND a.status IN ('open', 'submitted', 'accepted') GROUP BY h.id
"""
MET_TWICE = """
    SELECT 1 FROM hits_assignment a JOIN hits_item i ON i.hit_id = a.hit_id
    GROUP BY a.worker_id, i.subject HAVING count(*) > 1
"""
IMPORTED = """
    SELECT count(*) FROM hits_assignment a JOIN screengloss_project p ON p.id = a.project_id
    JOIN screengloss_source s ON s.id = a.source_id WHERE p.slug = 'archive' AND s.revealed
"""
NAMES = "SELECT v.id, i.external_id FROM hits_visit v JOIN hits_identity i ON i.worker_id = v.worker_id"
LEDGER = """
    SELECT coalesce(sum(p.amount + p.fee), 0) FROM hits_payout p JOIN hits_batch b ON b.id = p.batch_id
    WHERE p.status = 'paid' AND b.marketplace = 'prolific'
"""


def audit(environment: Mapping[str, str], records: Records, market: Prolific) -> dict[str, int]:
    """Counts of what went wrong. Plain SQL, so that it shares no mistake with the product."""

    def rows(sql: str) -> list[Any]:
        url, file = environment["DATABASE_URL"], f"{environment['SCREENGLOSS_HOME']}/screengloss.sqlite3"
        with closing(psycopg2.connect(url) if url else sqlite3.connect(file)) as database:
            cursor = database.cursor()
            cursor.execute(sql)
            return cursor.fetchall()

    stored = rows(STORED)
    texts, statuses = {pk: high for pk, high, _ in stored}, {pk: status for pk, _, status in stored}
    slots = rows(SLOTS)

    owed = Counter(name for name, _ in records.answers.values())
    owed = Counter({name: REWARD * count for name, count in owed.items()})
    names = dict(rows(NAMES))
    owed.update({names[visit]: BONUS for visit in records.bonuses})
    got = sum(records.files.values(), Counter())
    got.update({name: market.rewards(name) + sum(market.bonuses(name)) for name in records.participants})

    return {
        "answers_lost": sum(texts.get(pk) != high for pk, (_, high) in records.answers.items()),
        "answers_stored_twice": len(stored) - len(texts),
        "verdicts_lost": sum(statuses.get(pk) != f"{verdict}ed" for pk, verdict in records.verdicts.items()),
        "verdicts_stored_twice": len(
            rows("SELECT 1 FROM annotations_review GROUP BY assignment_id HAVING count(*) > 1")
        ),
        "hits_over_assigned": sum(taken > wanted for wanted, _, taken in slots),
        "slots_miscounted": sum(vacant + taken != wanted for wanted, vacant, taken in slots),
        "screens_met_twice": len(rows(MET_TWICE)),
        "people_overpaid": len(got - owed),
        "people_underpaid": len(owed - got),
        "payouts_left_to_a_person": len(rows("SELECT 1 FROM hits_payout WHERE problem != ''")),
        "ledger_off_by": abs(int(rows(LEDGER)[0][0]) - market.spent()),
        "imported_rows_off_by": abs(rows(IMPORTED)[0][0] - records.imported),
        "jobs_failed": len(rows("SELECT 1 FROM screengloss_job WHERE status = 'failed'")),
        "responses_500": records.failures.count(500),
        "responses_429": records.failures.count(429),
    }
