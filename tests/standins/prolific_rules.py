"""Prolific's filters, fees, errors and rules for a study."""

import math

from tests.standins.base import Refusal, Reply

HOURLY_MINIMUM = {"GBP": 600, "USD": 800}
REJECTION_CATEGORIES = {
    *("TOO_QUICKLY", "TOO_SLOWLY", "FAILED_INSTRUCTIONS", "INCOMP_LONGITUDINAL", "FAILED_CHECK"),
    *("LOW_EFFORT", "MALINGERING", "NO_CODE", "BAD_CODE", "NO_DATA", "UNSUPP_DEVICE", "OTHER"),
}
REQUIRED = (
    *("name", "description", "external_study_url", "prolific_id_option"),
    *("total_available_places", "estimated_completion_time", "reward"),
)
EDITABLE_WHEN_PUBLISHED = {"internal_name", "total_available_places", "access_details", "submissions_config"}
COUNTRIES = (
    *("Germany", "France", "Canada", "United States", "Ireland", "India"),
    *("New Zealand", "United Kingdom", "South Africa", "Australia"),
)


def choice_filter(filter_id, title, labels):
    # The ids differ from those quoted in public scripts, so a client has to look them up.
    choices = {str(number): label for number, label in enumerate(labels, 101)}
    kind = {"type": "select", "data_type": "ChoiceID"}
    return {"filter_id": filter_id, "title": title, "choices": choices, **kind}


def range_filter(filter_id, title, most):
    kind = {"type": "range", "data_type": "integer"}
    return {"filter_id": filter_id, "title": title, "min": 0, "max": most, **kind}


FILTERS = [
    choice_filter("current-country-of-residence", "Current Country of Residence", COUNTRIES),
    choice_filter("fluent-languages", "Fluent languages", ("French", "German", "English", "Spanish")),
    range_filter("approval_numbers", "Number of previous submissions", 100_000),
    range_filter("approval_rate", "Approval Rate", 100),
    {
        "filter_id": "previous_studies_blocklist",
        "title": "Exclude participants from previous studies",
        "type": "select",
        "data_type": "StudyID",
        "choices": {},
    },
]


def fee(cents):
    return round(cents / 3)


def cost(reward, places):
    return places * (reward + fee(reward))


def error(detail, status=400):
    body = {"status": status, "error_code": 140000 + status, "title": "Request failed", "detail": detail}
    return Reply({"error": body}, status)


def require(condition, detail, status=400):
    if not condition:
        raise Refusal(error(detail, status))


def check_filter(chosen, study_ids):
    name = chosen.get("filter_id")
    known = next((entry for entry in FILTERS if entry["filter_id"] == name), None)
    require(known, {"filters": [f"Unknown filter {name}."]})
    if known["type"] == "select":
        allowed = study_ids if known["data_type"] == "StudyID" else known["choices"]
        values = chosen.get("selected_values")
        require(values and all(v in allowed for v in values), {"filters": [f"Invalid choices for {name}."]})
        return
    bounds = chosen.get("selected_range") or {}
    lower, upper = bounds.get("lower", known["min"]), bounds.get("upper", known["max"])
    whole = bounds and isinstance(lower, int) and isinstance(upper, int)
    require(
        whole and known["min"] <= lower <= upper <= known["max"], {"filters": [f"Invalid range for {name}."]}
    )


def check_study(study, currency, study_ids):
    for name in REQUIRED:
        require(study.get(name), {name: ["This field is required."]})
    for name in ("reward", "total_available_places", "estimated_completion_time"):
        require(study[name] > 0 and study[name] == int(study[name]), {name: ["Must be a positive integer."]})
    minutes = study["estimated_completion_time"]
    least = 2 + 2 * minutes + 2 * math.sqrt(minutes)
    require(
        study.get("maximum_allowed_time", least) >= least,
        {"maximum_allowed_time": [f"Must be at least {math.ceil(least)} minutes."]},
    )
    require(
        study["reward"] * 60 >= HOURLY_MINIMUM[currency] * minutes,
        {"reward": [f"Must be at least {HOURLY_MINIMUM[currency] / 100:.2f} {currency} per hour."]},
    )
    codes = study.get("completion_codes", [])
    require(len({code["code"] for code in codes}) == len(codes), {"completion_codes": ["Must be unique."]})
    for code in codes:
        actions = {action["action"] for action in code["actions"]}
        require(
            not {"MANUALLY_REVIEW", "AUTOMATICALLY_APPROVE"} <= actions,
            {"completion_codes": ["A code cannot be both reviewed and approved automatically."]},
        )
    for chosen in study.get("filters") or []:
        check_filter(chosen, study_ids)
