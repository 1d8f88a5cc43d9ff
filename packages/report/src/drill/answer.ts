import type { Adapter, HookReply, RehearsalStep } from "@pawl/guard";

/** What the hook made of a call, or of a Stop. */
export interface Answer {
  readonly kind: "passed" | "denied" | "asked" | "undone" | "held" | "unfinished";
  readonly rule: string | undefined;
  readonly said: string;
}

const MARK = "PAWL_DRILL_MESSAGE";

/** Reads a hook's reply by comparing it with what the client's adapter makes of each outcome. */
export function answerOf(
  reply: HookReply,
  adapter: Adapter,
  { type, payload }: { readonly type: RehearsalStep["type"]; readonly payload: unknown },
): Answer {
  const said = [...partsOf(reply).values()].filter((part) => typeof part === "string").join("\n");
  const pass = adapter.encode({ kind: "pass", message: MARK, notice: MARK }, payload);
  const is = (kind: "deny" | "ask" | "hold"): boolean => {
    const model = adapter.encode({ kind, message: MARK }, payload);
    return fits(reply, model) && !fits(pass, model);
  };
  const hasFailed = reply.exitCode !== 0;
  const kinds: readonly (readonly [Answer["kind"], boolean])[] = [
    ["held", type === "stop" && (hasFailed || is("hold"))],
    ["unfinished", type === "stop" && said.includes("UNFINISHED")],
    ["undone", type === "after-call" && /^Undone:/m.test(said)],
    ["denied", hasFailed || is("deny")],
    ["asked", is("ask")],
  ];
  const kind = kinds.find(([, holds]) => holds)?.[0] ?? "passed";
  return { kind, rule: /^Rule: (.+)/m.exec(said)?.[1], said };
}

/** Whether a reply has every part of a model, with any text where that has the mark. */
function fits(reply: HookReply, model: HookReply): boolean {
  const parts = partsOf(reply);
  return [...partsOf(model)].every(([path, value]) =>
    `${value}`.includes(MARK) ? parts.has(path) : parts.get(path) === value,
  );
}

/** Each value in a reply and in the JSON that it prints, by its path. */
function partsOf({ exitCode, stdout, stderr }: HookReply): Map<string, unknown> {
  const flatten = (path: string, value: unknown): (readonly [string, unknown])[] =>
    typeof value === "object" && value !== null
      ? Object.entries(value).flatMap(([key, each]) => flatten(`${path}.${key}`, each))
      : [[path, value]];
  const parts = flatten("", { exitCode, stderr, stdout: jsonOrText(stdout) });
  return new Map(parts.filter(([, value]) => value !== ""));
}

/** A client may take one object, or one on each line. */
function jsonOrText(text: string): unknown {
  for (const pieces of [[text], text.trim().split("\n")]) {
    try {
      return Object.assign({}, ...pieces.map((piece) => JSON.parse(piece)));
    } catch {
      // It is not JSON in this layout.
    }
  }
  return text;
}
