import { describe, expect, test } from "vitest";
import { classifyShell, type Reader, summarize } from "./index.js";

const classify = (line, reader?: Reader) => classifyShell(line, { cwd: "/repo", reader });

describe("input past a limit is refused, with the limit in the reason", () => {
  const doubling = Array.from({ length: 30 }, (_, n) => `f${n + 1}() { f${n}; f${n}; };`).join("");

  test.each([
    ["length", "a".repeat(4 * 1024 * 1024 + 1), "the limit is 4194304"],
    ["subshells", `${"( ".repeat(101)}ls${" )".repeat(101)}`, "limit of 100 levels"],
    ["substitutions", `${"$(".repeat(20_000)}ls${")".repeat(20_000)}`, "limit of 100 levels"],
    ["wrappers", `${"env ".repeat(101)}ls`, "limit of 100 levels"],
    ["a sum", `echo $((${"1+".repeat(100_000)}1))`, "nested too deeply"],
    ["braces", `echo ${"{a,b}".repeat(30)}`, "more than 50000 words"],
    ["a sequence", "echo {1..999999999999}", "more than 50000 words"],
    ["arguments", `ls ${"a ".repeat(50_001)}`, "more than 50000 arguments"],
    ["options", `ls ${"-a ".repeat(1001)}`, "more than 1000 options"],
    ["a variable", `a=aaaa;${"a=$a$a;".repeat(60)}`, "expands past the limit"],
    ["commands", `${doubling} f30`, "more than 100000 commands"],
  ])("%s", (_name, line, reason) => {
    expect(classify(line)).toMatchObject({
      kind: "opaque",
      refused: expect.stringContaining(reason),
    });
  });
});

describe("large but ordinary input is not refused", () => {
  const body = "a line of text, with $signs and `marks` in it\n".repeat(25_000);

  test("a 1 MB heredoc", () => {
    expect(classify(`cat > a <<'E'\n${body}E`).writes).toEqual([
      { path: "/repo/a", text: body, placement: "whole" },
    ]);
  });

  test.each([
    [
      "1 MB of Python",
      `python3 <<'E'\n${"x = f(a, 'b') + 1\n".repeat(60_000)}open('a', 'w')\nE`,
      "write a; opaque",
    ],
    ["deep Python", `python3 -c '${"(".repeat(5000)}'`, "opaque"],
    [
      "loops in loops in Python",
      `python3 <<'E'\n${Array.from({ length: 20 }, (_, n) => `${" ".repeat(n)}for x in [1, 2, 3]:\n`).join("")}${" ".repeat(20)}open('a', 'w')\nE`,
      "write a; opaque",
    ],
    [
      "a long chain of conditions in Python",
      `python3 <<'E'\nif a: b\n${"elif a: b\n".repeat(500)}open('a', 'w')\nE`,
      "write a; opaque",
    ],
    ["unclosed loops in Node", `node -e '${"for (;".repeat(50_000)}'`, "opaque"],
    ["a long loop", "for i in {1..40000}; do echo $i; done; rm a", "delete a; opaque"],
    [
      "a long array that changes",
      `a=(${"b ".repeat(501)}); a+=(c); rm "\${a[@]}"`,
      "delete c; opaque",
    ],
    ["an endless loop", "while true; do sleep 1; done", "nothing"],
    ["recursion", "f() { f; }; f", "opaque"],
    ["a pattern that backtracks", `echo ${"a".repeat(60)} | grep -E '(a+)+b' | xargs rm`, "opaque"],
  ])("%s", (_name, line, effect) => {
    expect(summarize(classify(line), "/repo")).toBe(effect);
  });
});

describe("a tree of 100,000 files", () => {
  const files = Array.from({ length: 1000 }, (_, n) => ({
    name: `${n}.js`,
    kind: "file" as const,
  }));
  const folders = files.slice(0, 100).map((_, n) => ({ name: `d${n}`, kind: "folder" as const }));

  test.each([
    ["rm big/*/*.js", "delete big/**(*.js); opaque"],
    ["find big -name '*.js' -delete", "delete big/**(*.js); list big/**; opaque"],
    ["find big -type f | xargs sed -i s/a/b/", "write big/**; read big/**; list big/**; opaque"],
    ["cp -r big d1", "write d1/big/*; read big/**; opaque"],
    ["grep -rl a big | xargs rm", "delete big/*; read big/**; opaque"],
  ])("%j lists only a part of it", (line, effect) => {
    let listed = 0;
    const reader: Reader = {
      stat: (path) => ({
        kind: path.endsWith(".js") ? "file" : "folder",
        size: 0,
        mode: 0,
        modifiedMs: 0,
      }),
      list: (path) => {
        const entries = path === "/repo/big" ? folders : files;
        listed += entries.length;
        return entries;
      },
      readLink: () => undefined,
      readFile: () => undefined,
    };
    expect(summarize(classify(line, reader), "/repo")).toBe(effect);
    expect(listed).toBeLessThan(12_000);
  });
});
