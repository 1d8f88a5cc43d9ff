// Rewrites docs/cli.md and the JSON Schemas from the code: tsx apps/cli/write-docs.ts
import { writeFileSync } from "node:fs";
import { generatedFiles } from "./generated.js";

for (const [path, text] of generatedFiles()) writeFileSync(path, text);
