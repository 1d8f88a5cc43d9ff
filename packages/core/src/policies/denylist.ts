import type { PathSet } from "../path-set.js";
import type { Policy } from "../policy.js";
import { escalate, strictest } from "../verdict.js";
import { changeReason, isChange } from "./consent.js";

/** Secrets, infrastructure and code that a person should see change. Sample `.env` files are not. */
export const DEFAULT_DENYLIST: readonly string[] = [
  "**/.env",
  "**/.env.*",
  "**/secrets/**",
  "**/credentials/**",
  "**/*_key*",
  "**/*_secret*",
  "**/.terraform/**",
  "**/k8s/production/**",
  "**/migrations/**",
  "**/auth/**",
  "**/payments/**",
  "**/billing/**",
  "!**/.env*.{example,sample,template,tmpl,dist}",
];

/** Makes a change to any of these paths wait for a person. */
export function denyList(paths: PathSet): Policy {
  return ({ touches }) =>
    strictest(
      touches
        .filter((touch) => isChange(touch) && paths.has(touch.path))
        .map((touch) =>
          escalate("denylist", {
            ...changeReason(touch, "which is on the denylist"),
            next: "Tell the user what you need to change there, and go on with other work.",
          }),
        ),
    );
}
