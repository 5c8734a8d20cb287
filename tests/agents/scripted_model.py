"""A model server on loopback that asks for a fixed list of tool calls, in the API of whichever agent calls it."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Optional

Json = dict[str, Any]
Call = tuple[str, Any]  # a tool's name, and its arguments or free text
Events = list[Json]


def responses_results(request: Json) -> list[Any]:
    return [item["output"] for item in request["input"] if item.get("type", "").endswith("_call_output")]


def responses_events(call: Optional[Call], call_id: str) -> Events:
    if call is None:
        item: Json = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]}
    elif isinstance(call[1], str):
        item = {"type": "custom_tool_call", "call_id": call_id, "name": call[0], "input": call[1]}
    else:
        item = {"type": "function_call", "call_id": call_id, "name": call[0], "arguments": json.dumps(call[1])}
    return [{"type": "response.created", "response": {"id": call_id}},
            {"type": "response.output_item.done", "item": item},
            {"type": "response.completed", "response": {"id": call_id}}]


def chat_results(request: Json) -> list[Any]:
    return [message["content"] for message in request["messages"] if message["role"] == "tool"]


def chat_events(call: Optional[Call], call_id: str) -> Events:
    delta: Json = {"role": "assistant", "content": "Done."}
    if call:
        function = {"name": call[0], "arguments": json.dumps(call[1])}
        delta = {"role": "assistant",
                 "tool_calls": [{"index": 0, "id": call_id, "type": "function", "function": function}]}
    chunk = {"id": call_id, "object": "chat.completion.chunk", "created": 0, "model": "scripted"}
    return [{**chunk, "choices": [{"index": 0, "delta": delta, "finish_reason": None}]},
            {**chunk, "choices": [{"index": 0, "delta": {}, "finish_reason": "tool_calls" if call else "stop"}],
             "usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}}]


def messages_results(request: Json) -> list[Any]:
    return [block["content"] for message in request["messages"] if isinstance(message["content"], list)
            for block in message["content"] if block["type"] == "tool_result"]


def messages_events(call: Optional[Call], call_id: str) -> Events:
    block: Json = {"type": "text", "text": ""}
    delta = {"type": "text_delta", "text": "Done."}
    if call:
        block = {"type": "tool_use", "id": call_id, "name": call[0], "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(call[1])}
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": call_id, "type": "message", "role": "assistant", "model": "scripted", "content": [],
               "usage": usage}
    return [{"type": "message_start", "message": message},
            {"type": "content_block_start", "index": 0, "content_block": block},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": {"stop_reason": "tool_use" if call else "end_turn"}, "usage": usage},
            {"type": "message_stop"}]


def gemini_results(request: Json) -> list[Any]:
    return [part["functionResponse"] for content in request["contents"] for part in content["parts"]
            if "functionResponse" in part]


def gemini_events(call: Optional[Call], call_id: str) -> Events:
    part = {"functionCall": {"id": call_id, "name": call[0], "args": call[1]}} if call else {"text": "Done."}
    return [{"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}]


# By the end of the request's path: how to find the tools' results so far, and how to answer.
APIS = {
    "/responses": (responses_results, responses_events),
    "/chat/completions": (chat_results, chat_events),
    "/messages": (messages_results, messages_events),
    ":streamGenerateContent": (gemini_results, gemini_events),
}


class Handler(BaseHTTPRequestHandler):
    server: "ScriptedModel"

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        ending = next((ending for ending in APIS if self.path.split("?")[0].endswith(ending)), None)
        if ending is None:
            return self.send_error(404)
        find_results, make_events = APIS[ending]
        request = json.loads(body)
        results = find_results(request)
        # Agents also ask the model for titles and the like, without tools.
        calls = self.server.calls[len(results):] if request.get("tools") else []
        if len(results) > len(self.server.results):
            self.server.results = [json.dumps(result) for result in results]
        stream = "".join((f"event: {event['type']}\n" if "type" in event else "") + f"data: {json.dumps(event)}\n\n"
                         for event in make_events(calls[0] if calls else None, f"call_{len(results)}"))
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        # An agent that is exiting does not wait for a title.
        with contextlib.suppress(ConnectionError):
            self.wfile.write((stream + ("data: [DONE]\n\n" if ending == "/chat/completions" else "")).encode())

    def log_message(self, *arguments: Any) -> None:
        """Keeps the tests' output readable."""


class ScriptedModel(ThreadingHTTPServer):
    def __init__(self, calls: list[Call]) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.calls = calls
        self.results: list[str] = []  # what the agent reported for each call
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()
