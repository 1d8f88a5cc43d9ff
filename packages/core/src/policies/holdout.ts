import type { PathSet } from "../path-set.js";
import type { Policy, Touch } from "../policy.js";
import { deny, strictest, type Verdict } from "../verdict.js";

/** Keeps held-out tests unread and unchanged, whoever is watching. */
export function holdOut(paths: PathSet): Policy {
  return ({ touches }) => strictest(touches.filter(({ path }) => paths.has(path)).map(refuse));

  function refuse(touch: Touch): Verdict {
    const verb = VERBS[touch.access];
    // A file's name is held out too, and a glob or a folder can reach one that the agent never named.
    const base = paths.bases.find((folder) => `${touch.path}/`.startsWith(`${folder}/`));
    const narrower = "Name the folders you need, or exclude the held-out ones, and try again.";
    return deny("holdout", {
      because: `this ${verb} held-out files${base === undefined ? "" : ` at \`${base}\``}`,
      next: touch.swept ? narrower : "Work from the task and the visible tests.",
      subject: { kind: "held-out" },
      ...(touch.swept ? {} : { path: touch.path }),
    });
  }
}

const VERBS = { write: "changes", delete: "deletes", read: "reads", list: "lists" } as const;
