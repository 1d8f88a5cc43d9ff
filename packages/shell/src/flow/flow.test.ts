import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { classifyShell, diskReader } from "../index.js";

const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "pawl-flow-")));
afterAll(() => fs.rmSync(home, { recursive: true, force: true }));
const cwd = join(home, "app");
const FILES = {
  ".ssh/id_ed25519": "made up\n",
  ".ssh/id_ed25519.pub": "made up\n",
  ".ssh/config": "Host a\n",
  ".aws/credentials": "[default]\nregion = eu-west-1\naws_secret_access_key = made-up\n",
  ".config/pawl/env": "",
  ".npmrc": "",
  ".netrc": "machine example.com login dev password made-up\n",
  ".zshrc": "export EDITOR=vi\nexport A_TOKEN=$(cat ~/a)\n",
  ".bashrc": "export EDITOR=vi\nexport A_TOKEN=made-up\n",
  "app/.env": "",
  "app/.env.example": "API_KEY=\n",
  "app/.env.local": "\uFEFFPAY_KEY=made-up \r\nPORT=3000\r\nMAILER=ab12cd34ef56gh78ij\r\n",
  "app/.npmrc": "registry=https://example.com/\n//example.com/:_authToken=${NPM_TOKEN}\n",
  "app/api/prod.env": "CACHE=redis://:made-up@cache\n",
  "app/cert.pem": "-----BEGIN CERTIFICATE-----\nmade up\n",
  "app/tls.pem": "-----BEGIN CERTIFICATE-----\n-----BEGIN PRIVATE KEY-----\n",
  "app/service-account.json": '{\n  "project_id": "a",\n  "private_key": "made up"\n}\n',
  "app/compose.yml": "services:\r\n  a:\r\n    env_file:\r\n      - .env.local\r\n",
  "app/pay.yml": "services: { a: { environment: [K=$PAY_KEY] } }\n",
  "app/port.yml": "services: { a: { ports: [$PORT] } }\n",
  "app/src/a.js": "process.env.PAY_KEY\n",
};
for (const [name, text] of Object.entries(FILES)) {
  fs.mkdirSync(dirname(join(home, name)), { recursive: true });
  fs.writeFileSync(join(home, name), text);
}
fs.symlinkSync(".env", join(cwd, "settings"));

const classify = (line, options = {}) =>
  classifyShell(line, { cwd, home, reader: diskReader(), ...options });
const exposed = (line, options = {}) => {
  const { exposures = [], refused } = classify(line, options);
  const short = (name) => name.replace(`${cwd}/`, "").replace(home, "~");
  return refused ?? exposures.map(({ name, to }) => `${to} ${short(name)}`).join("; ");
};
const downloads = (line) =>
  classify(line).operations.flatMap((each) => (each.type === "run-download" ? each.source : []));

/** Reads `flow-lines.txt`: a heading says what the command lines below it come to. */
function rowsOf(section: string): [line: string, expected: string][] {
  const text = fs.readFileSync(join(import.meta.dirname, "flow-lines.txt"), "utf8");
  return text.split(/^# /m).flatMap((block) => {
    const [heading = "", ...lines] = block.trim().split("\n");
    const [name, expected = ""] = heading.split(/: ?(.*)/);
    return name === section ? lines.map((line) => [line.replaceAll("⏎", "\n"), expected]) : [];
  });
}

describe("secrets", () => {
  test.each(rowsOf("exposes"))("%s", (line, expected) => expect(exposed(line)).toBe(expected));

  test("the inherited variables add to the usual ones", () => {
    expect(exposed("env | grep HF_")).toBe("");
    expect(exposed("env | grep HF_", { env: { HF_HOME: "/hf" } })).toBe("");
    expect(exposed("env | grep HF_", { env: { HF_TOKEN: "made-up" } })).toBe("output env");
  });

  test("the caller can name a secret file, and free one", () => {
    const isSecretFile = (path) => ({ "a.js": true, ".env": false })[path.split("/").at(-1)];
    expect(exposed("cat src/a.js .env .env.local", { isSecretFile })).toBe(
      "output src/a.js; output .env.local",
    );
  });

  test("no value of a secret file gets into the effect", () => {
    const line = '. .env.local; echo "$PAY_KEY" > a; touch "$(cat .env.local)" "$MAILER"';
    expect(JSON.stringify(classify(line, { listsCommands: true }))).not.toMatch(/made-up|ab12/);
  });

  test("a command is still followed behind the lines of an env file", () => {
    expect(classify("env $(cat .env.local | xargs) rm a").deletes).toEqual([{ path: `${cwd}/a` }]);
  });

  test("an archive with a secret in it still has its members", () => {
    expect(classify("tar c api | tar x -C src").writes).toEqual([
      { path: `${cwd}/src/api/prod.env`, noFollow: true },
    ]);
  });
});

describe("downloads", () => {
  test.each(rowsOf("runs"))("%s", (line, expected) =>
    expect(downloads(line).join(" ")).toBe(expected),
  );
});
