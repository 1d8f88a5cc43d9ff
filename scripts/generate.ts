// Rewrites every checked-in file that is made from others. It reads the built packages.
import { execa } from "execa";
import { ROOT } from "./workspace.js";

const run = execa({ cwd: ROOT, preferLocal: true, stdio: "inherit" });

await run`tsx packages/config/write-docs.ts`;
await run`tsx apps/cli/write-docs.ts`;
await run`biome format --write docs`;
await run`tsx scripts/check-api.ts --write`;
await run`tsx scripts/check-versions.ts --write`;
await run`tsx scripts/check-manifests.ts --write`;
// The root's dependencies may have changed.
await run`npm run --silent pnpm -- install --no-frozen-lockfile --reporter=append-only --loglevel=error`;
