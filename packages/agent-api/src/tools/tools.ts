import type { Target, ToolCall } from "@pawl/core";
import { giveUp, requirePlace } from "@pawl/guard";
import { describeEnding } from "@pawl/sandbox";
import * as z from "zod";
import type { ToolSpec, ToolUse } from "../vendors/vendor.js";
import { editFile, insideRoot, MAX_OUTPUT, readPage, writeFile } from "./files.js";
import type { Workbench } from "./workbench.js";

/** A tool call that has done nothing yet: what the guard is to judge, and how to carry it out. */
export interface Step {
  readonly call: ToolCall;
  run(): Promise<string>;
}

interface Tool extends ToolSpec {
  plan(input: unknown, bench: Workbench): Step;
}

const BASH_SECONDS = 120;
const path = z.string().min(1).describe("From the repository's root.");

/** The tools that the model is given. */
export const TOOLS: readonly Tool[] = [
  tool(
    "read_file",
    `Reads a text file, ${MAX_OUTPUT} characters at a time.`,
    z.object({ path, offset: z.int().min(0).optional().describe("The character to start at.") }),
    (input, { root }) => {
      const file = insideRoot(root, input.path);
      return {
        call: { kind: "file", reads: [{ path: file }] },
        run: async () => readPage(file, input.offset),
      };
    },
  ),
  tool(
    "write_file",
    "Creates or replaces a file, with its folders.",
    z.object({ path, content: z.string() }),
    ({ path, content }, bench) => {
      const target: Target = {
        path: insideRoot(bench.root, path),
        text: content,
        placement: "whole",
      };
      return {
        call: { kind: "file", writes: [target] },
        run: () => writeFile(bench, target.path, content),
      };
    },
  ),
  tool(
    "edit_file",
    "Replaces a text that occurs exactly once in a file.",
    z.object({ path, old_text: z.string().min(1), new_text: z.string() }),
    ({ path, old_text, new_text }, bench) => {
      const edit = { old: old_text, new: new_text };
      const target: Target = {
        path: insideRoot(bench.root, path),
        text: new_text,
        replacements: [edit],
      };
      return {
        // Whether the text is found tells the model what the file holds.
        call: { kind: "file", writes: [target], reads: [{ path: target.path }] },
        run: () => editFile(bench, target.path, edit),
      };
    },
  ),
  tool(
    "run_bash",
    `Runs a bash command in the repository's root, for ${BASH_SECONDS} s at most. Nothing that it starts outlives it.`,
    z.object({ command: z.string().min(1) }),
    ({ command }, bench) => ({
      call: { kind: "shell", command },
      async run() {
        const limits = { timeoutMs: BASH_SECONDS * 1000, maxOutput: MAX_OUTPUT };
        const { output, ending } = await bench.run({ command: ["bash", "-c", command], ...limits });
        return `${output}\n[The command ${describeEnding(ending)}.]`.trimStart();
      },
    }),
  ),
  tool(
    "give_up",
    "Ends the work as unfinished and tells a person. Call it wherever you are told to run `pawl give-up`.",
    z.object({ reason: z.string().min(1) }),
    ({ reason }, { root, host }) => ({
      call: { kind: "harmless" },
      async run() {
        giveUp(requirePlace(root, host), reason);
        return "A person will be told. Stop now.";
      },
    }),
  ),
];

/** Checks a call's name and input. What is wrong with them is thrown, for the model to read. */
export function stepOf({ name, input }: ToolUse, bench: Workbench): Step {
  const found = TOOLS.find((each) => each.name === name);
  if (found !== undefined) return found.plan(input, bench);
  throw new Error(`There is no such tool. Use ${TOOLS.map((each) => each.name).join(", ")}.`);
}

type Intent<Call = ToolCall> = Call extends unknown ? Omit<Call, "tool" | "cwd"> : never;

function tool<Input>(
  name: string,
  description: string,
  shape: z.ZodType<Input>,
  plan: (input: Input, bench: Workbench) => { readonly call: Intent; run(): Promise<string> },
): Tool {
  const { $schema, ...schema } = z.toJSONSchema(shape);
  return {
    name,
    description,
    schema,
    plan(input, bench) {
      const parsed = shape.safeParse(input);
      if (!parsed.success)
        throw new Error(`The input does not fit ${name}.\n${z.prettifyError(parsed.error)}`);
      const { call, run } = plan(parsed.data, bench);
      return { call: { ...call, tool: name, cwd: bench.root }, run };
    },
  };
}
