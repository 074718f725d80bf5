"""schemathesis against the API's own schema. SCREENGLOSS_TEST_EXAMPLES asks for a longer search."""

import os
from itertools import count

import hypothesis
import pytest
import schemathesis
from django.core import signals
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, transaction
from rest_framework.authtoken.models import Token
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi import checks

EXAMPLES = int(os.environ.get("SCREENGLOSS_TEST_EXAMPLES", 2))
ONLY = os.environ.get("SCREENGLOSS_TEST_PATHS", "")
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
# Random names find no row, and the call would end at its first check.
KNOWN = {"project": "study", "slug": "study"} | dict.fromkeys(
    ["id", "batch", "dataset", "run", "screen", "visit", "worker"], 1
)


@pytest.fixture
def schema(first_rows, worker, researcher, prolific, mturk):
    signals.request_started.disconnect(close_old_connections)
    signals.request_finished.disconnect(close_old_connections)
    headers = {"Authorization": f"Token {Token.objects.create(user=researcher).key}", "Host": "localhost"}
    loaded = schemathesis.openapi.from_wsgi("/api/schema/", get_wsgi_application(), headers=headers)
    loaded.config.update(headers=headers)
    yield loaded
    signals.request_started.connect(close_old_connections)
    signals.request_finished.connect(close_old_connections)


def point_at_rows(case):
    for values in (case.path_parameters, case.query, case.body):
        if isinstance(values, dict):
            values.update({name: KNOWN[name] for name in values if name in KNOWN})


def problems_of(operation, mode):
    found, number = {}, count()

    @hypothesis.settings(
        max_examples=EXAMPLES,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(operation.as_strategy(generation_mode=mode))
    def call(case):
        if next(number) % 4 != 3:
            point_at_rows(case)
        # Each call finds the study as it was, and no job that it queues is started.
        with transaction.atomic():
            try:
                case.call_and_validate(checks=CHECKS)
            except FailureGroup as failures:
                found.setdefault(
                    failures.exceptions[0].title,
                    f"{str(failures.exceptions[0])[:600]}\n{case.as_curl_command()[:600]}",
                )
            transaction.set_rollback(True)

    try:
        call()
    except hypothesis.errors.Unsatisfiable:
        assert mode is GenerationMode.NEGATIVE  # a call that takes nothing has no wrong input
    return [f"{operation.label}: {problem}" for problem in found.values()]


def test_no_call_fails_or_departs_from_the_schema(schema):
    operations = [result.ok() for result in schema.get_all_operations()]

    problems = [
        problem
        for operation in operations
        if operation.path.startswith(f"/api/{ONLY}")
        for mode in GenerationMode
        for problem in problems_of(operation, mode)
    ]

    assert len(operations) > 100
    assert not problems, "\n\n".join(problems)
