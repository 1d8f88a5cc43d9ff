import { requirePlace } from "@pawl/guard";
import { findSandbox } from "@pawl/sandbox";
import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { attemptOnCopy } from "./attempt.js";
import { withSetup } from "./setup.js";

test.for(["bubblewrap", "sandbox-runtime"])(
  "under %s, a command can write to its temporary folder",
  async (name, { skip }) => {
    const { sandbox, reason } = await findSandbox(name);
    skip(sandbox === undefined, reason);
    const repo = scratchRepo({ "pawl.toml": "" });
    const { ending } = await withSetup(
      requirePlace(repo.root, { env: repo.env }),
      { command: 'file=$(mktemp "$TMPDIR/XXXXXX") && rm "$file"' },
      (setup) => attemptOnCopy({ ...setup, sandbox }),
    );
    expect(ending).toEqual({ kind: "exited", code: 0 });
  },
);
