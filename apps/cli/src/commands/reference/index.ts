import { Argument } from "commander";
import type { Area } from "../../area.js";

/** What a shell and an editor need in order to help with Pawl. */
export const referenceArea: Area = {
  title: "Set up your shell and editor",
  register(program) {
    program
      .command("completion")
      .description("print the script that completes these commands")
      .addArgument(new Argument("<shell>", "your shell").choices(["bash", "zsh", "fish"]))
      .action(async (shell) => {
        process.stdout.write((await import("./completion.js")).completionScript(program, shell));
      });
    program
      .command("schema")
      .description("print the JSON Schema of pawl.toml, or of the messages of `pawl serve`")
      .addArgument(
        new Argument("[of]", "which one").choices(["config", "protocol"]).default("config"),
      )
      .action(async (of) => {
        process.stdout.write((await import("./schema.js")).schemaText(of));
      });
  },
};
