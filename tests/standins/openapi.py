"""Checks requests against Prolific's OpenAPI file, where the reference data folder holds it."""

import re
from functools import cache

import yaml
from jsonschema import Draft202012Validator, validators
from jsonschema.exceptions import best_match

from tests.shared_data import ROOT

# The file's oneOf branches overlap (1000 is both an integer and a number), so read strictly it
# would refuse every range filter.
Validator = validators.extend(Draft202012Validator, {"oneOf": Draft202012Validator.VALIDATORS["anyOf"]})


@cache
def document():
    path = ROOT / "prolific-openapi.yaml"
    return yaml.load(path.read_bytes(), yaml.CSafeLoader) if path.exists() else None


@cache
def templates():
    """Path patterns, with literal paths ahead of the templates that would also match them."""
    paths = sorted(document()["paths"].items(), key=lambda item: item[0].count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), methods) for path, methods in paths]


def problem(method, path, query, body):
    """What is wrong with a request, or None."""
    if document() is None:
        return None
    methods = next((methods for pattern, methods in templates() if pattern.fullmatch(path)), {})
    operation = methods.get(method.lower())
    if operation is None:
        return "no such operation"
    known = {p["name"]: p.get("required") for p in operation.get("parameters", []) if p["in"] == "query"}
    if unknown := query.keys() - known.keys():
        return f"unknown query parameters {sorted(unknown)}"
    if missing := [name for name, required in known.items() if required and name not in query]:
        return f"missing query parameters {missing}"
    content = operation.get("requestBody", {}).get("content", {}).get("application/json")
    if content is None:
        return None
    schema = {**content["schema"], "components": document()["components"]}
    error = best_match(Validator(schema).iter_errors(body))
    return f"{error.json_path}: {error.message}" if error else None
