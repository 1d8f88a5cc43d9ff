import * as z from "zod/mini";
import { idSchema, PROTOCOL_VERSION, requestSchema } from "./requests.js";

const message = z.string().check(z.describe("For the agent. In a question, for the person."));
const notice = z.string().check(z.describe("For the user."));
const remarks = { message: z.optional(message), notice: z.optional(notice) };

function outcome<const Name extends string, Shape extends z.core.$ZodLooseShape>(
  name: Name,
  description: string,
  shape: Shape,
): z.ZodMiniObject<{ outcome: z.ZodMiniLiteral<Name> } & typeof head & Shape> {
  return z.object({ outcome: z.literal(name), ...head, ...shape }).check(z.describe(description));
}

const head = {
  version: z.literal(PROTOCOL_VERSION),
  id: z.nullable(idSchema).check(z.describe("The request's, or null if that could not be read.")),
};

const answerSchema = z.discriminatedUnion("outcome", [
  outcome("ok", "It is noted.", remarks),
  outcome("allow", "Run the call, then send `after`.", remarks),
  outcome("ask", "Ask the person. Run the call and send `after`, or send `cancel`.", { message }),
  outcome("deny", "Do not run the call.", { message }),
  outcome("repaired", "Guarded files were put back.", { message, notice }),
  outcome("clear", "The agent owes nothing, and may stop.", remarks),
  outcome("hold", "The work is not done, and the agent must go on.", { message }),
  outcome("unfinished", "The work is not done, but the agent may stop.", remarks),
  outcome("error", "There is no verdict. Do not run the call, or take the work for done.", {
    code: z.enum([
      "malformed",
      "too-large",
      "unknown-version",
      "invalid-request",
      "not-set-up",
      "refused",
      "guard-error",
    ]),
    message,
  }),
]);

/** What Pawl sends back. */
export type Answer = z.infer<typeof answerSchema>;

/** The JSON Schema of the protocol, in draft 7. Its definitions are `request` and `answer`. */
export function protocolSchema(): object {
  const define = (schema: z.ZodMiniType): object => {
    const { $schema: _, ...definition } = z.toJSONSchema(schema, {
      io: "input",
      target: "draft-7",
    });
    return definition;
  };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: `Pawl's protocol, version ${PROTOCOL_VERSION}`,
    oneOf: [{ $ref: "#/definitions/request" }, { $ref: "#/definitions/answer" }],
    definitions: { request: define(requestSchema), answer: define(answerSchema) },
  };
}
