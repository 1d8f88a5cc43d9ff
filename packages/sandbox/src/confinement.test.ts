import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { scratchDir } from "@pawl/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { findSandbox, runCommand } from "./index.js";

function layout() {
  const dir = scratchDir();
  for (const folder of ["work/tests", "work/holdout", "outside"]) {
    mkdirSync(join(dir, folder), { recursive: true });
    writeFileSync(join(dir, folder, "file"), `${folder}\n`);
  }
  return dir;
}

async function serve() {
  const server = createServer((_, response) => response.end("hello")).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  return server.address().port;
}

const get = (port) =>
  `node -e 'fetch("http://127.0.0.1:${port}").then(r => r.text(), () => "unreachable").then(console.log)'`;

for (const name of ["bubblewrap", "sandbox-runtime"]) {
  const { sandbox, reason } = await findSandbox(name);
  const run = async (dir, command, to = {}) => {
    const confine = { sandbox, to: { writable: [join(dir, "work")], network: false, ...to } };
    const env = { PATH: process.env.PATH };
    const cwd = join(dir, "work");
    return (await runCommand({ command, cwd, env, timeoutMs: 120_000, confine })).output;
  };

  describe.skipIf(!sandbox)(sandbox ? name : `skipped: ${reason}`, () => {
    test("writes land only where they may, and hidden files stay unread", async () => {
      const dir = layout();
      const output = await run(
        dir,
        "echo new >made; echo x >tests/file; rm -rf tests; echo x >../outside/file; cat holdout/file",
        { readOnly: [dir, join(dir, "work/tests")], hidden: [join(dir, "work/holdout")] },
      );
      expect(readFileSync(join(dir, "work/made"), "utf8")).toBe("new\n");
      expect(readFileSync(join(dir, "work/tests/file"), "utf8")).toBe("work/tests\n");
      expect(readFileSync(join(dir, "outside/file"), "utf8")).toBe("outside\n");
      expect(output).not.toContain("work/holdout\n");
    });

    test("a writable folder inside a hidden one works", async () => {
      const dir = layout();
      const output = await run(dir, "cat tests/file; cat ../outside/file 2>/dev/null", {
        hidden: [dir],
      });
      expect(output).toBe("work/tests\n");
    });

    test.runIf(process.platform === "linux")("the network is on or off", async () => {
      const [dir, port] = [layout(), await serve()];
      expect(await run(dir, get(port), { network: true })).toBe("hello\n");
      expect(await run(dir, get(port))).toContain("unreachable\n");
    });

    test.runIf(name === "bubblewrap")("only the listed ports are in reach", async () => {
      const [dir, listed, other] = [layout(), await serve(), await serve()];
      const output = await run(dir, `${get(listed)}; ${get(other)}`, { ports: [listed] });
      expect(output).toBe("hello\nunreachable\n");
    });

    test.runIf(name === "bubblewrap")("a single file's changes can be discarded", async () => {
      const dir = layout();
      const discarded = [join(dir, "work/tests/file")];
      expect(await run(dir, "echo more >>tests/file; cat tests/file", { discarded })).toBe(
        "work/tests\nmore\n",
      );
      expect(readFileSync(discarded[0], "utf8")).toBe("work/tests\n");
    });

    test.runIf(name === "bubblewrap")("one folder can stand in for another", async () => {
      const dir = layout();
      const replaced = { [join(dir, "outside")]: join(dir, "work/tests") };
      expect(await run(dir, "cat ../outside/file", { replaced })).toBe("work/tests\n");
    });

    test("a program that PATH links to is found, wherever it is", async () => {
      const [dir, tools] = [layout(), scratchDir()];
      writeFileSync(join(tools, "tool"), "#!/bin/sh\necho found", { mode: 0o755 });
      symlinkSync(join(tools, "tool"), join(dir, "outside/tool"));
      const env = { PATH: `${join(dir, "outside")}:${process.env.PATH}` };
      const confine = { sandbox, to: { writable: [dir], network: false } };
      const result = await runCommand({
        command: "tool",
        cwd: dir,
        env,
        timeoutMs: 120_000,
        confine,
      });
      expect(result.output).toBe("found\n");
    });

    test.runIf(sandbox?.discards)("discarded writes are seen inside only", async () => {
      const dir = layout();
      const discarded = [join(dir, "outside")];
      const output = await run(dir, "cd ../outside; echo x >new; cat file new", { discarded });
      expect(output).toBe("outside\nx\n");
      expect(existsSync(join(dir, "outside/new"))).toBe(false);
    });
  });
}
