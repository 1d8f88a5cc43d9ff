// The requests as they are validated. `zod/mini` is small enough to load for a single one.
import * as z from "zod/mini";

/** The version of the protocol that this package speaks. */
export const PROTOCOL_VERSION = 1;

const name = z.string().check(z.minLength(1));
const globs = z.optional(z.array(z.string()));

/** What a harness calls a request. */
export const idSchema = z.union([z.string(), z.int()]);

function field<T extends z.ZodMiniType>(schema: T, description: string): T {
  return schema.check(z.describe(description));
}

function option<T extends z.ZodMiniType>(schema: T, description: string): z.ZodMiniOptional<T> {
  return field(z.optional(schema), description);
}

const path = field(name, "Absolute, or from `cwd`. Nothing in it is expanded, not even `~`.");
const tool = option(name, "The harness's name for the tool. It is shown, and never judged.");

const write = z.strictObject({
  path,
  text: option(z.string(), "The text that is put in the file, or added to it."),
  placement: option(z.enum(["whole", "end"]), "`text` becomes the whole file, or goes at its end."),
  replacements: option(
    z.array(z.strictObject({ old: z.string(), new: z.string(), all: z.optional(z.boolean()) })),
    "The edits, in order. Each puts `new` in place of the first `old`, or of `all` of them.",
  ),
  tree: option(z.boolean(), "The path is a folder, and anything below it may be written."),
});

const read = z.strictObject({
  path,
  namesOnly: option(z.boolean(), "Names are listed, and no content is shown."),
  filter: option(
    z.strictObject({ include: globs, exclude: globs, skipsHidden: z.optional(z.boolean()) }),
    "The files that a search of this folder visits, by globs as in `.gitignore`.",
  ),
});

const call = z.discriminatedUnion("kind", [
  field(
    z.strictObject({ kind: z.literal("shell"), tool, command: z.string() }),
    "A bash command line.",
  ),
  z
    .strictObject({
      kind: z.literal("file"),
      tool,
      writes: z.optional(z.array(write)),
      deletes: option(z.array(z.strictObject({ path })), "A folder stands for all that is in it."),
      reads: option(z.array(read), "A folder stands for all that is in it."),
    })
    .check(
      z.refine(
        ({ writes, deletes, reads }) => [writes, deletes, reads].some((each) => each?.length),
        "A file call must name a file in `writes`, `deletes` or `reads`",
      ),
      z.meta({
        description: "A tool whose whole effect is on the files that it names.",
        anyOf: ["writes", "deletes", "reads"].map((list) => ({
          properties: { [list]: { type: "array", minItems: 1 } },
          required: [list],
        })),
      }),
    ),
  field(
    z.strictObject({
      kind: z.literal("mcp"),
      tool,
      server: name,
      name: field(name, "The server's own name for the tool."),
      input: z.record(z.string(), z.unknown()),
    }),
    "A tool of an MCP server.",
  ),
  field(
    z.strictObject({ kind: z.literal("harmless"), tool, startsSubagent: z.optional(z.boolean()) }),
    "A tool that is known to touch no file.",
  ),
  field(
    z.strictObject({ kind: z.literal("unknown"), tool }),
    "Any other tool. The files are checked after it has run.",
  ),
]);

const common = {
  version: z.literal(PROTOCOL_VERSION),
  id: field(idSchema, "Comes back in the answer."),
  session: field(name, "Names one agent's conversation. No other in the repository has this name."),
  root: option(name, "The folder whose policy applies. By default, where Pawl was started."),
  cwd: option(name, "The folder that the agent is in now, from `root`."),
  pid: option(
    z.int32().check(z.positive()),
    "The process that runs the agent's calls. By default, the one that started Pawl.",
  ),
  attended: option(z.boolean(), "A person is there, and the harness can ask them."),
};

const agent = option(name, "Names a subagent, which shares its parent's session.");
const callId = field(name, "Names the call. No other open call of the session has this name.");

function method<const Name extends string, Shape extends z.core.$ZodLooseShape>(
  method: Name,
  description: string,
  shape: Shape,
): z.ZodMiniObject<{ method: z.ZodMiniLiteral<Name> } & typeof common & Shape, z.core.$strict> {
  return field(z.strictObject({ method: z.literal(method), ...common, ...shape }), description);
}

/** Every request. */
export const requestSchema = z.discriminatedUnion("method", [
  method("start", "A session starts or resumes. The answer's `message` has the rules.", { agent }),
  method("prompt", "A person has sent a prompt.", {}),
  method("before", "A call is about to run.", { agent, callId, call }),
  method("after", "A call has run, well or badly.", {
    agent,
    callId,
    task: option(name, "Names what the call has left running."),
  }),
  method("cancel", "A call will not run after all, as when the person said no.", { agent, callId }),
  method("usage", "The model has used tokens.", {
    tokens: field(
      z.int().check(z.nonnegative()),
      "Input and output since the last report, without what was read from a cache.",
    ),
  }),
  method("stop", "The agent wants to end its turn.", {
    agent,
    words: option(z.string(), "Its last message, which is shown to a person and decides nothing."),
    runningTasks: option(z.array(name), "The tasks that are still running."),
  }),
  method("end", "The session is over.", {}),
]);

/** What a harness sends. */
export type Request = z.infer<typeof requestSchema>;

/** The subagent that a request is about, if it is about one. */
export function agentOf(request: Request): string | undefined {
  return "agent" in request ? request.agent : undefined;
}
