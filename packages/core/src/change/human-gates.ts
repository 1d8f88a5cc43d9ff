import type { Operation } from "../operation.js";
import type { PathSet } from "../path-set.js";
import { changeReason, GIVE_UP, isChange } from "../policies/consent.js";
import type { Facts, Policy } from "../policy.js";
import { escalate, pass, strictest, type Verdict } from "../verdict.js";
import { ASK, changedFiles } from "./edit.js";

/** Private keys and key stores, which are sensitive in any repository. */
export const KEY_FILES: readonly string[] = [
  "**/id_{rsa,dsa,ecdsa,ed25519}",
  "**/*.{pem,key,p12,pfx,jks,keystore,ppk}",
];

/** What builds, deploys and provisions: CI, containers and infrastructure as code. */
export const INFRASTRUCTURE_PATHS: readonly string[] = [
  ".github/workflows",
  ".github/actions",
  ".gitlab-ci.yml",
  ".circleci",
  ".buildkite",
  "azure-pipelines.yml",
  "bitbucket-pipelines.yml",
  "**/Jenkinsfile",
  "**/CODEOWNERS",
  "**/Dockerfile",
  "**/*.Dockerfile",
  "**/Dockerfile.{dev,prod,production,staging,ci,test}",
  "**/docker-compose*.{yml,yaml}",
  "**/compose.{yml,yaml}",
  "**/*.{tf,tfvars,tfstate,bicep}",
  "**/terragrunt.hcl",
  "**/Pulumi*.yaml",
  "**/{k8s,kubernetes,helm}/**/*.{yml,yaml}",
  "**/serverless.yml",
  "**/fly.toml",
];

/** Makes a change to security code or personal data wait for a person. */
export function gateSensitivePaths(paths: PathSet): Policy {
  return (facts) => askAboutPaths(facts, paths, "sensitive-path", "which is sensitive");
}

/** Makes a change to live infrastructure, or to the files that describe it, wait for a person. */
export function gateInfrastructure(paths: PathSet): Policy {
  return (facts) =>
    strictest([
      askAboutPaths(facts, paths, "infrastructure", "which configures infrastructure"),
      ...facts.effect.operations.map((operation) => {
        const command = deployCommand(operation);
        if (command === undefined) return pass;
        const subject = { kind: "infrastructure", command } as const;
        const because = `\`${command}\` changes live infrastructure`;
        return escalate("infrastructure", { because, subject, next: ASK });
      }),
    ]);
}

/** Makes publishing a package, an image or a release wait for a person. */
export function gatePublishing(): Policy {
  return ({ effect }) =>
    strictest(
      effect.operations.map((operation) => {
        if (operation.type !== "publish") return pass;
        const command = `${operation.tool} ${operation.action}`;
        const because = `\`${command}\` changes what is published, which others may fetch at once`;
        return escalate("publish", { because, subject: { kind: "publish", command }, next: ASK });
      }),
    );
}

/** Makes code that is run straight from the network wait for a person. */
export function gateDownloads(): Policy {
  return ({ effect }) =>
    strictest(
      effect.operations.map((operation) => {
        if (operation.type !== "run-download") return pass;
        const { source } = operation;
        return escalate("run-download", {
          because: `this runs code from \`${source}\` that nobody has seen`,
          next: `You may save it, read it, and then run it in a call of its own. ${ASK}`,
          subject: { kind: "run-download", source },
        });
      }),
    );
}

/**
 * Makes a change to more than `max` files wait for a person. `wholeChange` lists every file of
 * the change so far, the judged call's included. It is asked only when something changes.
 */
export function limitFiles(max: number, wholeChange: (facts: Facts) => readonly string[]): Policy {
  return (facts) => {
    const count = changedFiles(facts).length === 0 ? 0 : new Set(wholeChange(facts)).size;
    if (count <= max) return pass;
    return escalate("file-count", {
      because: `the change touches ${count} files, and the limit is ${max}`,
      next: "Split the work into smaller changes, or tell the user why it needs this many files.",
      subject: { kind: "file-count", limit: max },
    });
  };
}

/** Makes further changes wait for a person once `max` attempts at one item have failed. */
export function limitAttempts(
  max: number,
  { item, failures }: { readonly item: string; readonly failures: number },
): Policy {
  return (facts) => {
    if (failures < max || changedFiles(facts).length === 0) return pass;
    return escalate("attempts", {
      because: `${failures} attempts at \`${item}\` have failed, and the limit is ${max}`,
      next: `Tell the user what you tried and what failed, or ${GIVE_UP}.`,
      subject: { kind: "attempt", number: failures + 1, item },
    });
  };
}

function deployCommand(operation: Operation): string | undefined {
  if (operation.type === "infrastructure") return `${operation.tool} ${operation.action}`;
  // These platforms deploy whatever is pushed to them.
  const deploys = operation.type === "push" && /^(?:heroku|dokku)\b/.test(operation.remote ?? "");
  return deploys ? `git push ${operation.remote}` : undefined;
}

function askAboutPaths({ touches }: Facts, paths: PathSet, rule: string, what: string): Verdict {
  return strictest(
    touches
      .filter((touch) => isChange(touch) && paths.has(touch.path))
      .map((touch) => escalate(rule, { ...changeReason(touch, what), next: ASK })),
  );
}
