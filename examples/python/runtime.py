"""A small agent runtime that binds each approval to what was reviewed. Standard library only.

It reads only as much of ACC as that takes: no $ref, no schema validation, no expiry, no audit trail.
"""

import base64
import hashlib
import hmac
import http.client
import json
import operator
import threading
import time
import uuid
from dataclasses import dataclass
from urllib.parse import quote, urlencode, urlsplit

ORDERINGS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
SIGNATURE_LIFETIME_S = 300


@dataclass
class Action:
    """One call. `reviewed` is what the approver is shown and must name in a decision."""

    reviewed: dict
    arguments: dict
    result: dict
    is_approved: bool = False


def read_arguments(raw: str) -> tuple[dict, str]:
    """The arguments and their hash, in which key order and the spelling of numbers do not count."""
    arguments = json.loads(raw, parse_float=lambda text: int(float(text)) if float(text).is_integer() else float(text))
    if not isinstance(arguments, dict):
        raise ValueError("the arguments are not an object")
    return arguments, hashlib.sha256(json.dumps(arguments, sort_keys=True, allow_nan=False).encode()).hexdigest()


def needs_approval(declaration: dict, arguments: dict) -> bool:
    def may_hold(condition: dict) -> bool:
        value = arguments.get(condition["param"])
        # A condition that this runtime cannot decide goes to the approver.
        if condition["op"] not in ORDERINGS or type(value) not in (int, float):
            return True
        return ORDERINGS[condition["op"]](value, condition["value"])

    approval = declaration.get("approval", {})
    return approval.get("required", False) or any(map(may_hold, approval.get("when", [])))


def sign(secret: str, message_id: str, timestamp: str, body: str) -> str:
    """As Standard Webhooks describes."""
    key = base64.b64decode(secret.removeprefix("whsec_"))
    return "v1," + base64.b64encode(hmac.digest(key, f"{message_id}.{timestamp}.{body}".encode(), "sha256")).decode()


def send(method: str, url: str, headers: dict, body: str, timeout_s: float) -> tuple[int, str]:
    """One request, with no retry and no redirect. The status is 0 if no answer came."""
    parts = urlsplit(url)
    connection = http.client.HTTPConnection(parts.netloc, timeout=timeout_s)
    try:
        target = parts.path + (parts.query and f"?{parts.query}")
        connection.request(method, target, body.encode(), {"content-type": "application/json", **headers})
        response = connection.getresponse()
        return response.status, response.read().decode()
    except (OSError, http.client.HTTPException) as error:
        return 0, repr(error)
    finally:
        connection.close()


class Runtime:
    def __init__(self, api: dict, approver: dict) -> None:
        self.api, self.approver = api, approver
        self.operations: dict[str, dict] = {}
        self.subjects: dict[str, str | None] = {}
        self.calls: dict[tuple[str, str], Action] = {}
        self.undecided: dict[str, Action] = {}
        self.lock = threading.Lock()

    def deploy(self, contract: dict, scopes: list[str]) -> None:
        self.operations = {
            operation["operationId"]: {**operation, "method": method.upper(), "path": path, "acc": declaration}
            for path, item in contract["paths"].items()
            for method, operation in item.items()
            if isinstance(operation, dict) and (declaration := operation.get("x-agent-capability"))
            if declaration.get("enabled") is True and declaration.get("scope") in scopes
        }

    def start_task(self, task: str, subject: str | None) -> None:
        self.subjects[task] = subject

    def tools_for(self, task: str) -> list[str]:
        return [
            name
            for name, operation in self.operations.items()
            if self.subjects[task] or not operation["acc"].get("subject", {}).get("required")
        ]

    def call(self, task: str, call_id: str, tool: str, raw: str) -> dict:
        if tool not in self.tools_for(task):
            return {"outcome": "refused", "reason": "This task has no such tool."}
        try:
            arguments, args_hash = read_arguments(raw)
        except ValueError as error:
            return {"outcome": "refused", "reason": str(error)}
        reviewed = {"task": task, "subject": self.subjects[task], "tool": tool, "args_hash": args_hash}
        action = self.calls[task, call_id] = Action(reviewed, arguments, {"outcome": "awaiting_approval"})
        return self.ask(action) if needs_approval(self.operations[tool]["acc"], arguments) else self.dispatch(action)

    def ask(self, action: Action) -> dict:
        intent_id, timestamp = str(uuid.uuid4()), str(int(time.time()))
        self.undecided[intent_id] = action
        body = json.dumps({"intent_id": intent_id, **action.reviewed, "arguments": action.arguments})
        signature = sign(self.approver["secret"], intent_id, timestamp, body)
        headers = {"webhook-id": intent_id, "webhook-timestamp": timestamp, "webhook-signature": signature}
        if send("POST", self.approver["url"], headers, body, timeout_s=2)[0] != 200:
            self.undecided.pop(intent_id, None)
            action.result = {"outcome": "approval_required", "reason": "The approver could not be asked."}
        return action.result

    def receive_decision(self, headers: dict, body: str) -> bool:
        timestamp = headers.get("webhook-timestamp", "0")
        expected = sign(self.approver["secret"], headers.get("webhook-id", ""), timestamp, body)
        if not hmac.compare_digest(headers.get("webhook-signature", "").encode(), expected.encode()):
            return False
        decision = json.loads(body)
        if abs(time.time() - int(timestamp)) > SIGNATURE_LIFETIME_S or not isinstance(decision.get("approved"), bool):
            return False
        with self.lock:
            action = self.undecided.get(decision.get("intent_id"))
            if not action or any(decision.get(name) != value for name, value in action.reviewed.items()):
                return False
            # The first decision is final.
            del self.undecided[decision["intent_id"]]
            action.is_approved = decision["approved"]
            if not action.is_approved:
                action.result = {"outcome": "rejected", "reason": "The approver said no."}
        return True

    def resume(self, task: str, call_id: str, tool: str, raw: str) -> dict:
        action = self.calls.get((task, call_id))
        if not action or tool not in self.tools_for(task):
            return {"outcome": "refused", "reason": "This task has no such call or tool."}
        try:
            args_hash = read_arguments(raw)[1]
        except ValueError as error:
            return {"outcome": "refused", "reason": str(error)}
        if (tool, args_hash) != (action.reviewed["tool"], action.reviewed["args_hash"]):
            return {"outcome": "approval_required", "reason": "This is not the call that was reviewed."}
        # The approval is spent before the request leaves, so that a second resume finds nothing to use.
        with self.lock:
            was_approved, action.is_approved = action.is_approved, False
            if was_approved:
                action.result = {"outcome": "unknown", "reason": "The call is on its way."}
        if was_approved:
            return self.dispatch(action)
        return {"outcome": "already_completed"} if action.result["outcome"] == "succeeded" else action.result

    def dispatch(self, action: Action) -> dict:
        operation, body, query = self.operations[action.reviewed["tool"]], dict(action.arguments), {}
        path = operation["path"]
        for parameter in operation.get("parameters", []):
            name = parameter["name"]
            if parameter["in"] == "path":
                path = path.replace(f"{{{name}}}", quote(str(body.pop(name, "")), safe=""))
            elif parameter["in"] == "query" and name in body:
                query[name] = body.pop(name)
        headers = {"authorization": f"Bearer {self.api['secret']}", "acc-task": action.reviewed["task"]}
        if action.reviewed["subject"]:
            headers["acc-subject"] = action.reviewed["subject"]
        url = f"{self.api['url']}{path}?{urlencode(query)}"
        payload = json.dumps(body) if "requestBody" in operation else ""
        status, text = send(operation["method"], url, headers, payload, timeout_s=5)
        # Only a 4xx says that nothing happened.
        outcome = {2: "succeeded", 4: "failed"}.get(status // 100, "reconciliation_required")
        action.result = {"outcome": outcome, "text": text}
        return action.result
