import type { Policy } from "../policy.js";
import { type Reason, strictest } from "../verdict.js";
import { needsConsent } from "./consent.js";

/** An existing file or folder outside the project, which a call deletes or overwrites. */
export interface OutsideChange {
  readonly access: "write" | "delete";
  readonly path: string;
  /** The root of another repository that holds it. One yes covers the edits there. */
  readonly repository?: string | undefined;
}

// A glob can name thousands, and the person is shown five.
const MAX_OBJECTIONS = 50;

/** Asks for consent before files outside the project are deleted or overwritten. */
export function protectOutside(changes: readonly OutsideChange[]): Policy {
  return (facts) =>
    strictest(
      changes
        .slice(0, MAX_OBJECTIONS)
        .map((change) => needsConsent(facts, "outside-project", reasonFor(change))),
    );
}

/** Asks for consent before a recursive delete that starts at the root if a variable is empty. */
export function refuseUnanchoredDelete(paths: readonly string[]): Policy {
  return (facts) =>
    strictest(
      paths.map((path) =>
        needsConsent(facts, "outside-project", {
          because: `this deletes below a folder that is not known, and deletes \`${path}\` if its name turns out to be empty`,
          next: "Spell the folder out, or write `${NAME:?}` so that bash stops if it is empty.",
          subject: { kind: "delete-outside", path },
        }),
      ),
    );
}

function reasonFor({ access, path, repository }: OutsideChange): Reason {
  return {
    because: `this ${access === "delete" ? "deletes" : "overwrites"} \`${path}\`, which is outside the project`,
    next: "Keep to the project and the temporary folder. If this must be done, tell the user.",
    subject:
      access === "delete"
        ? { kind: "delete-outside", path }
        : { kind: "edit-outside", path: repository ?? path },
  };
}
