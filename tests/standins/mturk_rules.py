"""MTurk's request validation, fees and errors."""

import re
from functools import cache
from xml.etree import ElementTree

import botocore.session
from botocore.validate import ParamValidator

from tests.standins.base import Refusal, Reply, is_loopback

SCHEMAS = "http://mechanicalturk.amazonaws.com/AWSMechanicalTurkDataSchemas"
QUESTION = f"{{{SCHEMAS}/2006-07-14/ExternalQuestion.xsd}}"
DAY = 86_400
LENGTHS = {
    "Title": 128,
    "Description": 2000,
    "Keywords": 1000,
    "RequesterAnnotation": 255,
    "RequesterFeedback": 1024,
    "UniqueRequestToken": 64,
    "QualificationRequirements": 10,
}
RANGES = {
    "LifetimeInSeconds": (30, 365 * DAY),
    "AssignmentDurationInSeconds": (30, 365 * DAY),
    "AutoApprovalDelayInSeconds": (0, 30 * DAY),
    "MaxAssignments": (1, 1_000_000_000),
    "NumberOfAdditionalAssignments": (1, 1_000_000_000),
    "MaxResults": (1, 100),
}


@cache
def model():
    return botocore.session.get_session().get_service_model("mturk")


def fee(cents, percent=20):
    return max(1, (cents * percent + 50) // 100)


def require(condition, code, message):
    if not condition:
        body = {"__type": "RequestError", "Message": message, "TurkErrorCode": f"AWS.MechanicalTurk.{code}"}
        raise Refusal(Reply(body, 400))


def external_url(question):
    root = ElementTree.fromstring(question)
    if root.tag != f"{QUESTION}ExternalQuestion":
        raise ValueError("the root must be a namespaced ExternalQuestion")
    if [child.tag for child in root] != [f"{QUESTION}ExternalURL", f"{QUESTION}FrameHeight"]:
        raise ValueError("the children must be ExternalURL and FrameHeight")
    url, height = ((child.text or "").strip() for child in root)
    if not (url.startswith("https://") or (url.startswith("http://") and is_loopback(url))):
        raise ValueError("ExternalURL must use HTTPS")
    if not height.isdecimal():
        raise ValueError("FrameHeight must be a whole number")
    return url


def problems(operation, body):
    """What is wrong with a request. botocore's validator leaves out maximums and patterns."""
    if operation not in model().operation_names:
        yield "no such operation"
        return
    report = ParamValidator().validate(body, model().operation_model(operation).input_shape)
    if report.has_errors():
        yield report.generate_report()
        return
    for name, value in body.items():
        if name in LENGTHS and len(value) > LENGTHS[name]:
            yield f"{name} is longer than {LENGTHS[name]}"
        if name in RANGES and not RANGES[name][0] <= value <= RANGES[name][1]:
            yield f"{name} is outside {RANGES[name]}"
        if name in ("Reward", "BonusAmount") and not re.fullmatch(r"[0-9]+(\.[0-9]{0,2})?", value):
            yield f"{name} must be dollars with at most two decimals"
        if name in ("Title", "Description", "Reason") and not value.strip():
            yield f"{name} is empty"
        if isinstance(value, str) and re.search("[\U00010000-\U0010ffff\ud800-\udfff]", value):
            yield f"{name} holds an unsupported character"
        if name == "RequesterFeedback" and re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f]", value):
            yield f"{name} holds a control character"
    if any(len(entry.get("LocaleValues", [])) > 30 for entry in body.get("QualificationRequirements", [])):
        yield "a requirement has more than 30 locales"
    if operation == "CreateHIT":
        try:
            external_url(body.get("Question", ""))
            if len(body["Question"].encode()) > 65_535:
                yield "Question is longer than 65,535 bytes"
        except (ValueError, ElementTree.ParseError) as error:
            yield f"Question: {error}"
