"""A scripted stand-in for a model's endpoint. It speaks Anthropic's Messages and OpenAI's Responses."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event

from rea.evaluation.scripts import filled

NAMESPACE = "mcp__rea"


class MockModel(ThreadingHTTPServer):
    """Makes the script's calls, then gives its answer. With no answer, it never replies again."""

    def __init__(self, script, log):
        super().__init__(("127.0.0.1", 0), Handler)
        self.script, self.log = script, log
        self.url = f"http://127.0.0.1:{self.server_port}"

    def next_turn(self, outputs):
        """Return (tool, arguments as JSON), or (None, the final message)."""
        steps = self.script["steps"]
        replies = {step["tool"]: reply_in(output) for step, output in zip(steps, outputs, strict=False)}
        if len(outputs) < len(steps):
            step = steps[len(outputs)]
            return step["tool"], json.dumps(filled(step.get("arguments", {}), replies))
        if self.script["answer"] is None:
            Event().wait()
        return None, f"Here you are.\n```json\n{json.dumps(filled(self.script['answer'], replies))}\n```"


def reply_in(output):
    text = output if isinstance(output, str) else "".join(block.get("text", "") for block in output)
    return json.JSONDecoder().raw_decode(text, text.index("{"))[0] if "{" in text else {}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with open(self.server.log, "a") as log:
            print(json.dumps(request), file=log)
        if "status" in self.server.script:
            self.send_error(self.server.script["status"])
            return
        events = list(self.responses_events(request) if "input" in request else self.messages_events(request))
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for kind, fields in events:
            self.wfile.write(f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n".encode())

    def responses_events(self, request):
        outputs = [item["output"] for item in request["input"] if item.get("type") == "function_call_output"]
        tool, text = self.server.next_turn(outputs)
        item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}
        if tool:
            item = {"type": "function_call", "namespace": NAMESPACE, "name": tool, "arguments": text}
            item["call_id"] = f"call_{len(outputs)}"
        usage = {"input_tokens": 100, "output_tokens": 10, "total_tokens": 110}
        yield "response.created", {"response": {"id": "response"}}
        yield "response.output_item.done", {"item": item}
        yield "response.completed", {"response": {"id": "response", "usage": usage}}

    def messages_events(self, request):
        contents = [one["content"] for one in request["messages"] if isinstance(one["content"], list)]
        outputs = [
            block["content"] for content in contents for block in content if block["type"] == "tool_result"
        ]
        tool, text = self.server.next_turn(outputs)
        block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": text}
        if tool:
            block = {
                "type": "tool_use",
                "id": f"toolu_{len(outputs)}",
                "name": f"{NAMESPACE}__{tool}",
                "input": {},
            }
            delta = {"type": "input_json_delta", "partial_json": text}
        message = {"id": f"msg_{len(outputs)}", "type": "message", "role": "assistant", "content": []}
        message |= {"model": request["model"], "usage": {"input_tokens": 100, "output_tokens": 1}}
        yield "message_start", {"message": message}
        yield "content_block_start", {"index": 0, "content_block": block}
        yield "content_block_delta", {"index": 0, "delta": delta}
        yield "content_block_stop", {"index": 0}
        stop = {"stop_reason": "tool_use" if tool else "end_turn"}
        yield "message_delta", {"delta": stop, "usage": {"output_tokens": 10}}
        yield "message_stop", {}

    def log_message(self, *_):
        pass
