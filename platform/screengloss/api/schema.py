"""What the OpenAPI document says of every call."""

from typing import Any

MESSAGE = {"type": "object", "properties": {"detail": {"type": "string"}}, "required": ["detail"]}
TOTAL = {"type": "integer", "description": "What the call would spend. Repeat the call with it to confirm."}
ERRORS = {
    "400": ("Malformed input. Each key names a field and holds its problems.", {"type": "object"}),
    "401": ("The token is missing or wrong.", MESSAGE),
    "403": ("The token's role does not allow this.", MESSAGE),
    "404": ("There is no such row or page.", MESSAGE),
    "409": (
        "It cannot be done now.",
        MESSAGE | {"properties": {"detail": {"type": "string"}, "total": TOTAL}},
    ),
    "415": ("The call does not take this type of body.", MESSAGE),
    "429": ("Too many requests. Retry-After gives the seconds to wait.", MESSAGE),
    "503": ("The database or the disk has failed for now. Try again.", MESSAGE),
}


def add_errors(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    result["components"]["responses"] = {
        status: {"description": meaning, "content": {"application/json": {"schema": shape}}}
        for status, (meaning, shape) in ERRORS.items()
    }
    for operations in result["paths"].values():
        for operation in operations.values():
            for status in ERRORS:
                operation["responses"].setdefault(status, {"$ref": f"#/components/responses/{status}"})
    return result
