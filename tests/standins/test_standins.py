import base64
import hmac
import queue
import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, HTTPServer

import boto3
import httpx
import pytest
from botocore.config import Config
from botocore.exceptions import ClientError

from tests.standins.mturk import MTurk
from tests.standins.mturk_rules import QUESTION
from tests.standins.prolific import Prolific

STUDY = {
    "name": "Screens",
    "description": "Describe screens.",
    "external_study_url": "http://127.0.0.1/in?p={{%PROLIFIC_PID%}}&s={{%SESSION_ID%}}",
    "prolific_id_option": "url_parameters",
    "total_available_places": 1,
    "estimated_completion_time": 5,
    "reward": 100,
    "completion_codes": [
        {"code": "OK", "code_type": "COMPLETED", "actions": [{"action": "MANUALLY_REVIEW"}]}
    ],
    "filters": [{"filter_id": "approval_rate", "selected_range": {"lower": 90, "upper": 100}}],
}
HIT = {
    "Title": "Screens",
    "Description": "Describe screens.",
    "Reward": "0.50",
    "LifetimeInSeconds": 600,
    "AssignmentDurationInSeconds": 600,
    "Question": f'<ExternalQuestion xmlns="{QUESTION[1:-1]}"><ExternalURL>http://127.0.0.1/in?a=1'
    "</ExternalURL><FrameHeight>0</FrameHeight></ExternalQuestion>",
}


@pytest.fixture
def prolific():
    with Prolific() as standin:
        yield standin


@pytest.fixture
def api(prolific):
    headers = {"Authorization": "Token test-token"}
    with httpx.Client(base_url=f"{prolific.url}/api/v1/", headers=headers, trust_env=False) as client:
        yield client


@pytest.fixture
def mturk():
    with MTurk() as standin:
        yield standin


@pytest.fixture
def boto(mturk, monkeypatch):
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    config = Config(retries={"total_max_attempts": 1}, proxies={})
    return boto3.Session("key", "secret", region_name="us-east-1").client(
        "mturk", endpoint_url=mturk.url, config=config
    )


def publish(api, **changes):
    study_id = api.post("studies/", json={**STUDY, **changes}).raise_for_status().json()["id"]
    api.post(f"studies/{study_id}/transition/", json={"action": "PUBLISH"}).raise_for_status()
    return study_id


def test_prolific_study_from_publishing_to_payment(prolific, api):
    study_id = publish(api, project=prolific.project_id)
    assert prolific.enter("ann", "s1") == "http://127.0.0.1/in?p=ann&s=s1"
    assert prolific.enter("bob") is None
    assert api.post("submissions/s1/transition/", json={"action": "APPROVE"}).status_code == 400
    assert "Submission complete" in api.get(f"{prolific.url}/submissions/complete?cc=OK").text
    assert not prolific.is_open()
    rejection = {"action": "REJECT", "rejection_category": "LOW_EFFORT", "message": "x" * 99}
    assert api.post("submissions/s1/transition/", json=rejection).status_code == 400
    api.post("submissions/s1/transition/", json={**rejection, "message": "x" * 100}).raise_for_status()
    assert prolific.enter("bob", "s2")
    prolific.submit("bob")
    api.post("submissions/s2/request-return/", json={"request_return_reasons": ["Why"]}).raise_for_status()
    prolific.fail_next("transition", "repeat")
    api.post("submissions/s2/transition/", json={"action": "APPROVE"}).raise_for_status()
    assert (prolific.rewards("bob"), prolific.spent(), prolific.message("bob")) == (100, 133, "Why")
    assert api.get(f"projects/{prolific.project_id}/studies/").json()["results"][0]["status"] == "COMPLETED"
    api.patch(f"studies/{study_id}/", json={"total_available_places": 2}).raise_for_status()
    assert prolific.is_open()
    assert api.patch(f"studies/{study_id}/", json={"total_available_places": 1}).status_code == 400
    assert api.get(f"workspaces/{prolific.workspace_id}/balance/").json()["currency_code"] == "GBP"
    assert prolific.invalid == []


@pytest.mark.parametrize(
    "changes",
    [
        {"reward": 49},
        {"maximum_allowed_time": 16},
        {"filters": [{"filter_id": "fluent-languages", "selected_values": ["19"]}]},
    ],
)
def test_prolific_refuses_bad_studies(api, changes):
    assert api.post("studies/", json={**STUDY, **changes}).status_code == 400


def test_prolific_checks_the_token_and_the_schema(prolific, api):
    assert api.get("studies/", headers={"Authorization": "Token other"}).status_code == 401
    if not prolific.validates:
        pytest.skip("prolific-openapi.yaml is not in the reference data folder")
    assert api.post("studies/", json={**STUDY, "reward": "1"}).status_code == 400
    assert api.get("studies/?colour=red").status_code == 400
    assert api.get("nothing/").status_code == 400
    assert len(prolific.invalid) == 3


def test_prolific_pages_submissions(prolific, api):
    study_id = publish(api, total_available_places=21)
    for number in range(21):
        prolific.enter(f"p{number}")
    first = api.get("submissions/", params={"study": study_id}).json()
    last = api.get(first["_links"]["next"]["href"]).json()
    assert (len(first["results"]), len(last["results"]), last["_links"]["next"]["href"]) == (20, 1, None)
    assert api.get("submissions/", params={"study": study_id, "page": 3}).status_code == 404


@pytest.mark.parametrize(
    ("mode", "outcome", "paid"),
    [
        ("throttle", 429, 0),
        ("error", 500, 0),
        ("drop", httpx.RemoteProtocolError, 0),
        ("lost", httpx.RemoteProtocolError, 1),
        ("hang", httpx.ReadTimeout, 1),
        ("repeat", 202, 2),
    ],
)
def test_faults_on_a_bonus(prolific, api, mode, outcome, paid):
    study_id = publish(api)
    prolific.enter("ann", "s1")
    batch = api.post("submissions/bonus-payments/", json={"study_id": study_id, "csv_bonuses": "ann,0.30"})
    prolific.bonus_delay = 60
    prolific.fail_next("pay_bonus", mode)
    try:
        seen = api.post(f"bulk-bonus-payments/{batch.json()['id']}/pay/", timeout=0.5).status_code
    except httpx.TransportError as error:
        seen = type(error)
    assert (seen, prolific.bonuses("ann"), prolific.spent()) == (outcome, [30] * paid, 40 * paid)
    assert api.get("submissions/s1/").json()["bonus_payments"] == []
    prolific.bonus_delay = 0
    assert api.get("submissions/s1/").json()["bonus_payments"] == [30] * paid


def test_prolific_delivers_signed_webhooks(prolific, api):
    received = queue.Queue()

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            received.put((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))

    publish(api)
    workspace = {"workspace_id": prolific.workspace_id}
    secret = api.post("hooks/secrets/", json=workspace).json()["value"]
    with HTTPServer(("127.0.0.1", 0), Receiver) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        event = {
            "event_type": "submission.status.change",
            "target_url": f"http://127.0.0.1:{server.server_port}",
        }
        hook = api.post("hooks/subscriptions/", json={**workspace, **event})
        api.post(f"hooks/subscriptions/{hook.json()['id']}/", json={"secret": hook.headers["X-Hook-Secret"]})
        assert len(api.get("hooks/subscriptions/").json()["results"]) == 1
        prolific.deliver_webhooks = True
        prolific.enter("ann")
        for headers, body in (received.get(timeout=5), prolific.notification("ann")):
            digest = hmac.digest(
                secret.encode(), headers["X-Prolific-Request-Timestamp"].encode() + body, "sha256"
            )
            assert headers["X-Prolific-Request-Signature"] == base64.b64encode(digest).decode()


def test_mturk_hit_from_publishing_to_payment(mturk, boto):
    hit_id = boto.create_hit(**HIT, MaxAssignments=12, UniqueRequestToken="t")["HIT"]["HITId"]
    with pytest.raises(ClientError, match=hit_id):
        boto.create_hit(**HIT, UniqueRequestToken="t")
    assert "a=1&assignmentId=ASSIGNMENT_ID_NOT_AVAILABLE" in mturk.preview_url()
    mturk.enter("ANN", "S1")
    mturk.abandon("ANN")
    assert (
        "<iframe"
        in httpx.get(f"{mturk.url}/frame", params={"src": mturk.enter("ABE", "S1")}, trust_env=False).text
    )
    for form, status in (({}, 400), ({"done": "1"}, 200)):
        url = f"{mturk.url}/mturk/externalSubmit"
        assert httpx.post(url, data={"assignmentId": "S1", **form}, trust_env=False).status_code == status
    for number in range(10):
        mturk.enter(f"A{number}")
        mturk.submit(f"A{number}")
    pages = boto.get_paginator("list_assignments_for_hit").paginate(HITId=hit_id)
    assert [page["NumResults"] for page in pages] == [10, 1]
    boto.approve_assignment(AssignmentId="S1")
    with pytest.raises(ClientError, match="Submitted"):
        boto.approve_assignment(AssignmentId="S1")
    boto.reject_assignment(AssignmentId=mturk.submission_id("A0"), RequesterFeedback="No")
    mturk.fail_next("SendBonus", "repeat")
    with pytest.raises(ClientError, match="already been used"):
        boto.send_bonus(
            WorkerId="ABE", AssignmentId="S1", BonusAmount="0.02", Reason="Good", UniqueRequestToken="b"
        )
    assert len(boto.list_bonus_payments(HITId=hit_id)["BonusPayments"]) == 1
    assert (mturk.status("ANN"), mturk.rewards("ABE"), mturk.spent(), mturk.free_places()) == (
        "gone",
        50,
        73,
        1,
    )
    boto.update_expiration_for_hit(HITId=hit_id, ExpireAt=datetime(2015, 1, 1, tzinfo=UTC))
    assert mturk.enter("AMY") is None
    assert boto.list_hits()["HITs"][0]["HITStatus"] == "Reviewable"
    assert mturk.invalid == []


def test_mturk_refusals(mturk, boto):
    for changes in ({"Title": "\N{ROCKET}"}, {"Title": "x" * 129}, {"Question": "<a>&</a>"}):
        with pytest.raises(ClientError, match="ParameterValidationError"):
            boto.create_hit(**{**HIT, **changes})
    assert len(mturk.invalid) == 3
    hit_id = boto.create_hit(**HIT)["HIT"]["HITId"]
    boto.create_additional_assignments_for_hit(HITId=hit_id, NumberOfAdditionalAssignments=8)
    with pytest.raises(ClientError, match="fewer than 10"):
        boto.create_additional_assignments_for_hit(HITId=hit_id, NumberOfAdditionalAssignments=1)
    mturk.fail_next("GetAccountBalance", "throttle")
    with pytest.raises(ClientError, match="ThrottlingException"):
        boto.get_account_balance()
    assert boto.get_account_balance()["AvailableBalance"] == "100000.00"
