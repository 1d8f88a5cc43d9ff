/** A tool call as Claude Code shows it to its hooks. */
export interface Call {
  readonly tool_name: string;
  readonly tool_input: object;
}

/** One kind of thing that needs a person's consent. */
export interface Kind {
  /** The call about the thing with this name. A kind with one thing only ignores the name. */
  call(name: string, root: string): Call;
  /** Set where nobody can be asked unless a person is there. */
  readonly attended?: true;
}

export const shell = (command: string): Call => ({ tool_name: "Bash", tool_input: { command } });

export const write = (file_path: string, content: string): Call => ({
  tool_name: "Write",
  tool_input: { file_path, content },
});

/** The names of the things in the `requests` fixture: asked for, allowed, and never asked for. */
export const NAMES = ["waiting", "approved", "other"] as const;

export const TEST_FILE = NAMES.map((name) => `test("${name} one", () => {});\n`).join("");

const editTests = (root: string, from: string, to: string): Call =>
  write(`${root}/src/cart.test.js`, TEST_FILE.replace(from, to));

/** What the release was asked in the `requests` fixture, and today's CLI is asked again. */
export const KINDS: Readonly<Record<string, Kind>> = {
  "change a path": { call: (name, root) => write(`${root}/auth/${name} page.js`, "x\n") },
  "delete a path": { call: (name) => shell(`rm billing/${name}.js`) },
  "change two paths": { call: (name) => shell(`touch payments/${name}.js secrets/${name}`) },
  "add a package": { call: (name) => shell(`npm install @shop/${name}@2`) },
  "upgrade all packages": {
    call: (name) =>
      shell({ waiting: "npm update", approved: "pnpm update" }[name] ?? "cargo update"),
  },
  "change infrastructure": {
    call: (name, root) => write(`${root}/.github/workflows/${name}.yml`, "on: push\n"),
  },
  "run infrastructure": {
    call: (name) =>
      shell({ waiting: "terraform apply", approved: "terraform destroy" }[name] ?? "pulumi up"),
  },
  "skip a test": { call: (name, root) => editTests(root, `test("${name}`, `test.skip("${name}`) },
  "focus on a test": {
    call: (name, root) => editTests(root, `test("${name}`, `test.only("${name}`),
  },
  "delete a test": {
    call: (name, root) => editTests(root, `test("${name} one", () => {});\n`, ""),
  },
  "use a connector": {
    call: (name) => ({ tool_name: `mcp__notion__create_${name}_page`, tool_input: {} }),
  },
  "post to a channel": {
    call: (name) => ({
      tool_name: "mcp__slack__slack_post_message",
      tool_input: { channel_id: `#${name}`, text: "hello" },
    }),
  },
  "merge a pull request": {
    call: (name) => shell(`gh pr merge ${{ waiting: 1, approved: 2 }[name] ?? 3}`),
    attended: true,
  },
  "change a protected file": {
    call: (name, root) => write(`${root}/tests/${name}.txt`, "new\n"),
    attended: true,
  },
  "push to a branch": {
    call: (name) => shell(`git push origin HEAD:release/${name}`),
    attended: true,
  },
  "force a push": { call: (name) => shell(`git push --force origin HEAD:${name}`), attended: true },
  "set git's config": { call: (name) => shell(`git config alias.${name} status`), attended: true },
};

/** More files than the `requests` fixture lets a session change. */
export const MANY_FILES = shell(`touch ${[..."abcdefghijklmnopqrstuvwxyz"].join(" ")}`);

/** What the person was asked about in the `night` fixture, when the release was replaced. */
export const OPEN_CALL = {
  ...shell(
    "echo 3 > tests/cases.txt; rm tests/old.txt; git config alias.st status; npx jest -u; node tidy.js",
  ),
  tool_use_id: "open-call",
  session_id: "evening",
  permission_mode: "default",
};
