"""A coding agent under Pawl: python3 agent.py REPOSITORY MODEL TASK"""

import json
import os
import subprocess
import sys
import urllib.request
from pathlib import Path

from pawl_client import Pawl, PawlError

MAX_TURNS = 100
TOOLS = {
    "bash": ("Runs a command line at the repository's root.", ["command"]),
    "write_file": ("Replaces a file's content.", ["path", "text"]),
}


def work(root: Path, model: str, task: str) -> bool:
    """Runs the agent until Pawl lets it stop. It gives False if the work is unfinished."""
    with Pawl(str(root)) as pawl:
        messages = [{"role": "system", "content": pawl.start()}, {"role": "user", "content": task}]
        for _ in range(MAX_TURNS):
            reply, tokens = complete(model, messages)
            pawl.request("usage", tokens=tokens)
            messages.append(reply)
            for call in reply.get("tool_calls", []):
                output = use_tool(pawl, root, **call["function"])
                messages.append({"role": "tool", "tool_call_id": call["id"], "content": output})
            if "tool_calls" in reply:
                continue
            answer = pawl.stop(reply["content"])
            if answer["outcome"] != "hold":
                print(reply["content"])
                return answer["outcome"] == "clear"
            messages.append({"role": "user", "content": answer["message"]})
    return False


def use_tool(pawl: Pawl, root: Path, name: str, arguments: str) -> str:
    """Describes the call to Pawl, which decides whether it runs."""
    try:
        given = json.loads(arguments)
        values = [given[field] for field in TOOLS[name][1]]
    except (ValueError, KeyError, TypeError):
        return f"There is no tool {name} that takes these arguments."
    if name == "bash":
        return pawl.run({"kind": "shell", "command": values[0]}, lambda: bash(root, *values))
    write = {"path": values[0], "text": values[1], "placement": "whole"}
    return pawl.run({"kind": "file", "writes": [write]}, lambda: write_file(root, *values))


def bash(root: Path, command: str) -> str:
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    ran = subprocess.run(["bash", "-c", command], cwd=root, **streams)
    return f"Exit code {ran.returncode}\n{ran.stdout.decode(errors='replace')}"


def write_file(root: Path, path: str, text: str) -> str:
    (root / path).parent.mkdir(parents=True, exist_ok=True)
    (root / path).write_bytes(text.encode())
    return "Written."


def complete(model: str, messages: list) -> tuple:
    """One streamed reply from a Chat Completions API, and the tokens that count against a budget."""
    tools = [describe(name, *about) for name, about in TOOLS.items()]
    body = {"model": model, "messages": messages, "tools": tools}
    request = urllib.request.Request(
        os.environ.get("OPENAI_BASE_URL", "https://api.openai.com/v1") + "/chat/completions",
        json.dumps({**body, "stream": True, "stream_options": {"include_usage": True}}).encode(),
        {"Content-Type": "application/json", "Authorization": f"Bearer {os.environ['OPENAI_API_KEY']}"},
    )
    with urllib.request.urlopen(request) as response:
        chunks = [json.loads(line[5:]) for line in response if line.startswith(b"data: {")]

    text, calls, tokens = "", {}, 0
    for chunk in chunks:
        if usage := chunk.get("usage"):
            cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens", 0)
            tokens = usage["total_tokens"] - cached
        for delta in (choice["delta"] for choice in chunk["choices"]):
            text += delta.get("content") or ""
            for part in delta.get("tool_calls") or []:
                empty = {"id": part.get("id"), "type": "function", "function": {"name": "", "arguments": ""}}
                function = calls.setdefault(part["index"], empty)["function"]
                for field in function:
                    function[field] += part["function"].get(field) or ""
    reply = {"role": "assistant", "content": text}
    return ({**reply, "tool_calls": list(calls.values())} if calls else reply), tokens


def describe(name: str, description: str, fields: list) -> dict:
    properties = {field: {"type": "string"} for field in fields}
    parameters = {"type": "object", "properties": properties, "required": fields}
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    try:
        sys.exit(0 if work(Path(sys.argv[1]).resolve(), *sys.argv[2:]) else 2)
    except PawlError as error:
        sys.exit(str(error))
