import { resolve } from "node:path";
import { comparePage, readPolicyFile } from "@pawl/config";
import { PawlError } from "@pawl/core";
import { findRepository } from "@pawl/git";
import { policyRoot, requirePolicy } from "@pawl/guard";
import { syncUntrustedInput } from "@pawl/setup";
import { counted, plain } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";

interface SyncOptions extends JsonOption {
  readonly page?: string;
  readonly untrustedInput?: boolean;
  readonly check?: boolean;
}

const PAGE = "docs/safety.md";

/** `pawl sync`. It rewrites neither the page nor the policy. */
export function sync({ cwd }: Cli, dir: string | undefined, options: SyncOptions): void {
  const folder = resolve(cwd, dir ?? ".");
  if (options.untrustedInput) {
    syncSkills(dir === undefined ? (findRepository(cwd)?.root ?? cwd) : folder, options);
    return;
  }
  const { root, config } = requirePolicy(dir === undefined ? policyRoot(cwd) : folder);
  const file = options.page ?? PAGE;
  const page = readPolicyFile(resolve(options.page === undefined ? root : cwd, file));
  if (page === undefined) {
    if (options.page !== undefined)
      throw new PawlError(`There is no page at ${file}. Check --page.`);
    report(options, { inSync: true, page: null, issues: [] }, [`There is no ${PAGE} to compare.`]);
    return;
  }
  const issues = comparePage(page, config);
  const inSync = issues.every(({ severity }) => severity === "info");
  const lines = issues.map(({ severity, line, message }) => {
    return `${file}${line === undefined ? "" : `:${line}`}: ${severity}: ${plain(message, { maxLength: 600 })}`;
  });
  if (inSync) lines.push(`${file} agrees with the enforced policy.`);
  report(options, { inSync, page: file, issues }, lines);
  process.exitCode = inSync ? 0 : 2;
}

function syncSkills(root: string, options: SyncOptions): void {
  const { check = false } = options;
  const { skills, stale } = syncUntrustedInput(root, { check });
  const fails = check && stale.length > 0;
  report(options, { inSync: !fails, skills, [check ? "stale" : "updated"]: stale }, [
    ...stale.map((path) => `${check ? "Stale" : "Updated"}: ${plain(path)}`),
    fails
      ? "Run `pawl sync --untrusted-input` to bring the section up to date."
      : `The section is up to date in ${counted(skills.length, "skill")}.`,
  ]);
  process.exitCode = fails ? 2 : 0;
}
