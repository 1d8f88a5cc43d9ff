import type { Exposure } from "../effect.js";
import { pathWithin } from "../paths.js";
import type { Policy } from "../policy.js";
import { secretFileKind } from "../secret-files.js";
import { strictest } from "../verdict.js";
import { needsConsent } from "./consent.js";

/** Keeps secrets out of the transcript and off the network. Files are named from `root`. */
export function refuseExposure(root: string): Policy {
  return (facts) =>
    strictest(
      (facts.effect.exposures ?? []).map((exposure) => {
        const { kind, to } = exposure;
        const path = kind === "file" ? pathWithin(root, exposure.name) : undefined;
        const name = kind === "variable" ? `$${exposure.name}` : (path ?? exposure.name);
        const what = kind === "variable" ? `the secret \`${name}\`` : `secrets from \`${name}\``;
        return needsConsent(facts, "secret-exposure", {
          ...explain(exposure, name, what),
          subject: { kind: to === "output" ? "show-secret" : "send-secret", name },
        });
      }),
    );
}

function explain(
  exposure: Exposure,
  name: string,
  what: string,
): { because: string; next: string } {
  switch (exposure.to) {
    case "output":
      return {
        because: `this prints ${what}, and what is printed stays in the transcript`,
        next: safeRoute(exposure, name),
      };
    case "network":
      return {
        because: `this sends ${what} to another machine`,
        next: "Leave the secret out of what you send, or tell the user what is needed there.",
      };
    case "git":
      return {
        because: `this adds ${what} to git, and a push would publish them`,
        next: "Add the other files by name, or list this one in `.gitignore` and do not force it.",
      };
  }
}

function safeRoute({ kind, name: path }: Exposure, name: string): string {
  if (kind === "variable")
    return `Give it to the program that needs it. To see whether it is set, run \`[ -n "${name}" ] && echo set\`.`;
  if (kind === "environment" || path.startsWith("/proc/"))
    return "List the names with `env | cut -d= -f1`, or print one that is no secret, as in `printenv PATH`.";
  if (kind === "command")
    return "Hand its output straight to the program that needs it, through a pipe or `$(…)`.";
  const exclude = "A search can leave the file out, or list only the names of files.";
  return secretFileKind(path) === "env"
    ? `List the names with \`cut -d= -f1 ${name}\`, or load the values with \`set -a; source ${name}; set +a\`. ${exclude}`
    : `Give the file's path to the program that needs it. ${exclude}`;
}
