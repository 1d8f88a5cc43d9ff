import { parsePolicy, policySourcesOf } from "@pawl/config";
import { PawlError, RefusedError } from "@pawl/core";
import { bytesOf, findCommit, readTree } from "@pawl/git";
import {
  candidateOfFolder,
  configuredGates,
  explainRoom,
  isAsFrozen,
  oracleOfCommit,
  type ProofOptions,
  prove,
  type Receipt,
} from "@pawl/oracle";
import { throwAwayFolder } from "@pawl/sandbox";
import { quote } from "@pawl/text";
import { followNow } from "../following/turns.js";
import { describeSealedElsewhere } from "../orphans/notices.js";
import type { Place } from "../project/place.js";
import { configName, type Project, readProject } from "../project/project.js";
import { gateSurroundings } from "../project/project-oracle.js";
import { pruneState } from "../pruning/prune.js";
import { callingSession } from "../records/caller.js";
import { trustEnvironment } from "../records/environments.js";
import { writeHeldOutFailures } from "../records/held-out-failures.js";
import type { Request } from "../records/requests.js";
import { proveWithinLimit } from "./held-out-limit.js";
import {
  acceptReceipt,
  findFinalReceipt,
  oracleOf,
  type Prover,
  proveProject,
  requestDecision,
  wasAttended,
} from "./prove-project.js";

/** What running the gates on a working tree came to. */
export interface Verified {
  readonly receipt: Receipt;
  /** The request for the amendment or the suspect code, if the receipt has either. */
  readonly request?: Request | undefined;
  /** How the clean room differs, where untouched work fails there and passes in the checkout. */
  readonly roomDifferences?: readonly string[] | undefined;
  /** Sentences on held-out tests that did not judge a pass, as they are sealed in another copy. */
  readonly sealedElsewhere?: readonly string[] | undefined;
}

/** Who has the gates run, and how they hear of it. */
export interface VerifyOptions extends Pick<Prover, "onGate" | "attended"> {
  /** Whether an agent's turn would be seen here. If not, a changed test may be anybody's. */
  readonly hasHooks: boolean;
  /** Whether a person chose this process's environment, as at their terminal. */
  readonly trustsEnvironment: boolean;
  /** Is told what became of a person's changes to the tests. */
  readonly onNotice?: ((text: string) => void) | undefined;
}

/** Runs the gates on the working tree, unless it has a receipt that they could not better. */
export async function verifyWork(opened: Project, options: VerifyOptions): Promise<Verified> {
  if (!opened.freeze.supervised) pruneState(opened);
  const { project, notices } = followNow(opened, options.hasHooks);
  for (const notice of notices) options.onNotice?.(notice);
  const session = callingSession(project);
  if (options.trustsEnvironment && session === undefined) trustEnvironment(project);

  const oracle = oracleOf(project);
  const candidate = candidateOfFolder(oracle);
  const receipt =
    findFinalReceipt(project, oracle, candidate) ??
    (await proveProject(project, oracle, candidate, {
      ...options,
      audience: session === undefined ? "person" : "agent",
    }));
  if (receipt.outcome === "not-done") {
    // The checkout has the held-out tests and the network, so an agent cannot have the gate run there.
    const [first] = session === undefined ? receipt.gates : [];
    const isUntouched = receipt.start === receipt.tree || isAsFrozen(oracle, candidate);
    return {
      receipt,
      roomDifferences: first && isUntouched ? await explainRoom(oracle, first) : undefined,
    };
  }
  if (candidateOfFolder(oracle).tree !== receipt.tree)
    throw new RefusedError(
      "The gates passed, but the working tree changed while they ran. Verify again.",
    );
  if (receipt.done) acceptReceipt(project, candidate, receipt);
  if (receipt.outcome === "done" && session === undefined) writeHeldOutFailures(project, []);
  const asker = { session: session ?? "", attended: session === undefined || wasAttended(project) };
  return {
    receipt,
    request: requestDecision(project, candidate, receipt, asker),
    sealedElsewhere: describeSealedElsewhere(project),
  };
}

/** Runs the gates of a commit on the working tree, as in CI. It keeps no state. */
export async function verifyAgainstBase(
  checkout: Place,
  base: string,
  { accept, onGate }: Pick<ProofOptions, "accept" | "onGate"> = {},
): Promise<Receipt> {
  const { root, host, redactor } = checkout;
  const revision = findCommit(root, base);
  if (revision === undefined) {
    throw new PawlError(
      `There is no commit ${quote(base)} here. In CI, fetch it first (\`fetch-depth: 0\`).`,
    );
  }
  const files = readTree(root, revision);
  const sources = policySourcesOf((name) => {
    const file = files.get(name);
    return file && bytesOf(file);
  });
  const config = configName(sources) === undefined ? undefined : parsePolicy(sources);
  if (config === undefined || configuredGates(config).length === 0) {
    throw new PawlError(
      `${quote(base)} sets no gate. Commit a pawl.toml with a \`[gate]\` table there first.`,
    );
  }
  const scratch = throwAwayFolder();
  try {
    const place = { root, dir: scratch.path, ...gateSurroundings(host), redactor };
    const oracle = oracleOfCommit(place, revision, config);
    // As in `pawl run`, neither policy nor verdict passes through state that an agent could reach.
    const terms = [
      oracle,
      candidateOfFolder(place),
      { level: "supervised", accept, onGate },
    ] as const;
    const guarded =
      callingSession(checkout) === undefined ? undefined : await readProject(checkout);
    return await (guarded ? proveWithinLimit(guarded, "agent", ...terms) : prove(...terms));
  } finally {
    scratch.release();
  }
}
