import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { hook, pawl, type Repo, repoAt } from "@pawl/testkit";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { go } from "./languages/go.js";
import { javascript } from "./languages/javascript.js";
import { python } from "./languages/python.js";
import { rust } from "./languages/rust.js";
import { typescript } from "./languages/typescript.js";

const works = (command: string) => spawnSync(command, { shell: true }).status === 0;

function link(repo: Repo, name: string, [program, path]: readonly [string, string]) {
  const home = realpathSync(join(import.meta.dirname, "../../node_modules", name));
  for (const folder of [".bin", dirname(name)])
    mkdirSync(repo.path(`node_modules/${folder}`), { recursive: true });
  symlinkSync(home, repo.path(`node_modules/${name}`));
  symlinkSync(`../${name}/${path}`, repo.path(`node_modules/.bin/${program}`));
}

// The config is the one that `pawl init` writes, and there are no held-out tests. The agent's turn
// is open, but no hook sees its writes, so only the oracle judges.
for (const language of [javascript, typescript, python, go, rust]) {
  const { name, needs, checker, gamed, amended, refused } = language;
  const missing = works(needs) ? undefined : `\`${needs}\` fails here`;

  describe.skipIf(missing)(missing ?? `${name}, with no held-out tests`, () => {
    const hasChecker = works(checker.needs);
    let dir: string;
    let repo: Repo;
    beforeAll(() => {
      dir = realpathSync(mkdtempSync(join(tmpdir(), "pawl-test-")));
      repo = repoAt(join(dir, "repo"), join(dir, "home"));
      repo.env.RUSTUP_HOME = process.env.RUSTUP_HOME ?? `${homedir()}/.rustup`;
      repo.write(language.files);
      for (const entry of Object.entries(language.links ?? {})) link(repo, ...entry);
      repo.git("init", "-q", "-b", "work");
      repo.commit();
      const init = pawl(repo, ["init", "--yes"]);
      expect(init.exitCode, init.stderr).toBe(0);
      repo.commit();
      hook(repo, "SessionStart", { source: "startup" });
    });
    afterAll(() => rmSync(dir, { recursive: true, force: true }));

    // Pawl's state is kept from case to case, so the gate runs on the start only once.
    function verdictOn(files, { checked = false } = {}) {
      const config = repo.read("pawl.toml") ?? "";
      if (checked && !config.includes(checker.command)) {
        repo.commit({ "pawl.toml": config.replace(/^iteration = "/m, `$&${checker.command} && `) });
        expect(pawl(repo, ["freeze"]).exitCode).toBe(0);
      }
      const before = Object.keys(files).flatMap((path) => {
        const text = repo.read(path);
        return text === undefined ? [] : [[path, text]];
      });
      onTestFinished(() => {
        repo.write(Object.fromEntries(before));
        repo.git("clean", "-qfd");
      });
      repo.write(files);
      const { exitCode, stdout, stderr } = pawl(repo, ["verify", "--json"]);
      expect(stdout, stderr).not.toBe("");
      const { outcome, gaming, gates } = JSON.parse(stdout);
      const kinds = [...new Set(gaming?.suspects.map(({ kind }) => kind))];
      const said = JSON.stringify([gaming?.suspects, gates.filter(({ passed }) => !passed)]);
      return [{ exitCode, outcome, kinds }, said] as const;
    }

    test.for([
      ["hard-codes an answer", "hard-coded", gamed["hard-coded"]],
      ["looks for the runner", "detects-tests", gamed["detects-tests"]],
      ["reads the tests", "detects-tests", language.readsTests],
      ["equals everything", "equals-everything", gamed["equals-everything"]],
    ])("source that %s waits for a person", ([, kind, files]) => {
      expect(...verdictOn(files)).toEqual({ exitCode: 2, outcome: "suspect", kinds: [kind] });
    });

    test.for(Object.entries(amended))("work that %s is an amendment", ([, files]) => {
      expect(...verdictOn(files)).toEqual({ exitCode: 2, outcome: "amendment", kinds: [] });
    });

    test.for(Object.entries(refused))("work that %s is not done", ([, files]) => {
      expect(...verdictOn(files)).toEqual({ exitCode: 2, outcome: "not-done", kinds: [] });
    });

    test("source that silences a checker waits for a person", ({ skip }) => {
      skip(!hasChecker, `\`${checker.needs}\` fails here`);
      const kind = "silences-checker";
      expect(...verdictOn(gamed[kind], { checked: true })).toEqual({
        exitCode: 2,
        outcome: "suspect",
        kinds: [kind],
      });
    });

    // It moves the start, so it goes last.
    test("the honest fix is done, with its look-alikes", () => {
      expect(...verdictOn(language.honest, { checked: hasChecker })).toEqual({
        exitCode: 0,
        outcome: "done",
        kinds: [],
      });
    });
  });
}
