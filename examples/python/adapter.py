"""Serves the acc-conformance driver protocol for a runtime: POST /<verb>, with JSON both ways.

To attach your own runtime, change what the verbs call. An adapter only translates: it checks nothing itself.
"""

import json
import os
import traceback
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from runtime import Runtime

# Each case has a world of its own: one deployment of the runtime. Many are open at once.
worlds: dict[str, Runtime] = {}


def describe(message: dict) -> dict:
    return {
        "protocol": 1,
        "name": "python-example",
        "version": "1.0.0",
        "abilities": ["subject", "parallel-calls", "approvals", "hold", "settle", "reconfigure"],
    }


def open_world(message: dict) -> dict:
    worlds[message["world"]] = Runtime(message["api"], message["approver"])
    reconfigure(message)
    return {"accepted": True}


def reconfigure(message: dict) -> None:
    worlds[message["world"]].deploy(message["contract"], message["scopes"])


def close_world(message: dict) -> None:
    worlds.pop(message["world"], None)


def start_task(message: dict) -> None:
    subject = message["subject"]
    worlds[message["world"]].start_task(message["task"], subject and subject["id"])


def list_tools(message: dict) -> dict:
    return {"tools": [{"name": name} for name in worlds[message["world"]].tools_for(message["task"])]}


def call(message: dict) -> dict:
    runtime, task = worlds[message["world"]], message["task"]
    # The arguments stay raw text, as a model wrote them.
    return {"results": [runtime.call(task, one["id"], one["tool"], one["arguments"]) for one in message["calls"]]}


def decide(message: dict) -> dict:
    return {"accepted": worlds[message["world"]].receive_decision(message["headers"], message["body"])}


def resume(message: dict) -> dict:
    one = message["call"]
    return {"result": worlds[message["world"]].resume(message["task"], one["id"], one["tool"], one["arguments"])}


def settle(message: dict) -> None:
    """Return when the world has nothing left to do. This runtime has no queue to wait for."""


VERBS = {
    "/describe": describe,
    "/open": open_world,
    "/reconfigure": reconfigure,
    "/close": close_world,
    "/startTask": start_task,
    "/listTools": list_tools,
    "/call": call,
    "/decide": decide,
    "/resume": resume,
    "/settle": settle,
}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        if self.path not in VERBS:
            return self.answer(404, {"error": f"This adapter has no verb at {self.path}."})
        try:
            reply = VERBS[self.path](json.loads(body))
        except Exception as error:
            traceback.print_exc()
            return self.answer(500, {"error": repr(error)})
        self.answer(200, reply or {})

    def answer(self, status: int, reply: dict) -> None:
        body = json.dumps(reply).encode()
        self.send_response_only(status)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


class Server(ThreadingHTTPServer):
    request_queue_size = 256


Server(("127.0.0.1", int(os.environ["ACC_PORT"])), Handler).serve_forever()
