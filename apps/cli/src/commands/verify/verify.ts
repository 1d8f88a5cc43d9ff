import { POLICY_FILES, parsePolicy } from "@pawl/config";
import { PawlError } from "@pawl/core";
import { findCommit, readTextAt } from "@pawl/git";
import { type Place, requirePlace, requireProject } from "@pawl/guard";
import { callingSession, configName, stateHome } from "@pawl/guard/internal";
import {
  candidateOfFolder,
  type GateName,
  oracleOfCommit,
  prove,
  type Receipt,
  withholdReceipt,
} from "@pawl/oracle";
import { configuredGates, receiptPath } from "@pawl/oracle/internal";
import { throwAwayFolder } from "@pawl/sandbox";
import { quote } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, Refused, report, style } from "../../output.js";
import { describeReceipt, redactReceipt } from "./describe.js";
import { trustEnvironment } from "./environments.js";
import { proveProject } from "./project-oracle.js";

interface VerifyOptions extends JsonOption {
  readonly base?: string | undefined;
  readonly withhold?: boolean | undefined;
}

/** `pawl verify`. It exits with 2 when the work is not done. */
export async function verify(cli: Cli, options: VerifyOptions): Promise<void> {
  const place = requirePlace(cli.cwd, cli.host);
  const { base } = options;
  const whole = await (base === undefined ? againstFreeze(place) : againstBase(place, base));
  const withholds = options.withhold || callingSession(place) !== undefined;
  const receipt = redactReceipt(withholds ? withholdReceipt(whole) : whole, cli.host.env);
  const stored =
    base === undefined && !withholds ? [style.dim(receiptPath(place, receipt.id))] : [];
  report(options, receipt, [...describeReceipt(receipt), ...stored]);
  if (!receipt.done) process.exitCode = 2;
}

async function againstFreeze(place: Place): Promise<Receipt> {
  const project = await requireProject(place);
  if (process.stdin.isTTY && callingSession(place) === undefined) trustEnvironment(project);
  const receipt = await proveProject(project, candidateOfFolder(project), { onGate: showProgress });
  if (!receipt.done || candidateOfFolder(project).tree === receipt.tree) return receipt;
  throw new Refused("The gates passed, but the working tree changed while they ran. Verify again.");
}

async function againstBase({ root, host }: Place, base: string): Promise<Receipt> {
  const revision = findCommit(root, base);
  if (revision === undefined) {
    throw new PawlError(
      `There is no commit ${quote(base)} here. In CI, fetch it first (\`fetch-depth: 0\`).`,
    );
  }
  const sources = Object.fromEntries(
    POLICY_FILES.flatMap((name) => {
      const text = readTextAt(root, { kind: "revision", revision }, name);
      return text === undefined ? [] : [[name, text]];
    }),
  );
  const config = configName(sources) === undefined ? undefined : parsePolicy(sources);
  if (config === undefined || configuredGates(config).length === 0) {
    throw new PawlError(
      `${quote(base)} sets no gate. Commit a pawl.toml with a \`[gate]\` table there first.`,
    );
  }
  const scratch = throwAwayFolder();
  try {
    const place = { root, dir: scratch.path, env: host.env, hidden: [stateHome(host.env)] };
    const oracle = oracleOfCommit(place, revision, config);
    // As in `pawl run`, neither policy nor verdict passes through state that an agent could reach.
    return await prove(oracle, candidateOfFolder(place), {
      level: "supervised",
      onGate: showProgress,
    });
  } finally {
    scratch.release();
  }
}

function showProgress(gate: GateName): void {
  if (process.stderr.isTTY) process.stderr.write(style.dim(`Running the ${gate} gate…\n`));
}
