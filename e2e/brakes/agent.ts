import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { claudeCode } from "@pawl/claude-code";
import { findPlace, type Host } from "@pawl/guard";
import { type Repo, scratchRepo } from "@pawl/testkit";
import { type Result, Session } from "../guard/session.js";

/** A repository on a topic branch, with a config that protects nothing unless told. */
export function project(files: Record<string, string> = {}): Repo {
  const repo = scratchRepo({ "pawl.toml": "", ...files });
  repo.git("switch", "-qc", "topic");
  return repo;
}

export function hostOf(repo: Repo): Host {
  return {
    env: { ...repo.env, CLAUDE_PROJECT_DIR: repo.root, CLAUDE_CODE_ENTRYPOINT: "cli" },
    usage: { "claude-code": claudeCode.usage },
  };
}

export function placeOf(repo: Repo) {
  const place = findPlace(repo.root, hostOf(repo));
  if (place === undefined) throw new Error("not a repository");
  return place;
}

/** The id in a message's `pawl approve ID`. */
export function requestIn(message: string): string {
  return /pawl approve (\w+)/.exec(message)?.[1] ?? "none";
}

let serial = 0;

const VERBS = { denied: "deny", asked: "ask", repaired: "undone" };

/** A session whose calls give `pass`, or what happened and the rule, such as `undone secret`. */
export function agent(repo: Repo, { session: id = "s1", attended = false } = {}) {
  const transcript = `${repo.home}/transcripts/${id}.jsonl`;
  const session = new Session(repo, { id, attended, host: hostOf(repo) });
  session.fields.transcript_path = transcript;

  async function brief(result: Promise<Result>): Promise<string> {
    const { outcome, rule, said } = await result;
    if (outcome === "passed" && said === "") return "pass";
    self.said = said;
    return outcome === "passed" ? said : `${VERBS[outcome]} ${rule}`;
  }
  const call = (tool: string, input: object, act?: () => void) =>
    brief(
      session.use(tool, input, () => {
        act?.();
        return true;
      }),
    );

  const self = {
    said: "",
    transcript,
    send: session.send.bind(session),
    call,
    /** Judged, and never run. */
    propose: (command: string) => call("Bash", { command }),
    run: (command: string) => brief(session.bash(command)),
    script: (body: string) => brief(session.script(body)),
    write: (path: string, content: string) => brief(session.write(path, content)),
    edit: (path: string, old_string: string, new_string: string) =>
      call("Edit", { file_path: repo.path(path), old_string, new_string }, () =>
        repo.write({ [path]: `${repo.read(path)}`.replace(old_string, new_string) }),
      ),
    /** Adds a reply of the model to a transcript. */
    spend(tokens: number, { id = `msg_${serial++}`, file = transcript, at = new Date() } = {}) {
      const usage = { input_tokens: 1, output_tokens: tokens - 1, cache_read_input_tokens: 9e6 };
      mkdirSync(dirname(file), { recursive: true });
      appendFileSync(
        file,
        `${JSON.stringify({ type: "assistant", timestamp: at, message: { id, usage } })}\n`,
      );
    },
  };
  return self;
}
