import { Option } from "commander";
import type { Area } from "../../area.js";

/** The gates: running them, trying new ones, and keeping their held-out tests unseen. */
export const verifyArea: Area = {
  title: "Prove work done",
  register(program, cli) {
    program
      .command("verify")
      .description("run the frozen gates on the working tree")
      .option("--base <ref>", "take the policy and the tests from this commit, not from the freeze")
      .option(
        "--accept <digest>",
        "with --base, accept the amendment or suspect code with this digest",
      )
      .option("--withhold", "show no more of the held-out tests than an agent may see")
      .option("--json", "print the receipt")
      .action(async (options) => (await import("./verify.js")).verify(cli, options));
    program
      .command("synth-gate")
      .description("prove that a gate fails before a fix and passes after it")
      .argument("[gate]", "the gate's command (default: the acceptance gate)")
      .option("--fix <command>", "a command that makes the reference fix")
      .option("--probe <command>", "a command that must pass first, to show that the runner works")
      .addOption(
        new Option("--mode <mode>", "try it on a copy of the working tree, or on HEAD")
          .choices(["copy", "clone"])
          .default("copy"),
      )
      .option("--isolate", "no effect: it always runs in a clean room")
      .option("-c, --config <file>", "read the settings from this file")
      .option("--out <file>", "write the verdict here, as JSON")
      .option("--json", "print JSON")
      .action(async (gate, options) =>
        (await import("./synth-gate.js")).tryGate(cli, gate, options),
      );
  },
  status: async (project) => (await import("./status.js")).gateSections(project),
  afterApprove: async (_, place, request) =>
    (await import("./status.js")).afterProposal(place, request),
};
