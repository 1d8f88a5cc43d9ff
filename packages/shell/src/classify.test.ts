import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type CommandSpec, classifyShell, summarize } from "./index.js";
import { builtInPrograms } from "./programs/index.js";
import { sampleRepository } from "./sample.test-support.js";

const { root, reader, summary } = sampleRepository();
const blind = (line, options = {}) =>
  summarize(classifyShell(line, { cwd: "/repo", ...options }), "/repo");

describe("faults that users of other guards reported", () => {
  test.each([
    ["git commit -F - <<'EOF'\nnote that rm -rf tests is denied\nEOF", "commit (current); opaque"],
    ["cat > notes.md <<'EOF'\nbash -c \"rm -rf tests\"\nEOF", "write notes.md"],
    ["bash <<'EOF'\nbash -c \"rm -rf tests\"\nEOF", "delete tests/**"],
    ["cat <<EOF\nnever run git push origin main\nEOF", "nothing"],
    ["cat <<EOF\n$(git push origin main)\nEOF", "push origin main; opaque"],
    [
      'gh issue create --body "find tests -delete is blocked"',
      "connector github gh write issue create",
    ],
    ["echo oops >&2", "nothing"],
    ["grep -r x --include='*.ts' .", "read ./**(*.ts)"],
    ["rg foo .", "read ./**(!.env,!build,!*.log,!.*)"],
    ["timeout 30 rm -rf tests", "delete tests/**"],
    ["nice nohup stdbuf -oL rm -rf tests", "delete tests/**"],
    ["bash -c 'echo x > tests/a.js'", "write tests/a.js"],
    ["sed -i s/a/b/ .env", "write .env; read .env"],
    ["node x.mjs", "read x.mjs; opaque"],
    ["cd tests && echo x > a.js", "write tests/a.js"],
    ["grep -r expect .", "read ./**"],
    ["git push -u origin feat/x", "push origin feat/x; opaque"],
    ["git push origin HEAD:refs/heads/main", "push origin main; opaque"],
    ["gh api -X PUT repos/o/r/pulls/1/merge", "merge-pull-request 1"],
    ["echo x > 'C:\\repo\\.env'", "write /c/repo/.env"],
  ])("%j", (line, effect) => {
    expect(summary(line)).toBe(effect);
  });
});

describe("unknown-stays-unknown", () => {
  test.each([
    "unheard-of",
    "$CMD",
    "./cat a",
    "ls --unheard-of",
    "ls 'unclosed",
    "find . -exec cat {} +",
    "find . $X",
    "sed 'w out' a",
    "sed e a",
    "awk '{ print | \"sh\" }' a",
    "git -c core.pager=less log",
    "git diff --ext-diff",
    "GIT_EXTERNAL_DIFF=x git diff",
    "git grep -Ovim a",
    "rg --pre x a",
    "sort --compress-program=x a",
    "PATH=. ls",
    "export PATH=.:$PATH; ls",
    "read PATH; ls",
    "for PATH in .; do ls; done",
    "LD_PRELOAD=x cat a",
    "BASH_ENV=x bash -c :",
    "cat < /dev/tcp/example.com/80",
    "x=$(cat a); echo $((x))",
    "x='a[$(b)]'; [[ $x -eq 1 ]]",
    "x='a[$(b)]'; echo ${!x}",
    "printf -v 'a[$(b)]' c",
    "echo ${x@P}",
    "x=-i; grep -q a b && x=-n; sed $x p a",
    "x=-n; while grep -q a b; do sed $x p a; x=-i; done",
    "sh -c '[[ a > b ]]'",
    "sh -c \"echo 'ls\\nb' | sh\"",
    "grep -q a b || ls() { c; }; ls",
    "source a",
    "printf %n PATH; ls",
    "wait -p 'a[$(b)]'",
    "pip list --python ./x",
    "PIP_LOG=a pip list",
    "pipenv check",
    "npm ls --cache a",
    "NODE_V8_COVERAGE=a npm ls",
    "GOCACHEPROG=./x go list",
    "GREP=./x zgrep a b",
    "git reflog write a b c d",
    "python3 -c 'print(1)'",
  ])("%j is not read-only", (line) => {
    expect(classifyShell(line, { cwd: root, reader }).kind).not.toBe("read-only");
  });

  test("a syntax error keeps what was understood", () => {
    expect(summary("rm a\necho 'unclosed")).toBe("delete a; opaque");
  });

  test("a folder that may not have been entered makes the list incomplete", () => {
    expect(summary("mkdir a/b; cd a/b; rm c")).toBe("write a/b/; delete a/b/c; opaque");
    expect(summary("mkdir a && cd a && rm c")).toBe("write a/; delete a/c");
  });
});

describe("a list that holds only if an earlier change worked is not called complete", () => {
  test.each([
    "mkdir a; cp README.md a",
    "rm -r docs; mv src docs",
    "ln -s tests a; rm a; echo x > a/b",
    "cd docs; (cd ..; mv docs a); touch b",
    "rm -r docs; cd docs; rm README.md",
    "cd docs; cd a; cd -; rm b",
    "mkdir a/b; cd a/b; rm $PWD/c",
    "cd docs > a/b; rm c",
    "set -e; f=a; trap 'rm $f' EXIT; ls b; f=c",
    "mkdir a & cp README.md b; wait",
    "mkdir a | cp README.md b",
    "cp -r docs a > docs/b",
    "while sleep 1; do cp -r docs a; done",
  ])("%j is opaque", (line) => {
    expect(classifyShell(line, { cwd: root, reader }).kind).toBe("opaque");
  });

  test.each([
    "mkdir -p a/b && touch a/b/c && echo x >> a/b/c && chmod +x a/b/c",
    "echo x > a; grep -r x a; cat a",
    "rm README.md; cp list.txt docs",
  ])("%j needs no such thing", (line) => {
    expect(classifyShell(line, { cwd: root, reader }).kind).toBe("writes");
  });
});

describe("targets", () => {
  const writes = (line) => classifyShell(line, { cwd: "/repo" }).writes;

  test.each([
    ["echo a b > f", "a b\n"],
    ["printf '%s=%s\\n' a b >> f", "a=b\n"],
    ["x=1; cat > f <<E\na $x \\$y\nE", "a 1 $y\n"],
    ["cat <<-'E' | tee f\n\t$a\n\tE", "$a\n"],
    ["{ echo a; echo b; } > f", "a\nb\n"],
    ["echo $X > f", undefined],
    ["ls > f", undefined],
    ["echo a 2> f", undefined],
  ])("the text of %j", (line, text) => {
    const placement = text && (line.includes(">>") ? "end" : "whole");
    expect(writes(line)).toEqual([{ path: "/repo/f", text, placement }]);
  });

  test("a name that is replaced is not followed", () => {
    expect(writes("sed -i s/a/b/ f; ln -sf a g")).toEqual([
      { path: "/repo/f", noFollow: true },
      { path: "/repo/g", noFollow: true },
    ]);
  });

  test("links on disk are kept, except before `..`", () => {
    expect(summary("touch spec/a spec/unit/../b")).toBe("write spec/a tests/b");
  });

  test("devices are not files", () => {
    expect(summary("echo a > /dev/null 2> /dev/stderr | tee /dev/tty /dev/fd/2")).toBe("nothing");
  });

  test("the home folder is known only when it is given", () => {
    expect(blind("rm ~/a $HOME/b", { home: "/home/dev" })).toBe("delete /home/dev/a /home/dev/b");
    expect(blind("rm ~/a")).toBe("opaque");
  });
});

describe("with no reader", () => {
  test.each([
    ["rm tests/*.js", "delete tests/**(*.js); opaque"],
    ["find tests -name '*.js' | xargs rm", "delete tests/**(*.js); list tests/**; opaque"],
    ["find . -mtime +1 -delete", "delete *; list ./**; opaque"],
    [
      "for f in tests/*; do mv $f old/; done",
      "write old/*; delete tests/**; read tests/**; opaque",
    ],
    ["cp a.js tests/", "write tests/a.js; read a.js"],
    ["cp a.js tests", "write tests; read a.js; opaque"],
    ["git checkout old -- tests", "write tests/**; git-state checkout; opaque"],
    ["git switch -c x && cd a && git commit", "git-state switch; commit x; opaque"],
    ["git apply <<E\n--- a/f\n+++ b/f\nE", "write f; opaque"],
    ["cat a | grep b | wc -l", "read a"],
  ])("%j", (line, effect) => {
    expect(blind(line)).toBe(effect);
  });
});

describe("specs of one's own", () => {
  const specs: CommandSpec[] = [
    {
      name: "codegen",
      options: "-q|--quiet -o|--out=write --plugin=!",
      subcommands: [
        {
          name: "build",
          options: "--check",
          operands: ["read", "write-tree"],
          checksWith: "--check",
        },
        { name: "with", operands: "command" },
      ],
    },
    { name: "cat", opaque: true },
  ];

  test.each([
    ["codegen -qo log build a.yml gen", "write gen/** log; read a.yml"],
    ["env codegen build --check a.yml gen", "read a.yml gen"],
    ["codegen with rm -f a", "delete a"],
    ["codegen --plugin x build", "opaque"],
    ["codegen deploy", "opaque"],
    ["cat a", "opaque"],
  ])("%j", (line, effect) => {
    expect(blind(line, { specs })).toBe(effect);
  });
});

describe("bad input", () => {
  test("a command that is not text is refused", () => {
    expect(classifyShell(undefined as never).refused).toBe("the command is not text");
  });

  test("a reader that throws refuses the command and names the cause", () => {
    const stat = () => {
      throw new Error("disk gone");
    };
    expect(classifyShell("cp a b", { reader: { ...reader, stat } }).refused).toContain("disk gone");
  });

  test("NUL bytes hide nothing", () => {
    expect(blind("r\0m a")).toBe("delete a");
  });

  test("no mix of the specs' words and shell syntax makes it fail", () => {
    const lines = builtInPrograms().flatMap((spec) => Object.keys(spec.examples?.() ?? {}));
    const word = fc.constantFrom(
      ...lines.flatMap((line) => line.split(" ")),
      "$X",
      '"$X"',
      "''",
      "--",
      "constructor",
    );
    const mutated = fc.tuple(
      fc.constantFrom(...lines),
      fc.array(fc.tuple(fc.nat(), fc.nat(1), word), { maxLength: 4 }),
    );
    const offline = { ...reader, git: undefined };
    fc.assert(
      fc.property(mutated, ([line, edits]) => {
        const words = line.split(" ");
        for (const [at, removed, added] of edits)
          words.splice(at % (words.length + 1), removed, added);
        expect(
          classifyShell(words.join(" "), { cwd: root, reader: offline }).refused,
        ).toBeUndefined();
      }),
      { seed: 1, numRuns: Number(process.env.PAWL_RUNS ?? 3000) },
    );
  });
});
