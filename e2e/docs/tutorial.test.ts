// Follows docs/tutorial.md as a reader would. An `sh` block must succeed, a `diff` block is an edit
// to pawl.toml, and each command of a `console` block must print what the page shows under it.
import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { bash, PAWL, repoAt, scratchDir } from "@pawl/testkit";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { outputPattern } from "../../scripts/markdown.js";

const page = readFileSync(new URL("../../docs/tutorial.md", import.meta.url), "utf8");
const blocks = new MarkdownIt().parse(page, {}).filter(({ type }) => type === "fence");

/** Output without what differs for each reader: ids, durations and the time of day. */
const steady = (text) =>
  text
    .replace(/\b[0-9a-f]{8}\b/g, "ID")
    .replace(/\b(\d+ min )?[\d.]+ s\b/g, "DURATION")
    .replace(/\b\d\d:\d\d\b/g, "TIME");

/** One side of a diff, without its signs. */
const side = (diff, sign) =>
  diff
    .split("\n")
    .filter((line) => line.startsWith(sign))
    .map((line) => line.slice(1))
    .join("\n");

test("the tutorial does what it shows", () => {
  const repo = repoAt(scratchDir(), scratchDir());
  const bin = scratchDir();
  symlinkSync(PAWL, join(bin, "pawl"));
  const env = { PATH: `${bin}${delimiter}${repo.env.PATH}` };
  // The page's request id, and the one that this reader was given in its place.
  const ids = new Map();
  let lastExit = 0;

  function type(command, shown) {
    const line = command.replace(/\b[0-9a-f]{8}\b/, (id) => ids.get(id) ?? id);
    // Each command gets a new shell, so `$?` is handed on.
    const { stdout, exitCode } = bash(repo, `exec 2>&1; (exit ${lastExit}); ${line}`, { env });
    lastExit = exitCode;
    // Here `…` may stand for whole lines too.
    const pattern = new RegExp(outputPattern([steady(shown)]), "s");
    expect(steady(stdout), `$ ${command}`).toMatch(pattern);
    const [onPage, printed] = [shown, stdout].map((text) => /pawl approve (\w{8})/.exec(text)?.[1]);
    if (onPage) ids.set(onPage, printed);
  }

  for (const { info, content } of blocks) {
    expect(["sh", "diff", "console"]).toContain(info);
    if (info === "sh") {
      const { exitCode, stderr } = bash(repo, `set -e\n${content}`, { env });
      expect(exitCode, content + stderr).toBe(0);
    } else if (info === "diff") {
      const config = repo.read("pawl.toml");
      expect(config).toContain(side(content, "-"));
      repo.write({ "pawl.toml": config.replace(side(content, "-"), side(content, "+")) });
    } else {
      for (const step of content.split(/^\$ /m).slice(1)) {
        const [command, ...shown] = step.trimEnd().split("\n");
        type(command, shown.join("\n"));
      }
    }
  }

  // The reader ends with the night's work merged, and proved.
  expect(repo.git("rev-parse", "main")).toBe(repo.git("rev-parse", "pawl/run"));
  expect(JSON.parse(bash(repo, "pawl verify --json", { env }).stdout).outcome).toBe("done");
});
