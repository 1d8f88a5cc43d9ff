import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { classify } from "../facts/classify.js";
import { mayInstall } from "../facts/may-install.js";
import { kindOfInstall } from "./installs.js";

test.each([
  ["npm ci", "install"],
  ["rm -rf node_modules && npm install --no-audit 2>&1 | tail -n 5", "install"],
  ["cd web && npx pnpm install --frozen-lockfile", "install"],
  ["pnpm --filter web add zod", "install"],
  ["yarn", "install"],
  ["python3 -m venv .venv && . .venv/bin/activate && pip install -r deps/dev.txt -e .", "install"],
  [".venv/bin/python -m pip install --force-reinstall rounder", "install"],
  ["uv sync --frozen", "install"],
  ["go get x.org/a@v2 && go mod tidy && go mod vendor", "install"],
  ["cargo vendor", "install"],
  ["composer install", "install"],
  ["npm ci && npm test", "with-install"],
  ["npm ci && echo 1 > node_modules/a/index.js", "with-install"],
  ['npm ci && echo 1 > "$(cat target)"', "with-install"],
  ["npm ci; node patch.js", "with-install"],
  ["npm install --no-save ../patched", "with-install"],
  ["npm run install", "with-install"],
  ["uv run patch.py install", "with-install"],
  ["pip install ../patched", "with-install"],
  ["npm test", undefined],
  ["yarn test", undefined],
  ["npm test && git commit -am 'fix the install'", undefined],
  ["git add install", undefined],
])("%s", async (command, kind) => {
  const call = { kind: "shell", tool: "Bash", command, cwd: tmpdir() } as const;
  const effect = await classify(call, { env: {}, listsCommands: true });
  expect([mayInstall(call, effect), kindOfInstall(effect)]).toEqual([kind !== undefined, kind]);
});
