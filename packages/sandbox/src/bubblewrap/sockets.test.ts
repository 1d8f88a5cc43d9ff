import { once } from "node:events";
import { mkdirSync, mkdtempSync } from "node:fs";
import { createServer } from "node:net";
import { release } from "node:os";
import { PassThrough } from "node:stream";
import { describe, expect, onTestFinished, test } from "vitest";
import { findProgram, findSandbox, removeFolder, runCommand } from "../index.js";
import { bubblewrap } from "./bubblewrap.js";

const { sandbox: found, reason } = await findSandbox("bubblewrap");
const plain = bubblewrap(findProgram("bwrap", { PATH: `/usr/bin:${process.env.PATH}` }), "nowhere");

/** A confined command has a /tmp of its own, which would hide a socket anyway. */
function layout(parent = "/var/tmp") {
  const dir = mkdtempSync(`${parent}/pawl-test-`);
  onTestFinished(() => removeFolder(dir));
  for (const name of ["work", "granted", "shown", "db"]) mkdirSync(`${dir}/${name}`);
  return dir;
}

async function serve(path) {
  const server = createServer((socket) => socket.end()).listen(path);
  onTestFinished(() => server.close());
  await once(server, "listening");
  return path;
}

const CLIENT = `
const net = require("net");
const name = (path) => path.replace(/^@/, "\\0");
const reaches = (path) => new Promise((done) => net.connect(name(path), () => done(true)).on("error", () => done(false)));
const { own, others } = JSON.parse(require("fs").readFileSync(0, "utf8"));
for (const path of own) net.createServer().listen(name(path));
Promise.all([...own, ...others].map(reaches)).then((all) => { console.log(all.join()); process.exit(); });
`;

/** Whether a confined command reaches each socket: first its own, then the others. */
async function reached(sandbox, dir, { own = [], others = [], meanwhile, env, ...to }) {
  const input = new PassThrough();
  const { output } = await runCommand({
    command: [process.execPath, "-e", `console.log("up"); ${CLIENT}`],
    cwd: `${dir}/work`,
    env: { ...env },
    input,
    timeoutMs: 120_000,
    async onOutput() {
      if (input.writableCorked || input.writableEnded) return;
      input.cork();
      await meanwhile?.();
      input.end(JSON.stringify({ own, others }));
    },
    confine: {
      sandbox,
      to: { writable: [`${dir}/work`, `${dir}/granted`], network: false, ...to },
    },
  });
  return output.replace("up\n", "").trim();
}

describe.skipIf(!found)(found ? "in bubblewrap" : `skipped: ${reason}`, () => {
  describe.each([
    ["as found", found],
    ["with no overlays", plain],
  ])("%s", (_, sandbox) => {
    test.each([false, true])(
      "with network %s, no unlisted socket file is reached",
      async (network) => {
        const [dir, tools] = [layout(), layout("/tmp")];
        const paths = [`${dir}/a b.sock`, `${dir}/granted/a`, `${dir}/shown/a`, `${tools}/a`];
        const others = await Promise.all(paths.map(serve));
        const to = { others, network, readOnly: [`${dir}/shown`], env: { PATH: tools } };
        expect(await reached(sandbox, dir, to)).toBe("false,false,false,false");
      },
    );

    test.each([false, true])(
      "with network %s, its own and listed sockets work",
      async (network) => {
        const dir = layout();
        const others = await Promise.all([`${dir}/listed`, `${dir}/db/a`].map(serve));
        const own = [`${dir}/work/a`, "/tmp/a", `@${dir}`];
        const sockets = [`${dir}/listed`, `${dir}/db`];
        expect(await reached(sandbox, dir, { own, others, sockets, network })).toBe(
          "true,true,true,true,true",
        );
      },
    );
  });

  test.runIf(found?.discards)(
    "a socket that is made later is reached only in a listed folder",
    async () => {
      const dir = layout();
      const others = [`${dir}/late`, `${dir}/db/late`];
      const meanwhile = () => Promise.all(others.map(serve));
      expect(await reached(found, dir, { others, meanwhile, sockets: [`${dir}/db`] })).toBe(
        "false,true",
      );
    },
  );

  test("a socket that goes away as the sandbox starts does not fail the command", async () => {
    const [dir, other] = [layout(), layout()];
    await serve(`${other}/a`);
    const wrap = (...args) => plain.wrap(...args).finally(() => removeFolder(other));
    const confine = { sandbox: { ...plain, wrap }, to: { writable: [dir], network: false } };
    const run = await runCommand({
      command: "echo ran",
      cwd: dir,
      env: {},
      timeoutMs: 120_000,
      confine,
    });
    expect(run.output).toBe("ran\n");
  });

  const [major, minor] = release().split(".").map(Number);
  const hasScopes =
    (major > 6 || (major === 6 && minor >= 12)) && findProgram("perl", { PATH: "/usr/bin" });

  test.each(hasScopes ? [false, true] : [false])(
    "with network %s, no abstract socket is reached",
    async (network) => {
      const dir = layout();
      await serve(`\0${dir}`);
      expect(await reached(found, dir, { others: [`@${dir}`], network })).toBe("false");
    },
  );
});
