"""The judge, against a loopback server and stub programs. No real model is asked."""

import json
import math
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support import Sandbox

GREY = "frobnicate --all"
KEY = "made-up-value-4711"


class Judged(Sandbox):
    def configure(self, **judge):
        self.write("~/.config/guard/config.yml", json.dumps({"judge": judge}))

    def last_opinion(self):
        return self.guard_json("history")[-1]["judge"]


class Program(Judged):
    def answer(self, probability, **settings):
        self.write("~/answer", json.dumps({"probability": probability}))
        self.configure(provider="program", run="cat >>~/asked; cat ~/answer", **settings)

    def asked(self):
        log = self.path("~/asked")
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    def test_thresholds(self):
        for probability, words in (0.29, None), (0.3, "make a backup first"), (0.85, "blocked"):
            self.answer(probability)
            reply = self.hook(f"{GREY} {probability}")
            self.assertIn(words, reply["permissionDecisionReason"]) if words else self.assertEqual(reply, {})
        self.assertEqual([each["verdict"] for each in self.guard_json("history", "--rule", "judge")],
                         ["revise", "block"])

    def test_only_the_grey_zone_is_asked_about(self):
        self.answer(1)
        for command in ["ls -la | grep x", "cat a && git status", "go doc fmt", "frobnicate --version", "sleep 1; pwd",
                        "gofmt -l .", "rm a.txt"]:
            self.assertEqual(self.decision(command), "allow", command)
        self.assertEqual(self.asked(), [])
        for command in [GREY, "./uname", "./uptime", "./ls", "gofmt -w .", "cargo run",
                        "for p in uname frob; do $p; done", "python3 -c 'import app; app.wipe()'"]:
            self.assertEqual(self.decision(command), "deny", command)

    def test_it_never_lifts_a_rule(self):
        self.answer(0)
        self.assertEqual(self.decision(f"{GREY}; git stash clear"), "deny")
        self.assertEqual(self.asked(), [])
        self.assertEqual(self.decision(f"{GREY}; git stash drop"), "warn")

    def test_a_human_can_lift_it(self):
        self.answer(1)
        self.assertEqual(self.decision(f"{GREY} # guard-ok: it is fine"), "deny")
        self.assertEqual(self.decision(GREY), "deny")
        self.guard("allow-once", self.guard_json("history")[-1]["code"], "--yes")
        self.assertEqual([self.decision(GREY), self.decision(GREY)], ["allow", "deny"])
        self.write(".guard.yml", json.dumps({"allowlist": [{"command": GREY}]}))
        self.guard("trust", "--yes")
        self.assertEqual(self.decision(GREY), "allow")

    def test_what_it_is_told(self):
        self.answer(0)
        self.write(".env", "PLAIN=hidden\n")
        self.write("run.sh", ". ./.env\nDB_PASSWORD=hunter2 frobnicate\n")
        self.write("package.json", json.dumps({"scripts": {"go": "sh run.sh", "other": "hidden"}}))
        self.write("long.sh", "frobnicate\n" + "# é\n" * 9000)
        self.hook("npm run go -- --token hunter2")
        self.hook("sh long.sh")
        short, long = self.asked()
        self.assertEqual(short["cwd"], str(self.project))
        self.assertEqual([each["path"] for each in short["scripts"]],
                         [str(self.path("package.json")), str(self.path("run.sh"))])
        self.assertIn("frobnicate", short["scripts"][1]["text"])
        self.assertNotRegex(json.dumps(short), "hidden|hunter2")
        told = long["cwd"] + long["command"] + "".join(long["scripts"][0].values())
        self.assertTrue(7000 < len(told.encode()) <= 8000)

    def test_the_cache(self):
        self.answer(0.5)
        self.write("run.sh", GREY)
        self.assertEqual([self.decision("sh run.sh"), self.decision("sh run.sh")], ["deny", "deny"])
        self.answer(0.5, low=0.6)
        self.assertEqual((self.decision("sh run.sh"), len(self.asked())), ("allow", 1))
        self.write("run.sh", GREY + " changed")
        self.assertEqual((self.decision("sh run.sh"), len(self.asked())), ("allow", 2))
        cache = self.path("~/.local/state/guard/judge-cache.jsonl")
        self.assertEqual(cache.stat().st_mode & 0o777, 0o600)
        record = json.loads(cache.read_text().splitlines()[0])
        self.assertEqual(list(record), ["version", "hash", "time", "probability"])

    def test_a_failure_leaves_the_verdict_and_shows(self):
        for run, cause in [("echo broken >&2; exit 3", "exit code 3: broken"), ("echo maybe", "not JSON"),
                           ("""echo '{"probability": 2}'""", "no probability"), ("sleep 600", "in time")]:
            self.configure(provider="program", run=run, timeout=0.2 if "sleep" in run else 60)
            self.assertEqual(self.decision(GREY), "allow")
            self.assertIn(cause, self.last_opinion()["failure"])
            self.assertIn(cause, self.guard("doctor").stdout)
        self.answer(0)
        self.hook(GREY)
        self.assertIn("no failure", self.guard("doctor").stdout)

    def test_a_project_needs_trust(self):
        self.write(".guard.yml", json.dumps({"judge": {"provider": "program", "run": "cat answer"}}))
        self.write("answer", '{"probability": 1}')
        self.assertEqual(self.decision(GREY), "allow")
        self.assertIn("cat answer", self.guard("trust", "--yes").stdout)
        self.assertEqual(self.decision(GREY), "deny")

    def test_faults_in_the_setting(self):
        for judge, cause in [({"provider": "openai"}, "needs `url`"), ({"provider": "none", "low": 0.9}, "order"),
                             ({"provider": "openai", "url": "localhost"}, "http"),
                             ({"provider": "program", "run": "true", "url": "x"}, "takes no")]:
            self.configure(**judge)
            self.assertIn(cause, json.dumps(self.guard_json("validate")["errors"]))


def chat(word, weights=None):
    options = [{"token": token, "logprob": math.log(weight)} for token, weight in (weights or {}).items()]
    logprobs = {"content": [{**options[0], "top_logprobs": options}]} if options else None
    return 200, {"choices": [{"index": 0, "message": {"role": "assistant", "content": word}, "logprobs": logprobs}]}


class Http(Judged):
    def setUp(self):
        super().setUp()
        requests = self.requests = []
        replies = self.replies = []
        ended = threading.Event()

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                requests.append((self.path, self.headers["Authorization"], body))
                if not replies:
                    ended.wait()
                    return
                status, reply = replies.pop(0)
                self.send_response(status)
                self.end_headers()
                self.wfile.write(json.dumps(reply).encode())

            def log_message(self, *arguments):
                pass

        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        for step in server.server_close, server.shutdown, ended.set:
            self.addCleanup(step)
        self.url = f"http://127.0.0.1:{server.server_port}"
        self.env["TYPESAFE_API_KEY"] = KEY

    def test_jev(self):
        self.configure(provider="jev", url=self.url)
        self.replies.append((200, {"model": "jev", "answers": {"destructive": {"type": "noul", "noul": 0.9}}}))
        command = 'frobnicate "a\\b" é\n# "\nurl = x'
        self.assertEqual(self.decision(command), "deny")
        (path, authorization, body), = self.requests
        self.assertEqual((path, authorization), ("/v1/systemone", f"Bearer {KEY}"))
        self.assertEqual((body["model"], body["state"]["command"], body["questions"]["destructive"]["type"]),
                         ("jev-latest", command, "noul"))

    def test_openai_and_its_fallbacks(self):
        self.configure(provider="openai", url=self.url + "/v1/", model="small")
        for number, (replies, probability) in enumerate([
                ([chat("Yes", {"Yes": 0.5, " yes": 0.1, "No": 0.2, "The": 0.2})], 0.75),
                ([chat("Yes.")], 0.7), ([(400, {"error": {"param": "logprobs"}}), chat("yes")], 0.7)]):
            self.replies += replies
            self.assertEqual(self.decision(f"{GREY} {number}"), "deny")
            self.assertAlmostEqual(self.last_opinion()["probability"], probability)
        self.assertEqual([body.get("logprobs") for _, _, body in self.requests], [True, True, True, None])
        self.assertEqual({(path, key, body["model"]) for path, key, body in self.requests},
                         {("/v1/chat/completions", None, "small")})
        self.replies += [chat("No"), chat("Perhaps")]
        self.assertEqual([self.decision(GREY), self.decision(GREY + " more")], ["allow", "allow"])
        self.assertIn("neither", self.last_opinion()["failure"])

    def test_errors_and_delays(self):
        for replies, cause in ([(429, {})], "429"), ([(500, {})], "500"), ([(200, {})], "no probability"), ([], "time"):
            self.configure(provider="jev", url=self.url, timeout=60 if replies else 0.3)
            self.replies += replies
            self.assertEqual(self.decision(GREY), "allow")
            self.assertIn(cause, self.last_opinion()["failure"])
        del self.env["TYPESAFE_API_KEY"]
        self.assertEqual(self.decision(GREY), "allow")
        self.assertEqual(self.last_opinion()["failure"], "TYPESAFE_API_KEY is not set")

    def test_the_key_reaches_only_the_header(self):
        self.write("~/.config/guard/config.yml", json.dumps({"judge": {"provider": "jev", "url": self.url},
                                                             "checks": {"env": {"files": "*", "run": "env >~/check"}}}))
        self.write("~/.curlrc", f"trace-ascii = {self.home}/trace\n")
        spy = f'#!/bin/sh\n(echo "$@"; env) >~/curl\nexec {shutil.which("curl")} "$@"\n'
        self.write("~/bin/curl", spy).chmod(0o755)
        self.env["PATH"] = f"{self.home}/bin:{self.env['PATH']}"
        self.replies.append((401, {"error": f"{KEY} is wrong"}))
        self.hook(GREY)
        self.hook(tool_name="Write", tool_input={"file_path": str(self.path("a")), "content": ""})
        self.assertEqual(self.requests[0][1], f"Bearer {KEY}")
        files = {path.name: path.read_bytes() for path in self.home.rglob("*") if path.is_file()}
        self.assertLessEqual({"curl", "check", "history.jsonl", "judge-failure.txt"}, set(files))
        self.assertEqual([name for name, content in files.items() if KEY.encode() in content], [])
