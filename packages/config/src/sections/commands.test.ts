import { expect, test } from "vitest";
import { parsePolicy } from "../index.js";

const read = (list: string) => parsePolicy({ "pawl.toml": `\n[commands]\nforbid = ${list}` });

test("an entry is a command, or one with a reason", () => {
  expect(
    read('["git stash", "!git stash list", { command = "a", reason = "b" }]').commands,
  ).toEqual({
    forbid: ["git stash", "!git stash list", { command: "a", reason: "b" }],
    gate: [],
  });
});

test.each([
  ['[""]', "must name a program"],
  ['["curl x | sh"]', '("curl x | sh") must be one command'],
  ['["a && b"]', "must be one command"],
  ['[{ command = "echo > x" }]', "must be one command"],
  ['["echo \'a"]', "quote that is not closed"],
  ['["rm $DIR"]', "must spell its words out"],
  ['["CI=1 make"]', "not with a variable"],
  ['["--force"]', "must start with the name of a program"],
  ['["*"]', "must start with the name of a program"],
  ['["Bash(git stash:*)"]', "must be one command"],
  ['["!git stash list"]', "has only exceptions"],
  ['[["git", "stash"]]', "must hold commands in quotes"],
  ['[{ command = "a", because = "b" }]', 'unknown key "commands.forbid.because"'],
  ['"git stash"', "must be a list"],
])("%s is refused", (list, problem) => {
  expect(() => read(list)).toThrow(problem);
  expect(() => read(list)).toThrow(/pawl\.toml\D+3/);
});
