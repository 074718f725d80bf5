"""A stand-in for Prolific's API and its completion page."""

import json
import re
import time
from datetime import UTC, datetime
from decimal import Decimal
from urllib.parse import quote, urlencode

from tests.standins import openapi
from tests.standins import prolific_rules as rules
from tests.standins.base import Reply, page
from tests.standins.prolific_hooks import Webhooks, status_of
from tests.standins.prolific_rules import require

ROUTES = [
    ("GET", "projects/{}/", "project"),
    ("GET", "workspaces/{}/balance/", "balance"),
    ("POST", "study-cost-calculator/", "cost"),
    ("GET", "filters/", "filters"),
    ("GET", "studies/", "list_studies"),
    ("GET", "projects/{}/studies/", "list_studies"),
    ("POST", "studies/", "create_study"),
    ("GET", "studies/{}/", "study"),
    ("PATCH", "studies/{}/", "patch_study"),
    ("POST", "studies/{}/transition/", "transition_study"),
    ("GET", "submissions/", "submissions"),
    ("GET", "submissions/{}/", "submission"),
    ("POST", "submissions/{}/transition/", "transition"),
    ("POST", "submissions/{}/request-return/", "request_return"),
    ("POST", "submissions/bonus-payments/", "create_bonus"),
    ("POST", "bulk-bonus-payments/{}/pay/", "pay_bonus"),
    ("GET", "hooks/secrets/", "secrets"),
    ("POST", "hooks/secrets/", "create_secret"),
    ("GET", "hooks/subscriptions/", "subscriptions"),
    ("POST", "hooks/subscriptions/", "subscribe"),
    ("POST", "hooks/subscriptions/{}/", "confirm_subscription"),
]
FINISHED = ("AWAITING REVIEW", "COMPLETED")
STUDY_ROW = (
    *("id", "name", "internal_name", "status", "total_available_places", "places_taken"),
    *("estimated_completion_time", "reward", "total_cost", "published_at", "date_created"),
)


def iso(seconds):
    return seconds and datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


class Prolific(Webhooks):
    _operations = frozenset(name for _, _, name in ROUTES)
    _may_abandon = ("active", "awaiting")

    def __init__(self, token="test-token", currency="GBP"):
        super().__init__()
        self.token = token
        self.currency = currency
        self.project_id = self._new_id()
        self.bonus_delay = 0
        self.validates = openapi.document() is not None
        self._studies = {}
        self._holds = {}  # The action that keeps a study closed: PAUSE or STOP.
        self._batches = {}

    @property
    def environment(self):
        """The settings that point a site here."""
        addresses = {"PROLIFIC_API_URL": self.url, "PROLIFIC_APP_URL": self.url}
        return addresses | {"PROLIFIC_API_TOKEN": "test-token", "PROLIFIC_PROJECT_ID": self.project_id}

    def _handle(self, request):
        if (request.method, request.path) == ("GET", "/submissions/complete"):
            return self._complete(request.query.get("cc"))
        require(request.path.startswith("/api/v1/"), "Not found.", 404)
        try:
            body = json.loads(request.body or b"{}")
        except ValueError:
            body = None
        for method, template, name in ROUTES:
            match = re.fullmatch("/api/v1/" + template.format("([^/]+)"), request.path)
            if match and method == request.method:
                return self._dispatch(name, request, body, match.groups())
        self._check(request, body)
        return rules.error("The stand-in does not have this operation.", 404)

    def _dispatch(self, name, request, body, ids):
        operation = getattr(self, f"_op_{name}")
        return self._call(name, lambda: self._check(request, body), lambda: operation(request, body, *ids))

    def _check(self, request, body):
        require(request.headers.get("Authorization") == f"Token {self.token}", "Invalid token.", 401)
        if isinstance(body, dict) and (not request.body or "json" in request.headers.get_content_type()):
            problem = openapi.problem(request.method, request.path, request.query, body)
        else:
            problem = "the body must be a JSON object, sent as application/json"
        if problem:
            self.invalid.append(f"{request.method} {request.path}: {problem}")
        require(not problem, problem)

    def _fault(self, mode):
        return rules.error("Throttled.", 429) if mode == "throttle" else rules.error("Server error.", 500)

    def _complete(self, code):
        with self._lock:
            active = [work for work in reversed(self._works) if work.state == "active"]
            if active:
                self._submit(active[0], code or "NOCODE")
        return Reply(page("Submission complete"))

    def _current(self):
        return next((study["id"] for study in reversed(self.listings) if study["published_at"]), None)

    def _is_open(self, study_id):
        return self._studies[study_id]["status"] == "ACTIVE"

    def _places(self, study_id):
        return int(self._studies[study_id]["total_available_places"])

    def _free(self, study_id):
        return self._places(study_id) - len(self._works_in(study_id, "active", "awaiting", "approved"))

    def _price(self, study_id):
        reward = int(self._studies[study_id]["reward"])
        return reward, rules.fee(reward)

    def _admits(self, study_id, earlier):
        config = self._studies[study_id].get("submissions_config") or {}
        most = config.get("max_submissions_per_participant") or 1
        at_once = config.get("max_concurrent_submissions") or -1
        crowded = 0 < at_once <= len(self._works_in(study_id, "active"))
        return not crowded and (most == -1 or len(earlier) < most)

    def _arrival(self, work):
        url = self._studies[work.listing]["external_study_url"]
        values = {"PROLIFIC_PID": work.participant, "STUDY_ID": work.listing, "SESSION_ID": work.id}
        for name, value in values.items():
            url = url.replace("{{%" + name + "%}}", quote(value, safe=""))
        return url

    def _submit(self, work, answer):
        codes = self._studies[work.listing].get("completion_codes", [])
        if answer is None:
            answer = next((code["code"] for code in codes if code["code_type"] == "COMPLETED"), "NOCODE")
        super()._submit(work, answer)
        for action in (action for code in codes if code["code"] == answer for action in code["actions"]):
            if action["action"] == "AUTOMATICALLY_APPROVE":
                self._approve(work)
            elif action["action"] == "REQUEST_RETURN":
                work.return_requested, work.message = time.time(), action["return_reason"]

    def _changed(self, work):
        self._settle(self._studies[work.listing])
        self._announce(work)

    def _settle(self, study):
        """Bring a study's status and totals into line with its submissions."""
        study_id = study["id"]
        places, hold = self._places(study_id), self._holds.get(study_id)
        study["places_taken"] = places - self._free(study_id)
        study["total_cost"] = rules.cost(study["reward"], places)
        if not study["published_at"]:
            study["status"] = "UNPUBLISHED"
        elif hold == "STOP" or len(self._works_in(study_id, "awaiting", "approved")) >= places:
            undecided = self._works_in(study_id, "active", "awaiting")
            study["status"] = "AWAITING REVIEW" if undecided else "COMPLETED"
        else:
            study["status"] = "PAUSED" if hold else "ACTIVE"

    def _study(self, study_id):
        require(study_id in self._studies, "Study not found.", 404)
        return self._studies[study_id]

    def _work(self, submission_id):
        work = next((work for work in reversed(self._works) if work.id == submission_id), None)
        require(work, "Submission not found.", 404)
        return work

    def _afford(self, cents):
        require(cents <= self.funds - self._spent, "Insufficient funds.")

    def _paged(self, request, items, view):
        number, size = request.query.get("page", "1"), request.query.get("page_size", "20")
        require(number.isdecimal() and size.isdecimal() and int(number) and int(size), "Invalid page.", 404)
        number, size = int(number), int(size)
        rows = items[(number - 1) * size : number * size]
        require(rows or number == 1, "Invalid page.", 404)
        following = f"{self.url}{request.path}?{urlencode({**request.query, 'page': number + 1})}"
        links = {"next": {"href": following if number * size < len(items) else None, "title": "Next"}}
        return Reply({"results": [view(row) for row in rows], "_links": links, "meta": {"count": len(items)}})

    def _op_project(self, request, body, project_id):
        require(project_id == self.project_id, "Project not found.", 404)
        return Reply({"id": project_id, "title": "Test", "type": "PRIVATE", "workspace": self.workspace_id})

    def _op_balance(self, request, body, workspace_id):
        self._check_workspace(workspace_id)
        left = self.funds - self._spent
        return Reply({"currency_code": self.currency, "total_balance": left, "available_balance": left})

    def _op_cost(self, request, body):
        return Reply({"total_cost": rules.cost(body["reward"], body["total_available_places"])})

    def _op_filters(self, request, body):
        return Reply({"results": rules.FILTERS})

    def _op_list_studies(self, request, body, project_id=None):
        rows = [
            {name: study[name] for name in STUDY_ROW}
            for study in reversed(self.listings)
            if project_id is None or study.get("project") == project_id
        ]
        if project_id:
            require(project_id == self.project_id, "Project not found.", 404)
            return self._paged(request, rows, dict)
        return Reply(
            {"results": [row for row in rows if row["status"] in request.query.get("state", row["status"])]}
        )

    def _op_create_study(self, request, body):
        rules.check_study(body, self.currency, self._studies)
        require(body.get("project", self.project_id) == self.project_id, {"project": ["Not found."]})
        study = {"internal_name": None, **body, "id": self._new_id()}
        study.update(published_at=None, date_created=iso(time.time()))
        self._studies[study["id"]] = study
        self.listings.append(study)
        self._settle(study)
        return Reply(study, 201)

    def _op_study(self, request, body, study_id):
        return Reply(self._study(study_id))

    def _op_patch_study(self, request, body, study_id):
        study = self._study(study_id)
        rules.check_study({**study, **body}, self.currency, self._studies)
        if study["published_at"]:
            fixed = sorted(body.keys() - rules.EDITABLE_WHEN_PUBLISHED)
            require(not fixed, {name: ["Cannot change after publishing."] for name in fixed})
            added = body.get("total_available_places", self._places(study_id)) - self._places(study_id)
            require(added >= 0, {"total_available_places": ["Can only be increased."]})
            self._afford(rules.cost(study["reward"], added))
            if added and study["status"] in FINISHED:
                self._holds.pop(study_id, None)
        study.update(body)
        self._settle(study)
        return Reply(study)

    def _op_transition_study(self, request, body, study_id):
        study, action = self._study(study_id), body.get("action")
        sources = {
            "PUBLISH": ["UNPUBLISHED"],
            "PAUSE": ["ACTIVE"],
            "START": ["PAUSED"],
            "STOP": ["ACTIVE", "PAUSED"],
        }
        require(study["status"] in sources.get(action, []), f"Cannot {action} a {study['status']} study.")
        if action == "PUBLISH":
            self._afford(study["total_cost"])
            study["published_at"] = iso(time.time())
        self._holds[study_id] = action if action in ("PAUSE", "STOP") else None
        self._settle(study)
        return Reply(study)

    def _summary(self, work):
        return {
            "id": work.id,
            "status": status_of(work),
            "started_at": iso(work.started),
            "completed_at": iso(work.submitted),
            "return_requested": iso(work.return_requested),
        }

    def _row(self, work):
        row = {"participant_id": work.participant, "study_code": work.answer, "has_siblings": False}
        return {**self._summary(work), **row}

    def _detail(self, work):
        shown = [bonus["cents"] for bonus in work.bonuses if bonus["at"] + self.bonus_delay <= time.time()]
        detail = {"participant": work.participant, "study_id": work.listing, "entered_code": work.answer}
        return Reply({**self._summary(work), **detail, "bonus_payments": shown})

    def _op_submissions(self, request, body):
        works = self._works_in(self._study(request.query.get("study"))["id"])
        if wanted := request.query.get("status"):
            works = [work for work in works if status_of(work).replace(" ", "_") in wanted.split(",")]
        if request.query.get("ordering", "").startswith("-"):
            works.reverse()
        return self._paged(request, works, self._row)

    def _op_submission(self, request, body, submission_id):
        return self._detail(self._work(submission_id))

    def _op_transition(self, request, body, submission_id):
        work, action = self._work(submission_id), body.get("action")
        require(action in ("APPROVE", "REJECT"), f"The stand-in does not have the action {action}.")
        if action == "REJECT":
            require(len(body.get("message", "")) >= 100, {"message": ["Must be at least 100 characters."]})
            category = body.get("rejection_category")
            require(category in rules.REJECTION_CATEGORIES, {"rejection_category": ["Required."]})
        if work.state != ("approved" if action == "APPROVE" else "rejected"):
            require(work.state == "awaiting", f"Cannot {action} a submission that is {status_of(work)}.")
            if action == "APPROVE":
                self._approve(work)
            else:
                self._reject(work, body["message"])
        return self._detail(work)

    def _op_request_return(self, request, body, submission_id):
        work, reasons = self._work(submission_id), body.get("request_return_reasons")
        require(reasons, {"request_return_reasons": ["Give at least one reason."]})
        require(
            work.state in ("active", "awaiting"), f"Cannot return a submission that is {status_of(work)}."
        )
        work.return_requested, work.message = time.time(), "\n".join(reasons)
        return self._detail(work)

    def _op_create_bonus(self, request, body):
        study = self._study(body.get("study_id"))
        works, lines = self._works_in(study["id"]), []
        for line in body.get("csv_bonuses", "").strip().splitlines():
            match = re.fullmatch(r"([^,]+),\s*(\d+(?:\.\d{1,2})?)", line.strip())
            require(match and Decimal(match[2]), {"csv_bonuses": [f"Invalid line: {line}"]})
            work = next((work for work in reversed(works) if match[1] in (work.id, work.participant)), None)
            require(work, {"csv_bonuses": [f"{match[1]} is not in this study."]})
            lines.append((work, int(Decimal(match[2]) * 100)))
        require(lines, {"csv_bonuses": ["This field is required."]})
        batch_id = self._new_id()
        self._batches[batch_id] = lines
        amount, fees = sum(cents for _, cents in lines), sum(rules.fee(cents) for _, cents in lines)
        totals = {"amount": amount, "fees": fees, "vat": 0, "total_amount": amount + fees}
        return Reply({"id": batch_id, "study": study["id"], **totals}, 201)

    def _op_pay_bonus(self, request, body, batch_id):
        require(batch_id in self._batches, "Bonus payment not found.", 404)
        self._afford(sum(rules.cost(cents, 1) for _, cents in self._batches[batch_id]))
        for work, cents in self._batches[batch_id]:
            self._pay_bonus(work, cents, rules.fee(cents))
        return Reply(b'"The bonuses will be paid asynchronously."', 202)
