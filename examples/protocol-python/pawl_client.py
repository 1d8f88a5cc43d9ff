"""A client for `pawl serve`. It needs only the standard library, so copy it into your harness."""

import itertools
import json
import subprocess
import sys
import threading
import uuid
from typing import Callable, Optional, Sequence

VERSION = 1


class PawlError(Exception):
    """Pawl gave no verdict. The call must not run, and the work is not done."""


class Pawl:
    """One agent's session. Threads may share it, and their tools run in parallel."""

    def __init__(
        self,
        root: str,
        ask: Optional[Callable[[str], bool]] = None,
        notify: Callable[[str], None] = lambda notice: print(notice, file=sys.stderr),
        command: Sequence[str] = ("pawl", "serve"),
    ):
        """`ask` puts a question to a person. Without it, the session is unattended."""
        self._ask = ask
        self._notify = notify
        self._common = {"version": VERSION, "session": str(uuid.uuid4()), "attended": ask is not None}
        self._ids = itertools.count(1)
        self._lock = threading.Lock()
        self._process = subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self) -> "Pawl":
        return self

    def __exit__(self, *_) -> None:
        self.close()

    def request(self, method: str, **fields) -> dict:
        """Sends one request and gives its answer. A field that is None is left out."""
        given = {name: value for name, value in fields.items() if value is not None}
        with self._lock:
            request = {**self._common, "id": next(self._ids), "method": method, **given}
            try:
                self._process.stdin.write(json.dumps(request).encode() + b"\n")
                self._process.stdin.flush()
                answer = json.loads(self._process.stdout.readline())
                # A request that Ctrl-C interrupted has left its answer behind.
                while answer["id"] not in (request["id"], None):
                    answer = json.loads(self._process.stdout.readline())
            except (OSError, ValueError) as error:
                raise PawlError("`pawl serve` has ended. Its standard error says why.") from error
        if answer["outcome"] == "error":
            raise PawlError(answer["message"])
        if "notice" in answer:
            self._notify(answer["notice"])
        return answer

    def start(self) -> str:
        """Starts the session, and gives the rules for the agent's system prompt."""
        return self.request("start").get("message", "")

    def run(self, call: dict, execute: Callable[[], str]) -> str:
        """Runs a tool if Pawl lets it, and gives the text for the agent."""
        call_id = str(uuid.uuid4())
        try:
            before = self.request("before", callId=call_id, call=call)
        except PawlError as error:
            return f"The call was not run. {error}"
        if before["outcome"] == "ask":
            if self._ask is None or self._ask(before["message"]) is not True:
                self.request("cancel", callId=call_id)
                return f"The user said no.\n{before['message']}"
            before = {}
        elif before["outcome"] != "allow":
            return before["message"]
        try:
            output = execute()
        except Exception as error:
            output = f"The tool failed: {error}"
        finally:
            after = self.request("after", callId=call_id)
        return "\n\n".join(filter(None, [output, before.get("message"), after.get("message")]))

    def stop(self, words: Optional[str] = None) -> dict:
        """Asks whether the agent may stop. The `outcome` is `clear`, `hold` or `unfinished`."""
        return self.request("stop", words=words)

    def close(self) -> None:
        """Closes Pawl's input, which ends the session, and waits for it."""
        self._process.communicate()
