"""A stand-in for MTurk's requester API, the worker's frame and the submit hand-off."""

import json
import secrets
import time
from decimal import Decimal
from html import escape
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.standins import mturk_rules as rules
from tests.standins.base import Refusal, Reply, StandIn, page
from tests.standins.mturk_rules import require

TARGET = "MTurkRequesterServiceV20170117."
STATUSES = {"awaiting": "Submitted", "approved": "Approved", "rejected": "Rejected"}
OPERATIONS = {
    "GetAccountBalance": "_balance",
    "CreateHIT": "_create_hit",
    "GetHIT": "_get_hit",
    "ListHITs": "_list_hits",
    "UpdateExpirationForHIT": "_update_expiration",
    "CreateAdditionalAssignmentsForHIT": "_extend",
    "ListAssignmentsForHIT": "_list_assignments",
    "GetAssignment": "_get_assignment",
    "ApproveAssignment": "_approve_assignment",
    "RejectAssignment": "_reject_assignment",
    "SendBonus": "_send_bonus",
    "ListBonusPayments": "_list_bonuses",
}


def cents(amount):
    return int(Decimal(amount) * 100)


def dollars(amount):
    return f"{Decimal(amount) / 100:.2f}"


def paged(body, key, items, view):
    token = body.get("NextToken", "p:0")
    require(token[:2] == "p:" and token[2:].isdecimal(), "InvalidParameterValue", "Invalid NextToken.")
    start = int(token[2:])
    end = start + body.get("MaxResults", 10)
    rows = [view(item) for item in items[start:end]]
    return {key: rows, "NumResults": len(rows), **({"NextToken": f"p:{end}"} if end < len(items) else {})}


class MTurk(StandIn):
    _json_type = "application/x-amz-json-1.1"
    _operations = OPERATIONS
    _may_abandon = ("active",)

    def __init__(self):
        super().__init__()
        self._hits = {}
        self._large = set()  # HITs created with 10 or more assignments.
        self._tokens = {}

    def preview_url(self):
        with self._lock:
            return self._external(self._current(), assignmentId="ASSIGNMENT_ID_NOT_AVAILABLE")

    def _handle(self, request):
        route = (request.method, request.path)
        if route == ("GET", "/frame"):
            frame = (
                f'<iframe title="HIT" src="{escape(request.query.get("src", ""))}" '
                'sandbox="allow-forms allow-scripts allow-same-origin" '
                'style="width: 100%; height: 85vh; border: 0"></iframe>'
            )
            return Reply(page("Worker site", frame))
        if route == ("POST", "/mturk/externalSubmit"):
            return self._external_submit(dict(parse_qsl(request.body.decode(), keep_blank_values=True)))
        target = request.headers.get("X-Amz-Target", "")
        if request.method != "POST" or not target.startswith(TARGET):
            return Reply(page("Not found"), 404)
        operation = target.removeprefix(TARGET)
        try:
            body = json.loads(request.body or b"{}")
        except ValueError:
            body = None
        return self._call(
            operation,
            lambda: self._check(operation, body),
            lambda: Reply(getattr(self, OPERATIONS[operation])(body) or {}),
        )

    def _check(self, operation, body):
        if problem := "; ".join(rules.problems(operation, body)):
            self.invalid.append(f"{operation}: {problem}")
            raise Refusal(Reply({"__type": "ParameterValidationError", "Message": problem}, 400))
        require(operation in OPERATIONS, "UnknownOperation", f"The stand-in does not have {operation}.")

    def _fault(self, mode):
        if mode == "throttle":
            return Reply({"__type": "ThrottlingException", "Message": "Rate exceeded"}, 400)
        return Reply({"__type": "ServiceFault", "Message": "The service is unavailable."}, 500)

    def _external_submit(self, form):
        assignment_id = form.pop("assignmentId", None)
        with self._lock:
            work = next((w for w in self._works if w.id == assignment_id and w.state == "active"), None)
            if work is None or not form:
                return Reply(page("There was a problem submitting your results"), 400)
            self._submit(work, form)
        return Reply(page("HIT submitted"))

    def _new_id(self):
        return "3" + secrets.token_hex(15)[1:].upper()

    def _current(self):
        return self.listings[-1]["HITId"] if self.listings else None

    def _is_open(self, hit_id):
        return self._hits[hit_id]["Expiration"] > time.time()

    def _places(self, hit_id):
        return self._hits[hit_id]["MaxAssignments"]

    def _free(self, hit_id):
        return self._places(hit_id) - len(self._works_in(hit_id, "active", *STATUSES))

    def _price(self, hit_id):
        reward = cents(self._hits[hit_id]["Reward"])
        return reward, rules.fee(reward, 40 if hit_id in self._large else 20)

    def _admits(self, hit_id, earlier):
        return all(work.state == "gone" for work in earlier)

    def _external(self, hit_id, **parameters):
        url = urlsplit(rules.external_url(self._hits[hit_id]["Question"]))
        query = "&".join(filter(None, [url.query, urlencode({**parameters, "hitId": hit_id})]))
        return url._replace(query=query).geturl()

    def _arrival(self, work):
        return self._external(
            work.listing, assignmentId=work.id, workerId=work.participant, turkSubmitTo=self.url
        )

    def _submit(self, work, answer):
        super()._submit(work, {"code": answer} if isinstance(answer, str) else answer or {})

    def _changed(self, work):
        self._hit(work.listing)

    def _hit(self, hit_id):
        """A HIT with its status and counts brought up to date."""
        require(hit_id in self._hits, "HITDoesNotExist", f"Hit {hit_id} does not exist.")
        free, pending = self._free(hit_id), len(self._works_in(hit_id, "active"))
        idle = "Unassignable" if pending else "Reviewable"
        self._hits[hit_id].update(
            HITStatus="Assignable" if free and self._is_open(hit_id) else idle,
            NumberOfAssignmentsAvailable=free,
            NumberOfAssignmentsPending=pending,
            NumberOfAssignmentsCompleted=len(self._works_in(hit_id, "approved", "rejected")),
        )
        return self._hits[hit_id]

    def _assignment(self, assignment_id):
        work = next((w for w in self._works if w.id == assignment_id and w.state in STATUSES), None)
        require(work, "AssignmentDoesNotExist", f"Assignment {assignment_id} does not exist.")
        return work

    def _view(self, work):
        answers = "".join(
            f"<Answer><QuestionIdentifier>{escape(name)}</QuestionIdentifier>"
            f"<FreeText>{escape(value)}</FreeText></Answer>"
            for name, value in work.answer.items()
        )
        namespace = f"{rules.SCHEMAS}/2005-10-01/QuestionFormAnswers.xsd"
        view = {
            "AssignmentId": work.id,
            "WorkerId": work.participant,
            "HITId": work.listing,
            "AssignmentStatus": STATUSES[work.state],
            "AcceptTime": work.started,
            "SubmitTime": work.submitted,
            "AutoApprovalTime": work.submitted + self._hits[work.listing]["AutoApprovalDelayInSeconds"],
            "Answer": f'<QuestionFormAnswers xmlns="{namespace}">{answers}</QuestionFormAnswers>',
        }
        if work.decided:
            view["ApprovalTime" if work.state == "approved" else "RejectionTime"] = work.decided
        if work.state == "rejected":
            view["RequesterFeedback"] = work.message
        return view

    def _afford(self, amount):
        require(amount <= self.funds - self._spent, "InsufficientFunds", "Your account has too little money.")

    def _refuse_repeat(self, kind, body):
        token = body.get("UniqueRequestToken")
        earlier = token and self._tokens.get((kind, token))
        if kind == "hit":
            require(not earlier, "HitAlreadyExists", f'The HIT with ID "{earlier}" already exists.')
        require(not earlier, "DuplicateRequest", f"The idempotency token {token} has already been used.")

    def _remember(self, kind, body, result):
        self._tokens[kind, body.get("UniqueRequestToken")] = result

    def _balance(self, body):
        return {"AvailableBalance": dollars(self.funds - self._spent)}

    def _create_hit(self, body):
        self._refuse_repeat("hit", body)
        hit_id, now = self._new_id(), time.time()
        hit = {"MaxAssignments": 1, "AutoApprovalDelayInSeconds": 30 * rules.DAY, **body}
        hit.pop("UniqueRequestToken", None)
        reward, large = cents(hit["Reward"]), hit["MaxAssignments"] >= 10
        self._afford(hit["MaxAssignments"] * (reward + rules.fee(reward, 40 if large else 20)))
        hit.update(HITId=hit_id, HITTypeId=self._new_id(), HITGroupId=self._new_id())
        hit.update(CreationTime=now, Expiration=now + hit["LifetimeInSeconds"])
        if large:
            self._large.add(hit_id)
        self._hits[hit_id] = hit
        self.listings.append(hit)
        self._remember("hit", body, hit_id)
        return {"HIT": self._hit(hit_id)}

    def _get_hit(self, body):
        return {"HIT": self._hit(body["HITId"])}

    def _list_hits(self, body):
        return paged(body, "HITs", list(reversed(self._hits)), self._hit)

    def _update_expiration(self, body):
        self._hit(body["HITId"])["Expiration"] = body["ExpireAt"]
        self._hit(body["HITId"])

    def _extend(self, body):
        self._refuse_repeat("extension", body)
        hit, added = self._hit(body["HITId"]), body["NumberOfAdditionalAssignments"]
        require(
            hit["HITId"] in self._large or hit["MaxAssignments"] + added < 10,
            "InvalidMaximumAssignmentsIncrease",
            "A HIT created with fewer than 10 assignments cannot be extended to 10 or more.",
        )
        self._afford(added * sum(self._price(hit["HITId"])))
        hit["MaxAssignments"] += added
        self._remember("extension", body, self._hit(hit["HITId"]))

    def _list_assignments(self, body):
        wanted = body.get("AssignmentStatuses") or STATUSES.values()
        works = [
            w for w in self._works_in(self._hit(body["HITId"])["HITId"]) if STATUSES.get(w.state) in wanted
        ]
        return paged(body, "Assignments", sorted(works, key=lambda work: work.submitted), self._view)

    def _get_assignment(self, body):
        work = self._assignment(body["AssignmentId"])
        return {"Assignment": self._view(work), "HIT": self._hit(work.listing)}

    def _undecided(self, body):
        work = self._assignment(body["AssignmentId"])
        require(
            work.state == "awaiting" or (work.state == "rejected" and body.get("OverrideRejection")),
            "InvalidAssignmentState",
            "This operation can be called with a status of: Submitted",
        )
        return work

    def _approve_assignment(self, body):
        self._approve(self._undecided(body))

    def _reject_assignment(self, body):
        self._reject(self._undecided(body), body["RequesterFeedback"])

    def _send_bonus(self, body):
        self._refuse_repeat("bonus", body)
        work, amount = self._assignment(body["AssignmentId"]), cents(body["BonusAmount"])
        require(
            work.participant == body["WorkerId"], "InvalidParameterValue", "Not this worker's assignment."
        )
        require(amount, "InvalidParameterValue", "BonusAmount must be positive.")
        self._afford(amount + rules.fee(amount))
        self._pay_bonus(work, amount, rules.fee(amount), body["Reason"])
        self._remember("bonus", body, work.id)

    def _list_bonuses(self, body):
        by_hit = "HITId" in body
        require(by_hit != ("AssignmentId" in body), "InvalidParameterValue", "Give HITId or AssignmentId.")
        if by_hit:
            works = self._works_in(self._hit(body["HITId"])["HITId"])
        else:
            works = [self._assignment(body["AssignmentId"])]
        payments = [
            {
                "WorkerId": work.participant,
                "AssignmentId": work.id,
                "BonusAmount": dollars(bonus["cents"]),
                "Reason": bonus["reason"],
                "GrantTime": bonus["at"],
            }
            for work in works
            for bonus in work.bonuses
        ]
        return paged(body, "BonusPayments", payments, dict)
