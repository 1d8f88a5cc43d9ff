import { build } from "esbuild";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/workspace.js";

const HEAVY = /^(?:kysely$|pg$|pg-boss$|@pawl\/trace$|@modelcontextprotocol\/)/;

test("importing the runtime loads neither the database, nor the MCP SDK, nor OpenTelemetry", async () => {
  const entry = "packages/runtime/src/index.ts";
  const { metafile } = await build({
    ...{ entryPoints: [entry], absWorkingDir: ROOT, bundle: true, write: false, metafile: true },
    ...{ format: "esm", platform: "node", packages: "external", tsconfigRaw: {} },
    alias: { "@pawl/ledger": "./packages/ledger/src/index.ts" },
  });
  const reach = (follows) => {
    const found = new Set([entry]);
    for (const file of found) {
      for (const each of metafile.inputs[file]?.imports.filter(follows) ?? []) found.add(each.path);
    }
    return [...found].filter((path) => HEAVY.test(path));
  };
  expect(reach(() => true)).toEqual(expect.arrayContaining(["kysely", "pg-boss", "@pawl/trace"]));
  expect(reach(({ kind }) => kind !== "dynamic-import")).toEqual([]);
});
