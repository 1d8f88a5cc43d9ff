import { expect, test } from "vitest";
import { toToolCall } from "./tools.js";

const patchOf = (...lines) => ["*** Begin Patch", ...lines, "*** End Patch"].join("\n");
const call = (tool, command) => toToolCall(tool, { command }, "/repo");
const DELETE = patchOf("*** Delete File: a");

const MIXED = patchOf(
  ...["*** Add File: new.txt", "+one", "+", "+*** Delete File: text"],
  ...["*** Update File: a b.txt", "@@ def f():", " keep", "", "-old", "+new", "@@", "-gone"],
  ...["*** End of File", "*** Delete File: /abs/x"],
  ...["*** Update File: from", "*** Move to: sub/../to", "@@", "-a", "+b"],
  ...["*** Update File: log", "@@", "+appended"],
);

test.each([
  ["LF", MIXED],
  ["CRLF and a BOM", `\uFEFF${MIXED.replaceAll("\n", "\r\n")}\r\n`],
  ["a stray here-document around it", `<<'EOF'\n${MIXED}\nEOF\n`],
])("a patch with %s gives its writes, deletes and moves", (_, patch) => {
  expect(call("apply_patch", patch)).toEqual({
    tool: "apply_patch",
    cwd: "/repo",
    kind: "file",
    writes: [
      { path: "new.txt", text: "one\n\n*** Delete File: text\n", placement: "whole" },
      {
        path: "a b.txt",
        text: "new\n",
        replacements: [
          { old: "keep\n\nold\n", new: "keep\n\nnew\n" },
          { old: "gone\n", new: "" },
        ],
      },
      { path: "to", text: "b\n" },
      { path: "log", text: "appended\n" },
    ],
    deletes: [{ path: "/abs/x" }, { path: "from", fate: "moved" }],
    reads: [{ path: "from" }],
  });
});

test.each([" \t*** Delete File: a \t", "\u0085*** Delete File: a\u0085", "*** Delete File: a\r\r"])(
  "space around the header %j hides nothing",
  (line) => {
    expect(call("apply_patch", patchOf(line)).deletes).toEqual([{ path: "a" }]);
  },
);

test("a patch that names no file is unknown, not harmless", () => {
  expect(call("apply_patch", "--- a/x\n+++ b/x\n").kind).toBe("unknown");
});

test.each([
  [`apply_patch <<'EOF'\n${DELETE}\nEOF`, "/repo"],
  [`cd src/a && applypatch << "E"\n${DELETE}\nE\n`, "/repo/src/a"],
])("a command line that is one patch is judged as that patch: %j", (line, cwd) => {
  expect(call("Bash", line)).toMatchObject({ kind: "file", cwd, deletes: [{ path: "a" }] });
});

test.each([
  `rm x; apply_patch <<'E'\n${DELETE}\nE`,
  `apply_patch <<'E'\n${DELETE}\nE\nrm x`,
  `apply_patch <<'E'\n${DELETE}\nE\nrm x\nE`,
  `apply_patch <<'E' > x\n${DELETE}\nE`,
  `apply_patch <<E\n${DELETE}\n$(rm x)\nE`,
  `cd $(rm x) && apply_patch <<'E'\n${DELETE}\nE`,
  "bash script.sh",
  "bash -lc ls",
  "bash --version",
])("any other line goes to the shell classifier whole: %j", (command) => {
  expect(call("Bash", command)).toEqual({ tool: "Bash", cwd: "/repo", kind: "shell", command });
});

test.each(["bash", "/bin/sh -i", "exec zsh -l", "bash --noprofile --norc"])(
  "`%s` could only be typed into",
  (line) => {
    expect(call("Bash", line).hidden.because).toContain("write_stdin");
  },
);

test.each([
  ["collaborationspawn_agent", { kind: "harmless", startsSubagent: true }],
  ["clocksleep", { kind: "harmless" }],
  ["mcp__my_server__get__item", { kind: "mcp", server: "my_server", name: "get__item" }],
  ["read_mcp_resource", { kind: "unknown" }],
])("%s is %j", (tool, expected) => {
  expect(toToolCall(tool, {}, "/repo")).toMatchObject(expected);
});
