import type { Area } from "../../area.js";

/** The state of all repositories on this machine. */
export const stateArea: Area = {
  title: "Look after Pawl's state",
  register(program, cli) {
    const state = program
      .command("state")
      .description("list what Pawl keeps for each repository, and recover what is orphaned");
    state
      .command("list", { isDefault: true })
      .description("show each repository's state, its size and what it holds")
      .option("--json", "print JSON")
      .action(async (options) => (await import("./state.js")).list(cli, options));
    state
      .command("adopt")
      .description("bring what an orphaned state holds into this repository")
      .argument("<name>", "a name from the list")
      .option("--json", "print JSON")
      .action(async (name, options) => (await import("./state.js")).adopt(cli, name, options));
    state
      .command("remove")
      .description("delete an orphaned state")
      .argument("<name>", "a name from the list")
      .option("--force", "also if it holds what cannot be made again")
      .option("--json", "print JSON")
      .action(async (name, options) => (await import("./state.js")).remove(cli, name, options));
    state
      .command("prune")
      .description("list or delete this repository's old set-aside files, saves and runs")
      .option("--older-than <length>", "how old they must be", "30d")
      .option("--journal", "the journal's entries too")
      .option("--yes", "delete them, and do not just list them")
      .option("--json", "print JSON")
      .action(async (options) => (await import("./prune.js")).prune(cli, options));
  },
};
