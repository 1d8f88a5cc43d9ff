import { PawlError } from "@pawl/core";
import type { Installer } from "../adapters/installer.js";
import { CHECKS, type CheckName } from "./checks.js";
import { withStage } from "./stage.js";
import type { ClientModel } from "./subject.js";

/** One check, for any test runner to register. */
export interface ContractCase {
  readonly name: CheckName;
  /** Why it does not apply to this client. It is then not to be run. */
  readonly skip: string | undefined;
  /** Rejects if the adapter breaks the contract. It needs `git`. */
  run(): Promise<void>;
}

/**
 * The checks that every adapter must pass, each against the real guard in a scratch repository.
 *
 * @example
 * for (const { name, skip, run } of adapterContract(installer, client)) test(name, { skip }, run);
 */
export function adapterContract(
  installer: Installer,
  client: ClientModel,
  skips: Readonly<Partial<Record<CheckName, string>>> = {},
): ContractCase[] {
  const names = Object.keys(CHECKS) as CheckName[];
  for (const [name, reason] of Object.entries(skips)) {
    if (!Object.hasOwn(CHECKS, name)) {
      throw new PawlError(`There is no check "${name}" to skip. Choose from: ${names.join("; ")}.`);
    }
    if (typeof reason !== "string" || reason.trim() === "") {
      throw new PawlError(`The skip of "${name}" needs a reason. Say what the client lacks.`);
    }
  }
  return names.map((name) => ({
    name,
    skip: skips[name],
    run: () => withStage(installer, client, CHECKS[name]),
  }));
}
