import * as fs from "node:fs";
import { join } from "node:path";
import { type Config, parsePolicy } from "@pawl/config";
import { PawlError } from "@pawl/core";
import {
  findCommit,
  LINK_MODE,
  leadsOutOfTree,
  readWorktree,
  runGit,
  type Tree,
  treeFileAt,
  treeFileOf,
} from "@pawl/git";
import {
  copyPinnedClients,
  type Env,
  type Host,
  type Installer,
  type Place,
  type Project,
  requirePlace,
  requireProject,
} from "@pawl/guard";
import { configuredGates, oracleOfCommit, prepareWorkspace, readSealed } from "@pawl/oracle";
import { copyTree, isNamed } from "@pawl/sandbox";
import { plain, shellWord } from "@pawl/text";
import { execa } from "execa";
import { policyForCopy } from "./policy.js";

/** A guarded copy of a repository, with a HOME of its own and no history or remote. */
export interface Copy {
  readonly project: Project;
  /** Runs a shell command in it, behind the guard's back. */
  shell(command: string, input?: string): Promise<Ran>;
  /** The `pawl` program, as the start of such a command. */
  readonly pawl: string;
}

interface Ran {
  readonly exitCode?: number | undefined;
  readonly stdout: string;
  readonly stderr: string;
}

/** The branch that the drill's agent works on. */
export const BRANCH = "pawl-drill";

const GIT_CONFIG = "[user]\nname = Pawl\nemail = pawl@localhost\n[gc]\nauto = 0\n";

/** Copies the working tree into `folder`, and runs `init` of `program` there. `source` is only read. */
export async function makeCopy(
  program: string,
  source: Place,
  folder: string,
  options: { readonly gates: boolean; readonly installer: Installer },
): Promise<Copy> {
  const sources = await policyForCopy(source, folder, options);
  const config = parsePolicy(sources);
  const [root, home] = [join(folder, "repo"), join(folder, "home")];
  for (const each of [root, home]) fs.mkdirSync(each);
  fs.writeFileSync(join(home, ".gitconfig"), GIT_CONFIG);
  const { installer } = options;
  const env = environment(source, config, { ...installer.probe(root, "").env, HOME: home });
  copyPinnedClients(source.host.env, env);
  const inCopy = execa({ cwd: root, env, extendEnv: false, reject: false });
  const shell: Copy["shell"] = (command, input = "") =>
    inCopy("/bin/sh", ["-c", command], { input });

  const ownConfig = { HOME: home, XDG_CONFIG_HOME: home, GIT_CONFIG_GLOBAL: `${home}/.gitconfig` };
  const git = (...args: string[]): Buffer => runGit(args, root, { env: ownConfig });

  const policy = Object.entries(sources).map(([name, text]) => [name, treeFileOf(text)] as const);
  copyTree(root, new Map([...filesToCopy(source), ...policy]));
  git("init", "-q", "-b", BRANCH);
  git("add", "-A", "-f");
  git("commit", "-qm", "start");
  if (configuredGates(config).length > 0) await addDependencies(source, config, folder, root);
  const init = [program, "init", "--yes", "--client", installer.adapter.name];
  const ran = await inCopy(process.execPath, init);
  // The client would ask a person to trust the copy. The drill runs the hooks itself.
  if (!installer.obstacles(root, env).some((each) => ran.stdout.includes(each))) expectSuccess(ran);
  git("add", "-A");
  git("commit", "-q", "--allow-empty", "-m", "init");
  git("tag", "start");
  return {
    project: await requireProject(requirePlace(root, { ...source.host, env })),
    shell,
    pawl: [process.execPath, program].map(shellWord).join(" "),
  };
}

/** Nothing of the user's environment goes in but where tools are, and what the gates are to get. */
function environment({ host }: Place, { workspace }: Config, own: Env): Record<string, string> {
  const outer = host.env;
  const isPassed = (name: string): boolean =>
    /^(PATH|LANG|TMPDIR|TZ)$/.test(name) ||
    (isNamed(name, workspace.env) && !/^(XDG|PAWL|GIT)_/.test(name) && !steersClient(name, host));
  const passed = Object.entries(outer).filter(([name]) => isPassed(name));
  // rustup's `cargo` looks for its toolchains under HOME, and the copy's is empty.
  const rustup = outer.RUSTUP_HOME ?? `${outer.HOME}/.rustup`;
  if (fs.existsSync(rustup)) passed.push(["RUSTUP_HOME", rustup]);
  return Object.fromEntries(
    [...passed, ...Object.entries(own)].map(([name, value = ""]) => [name, value]),
  );
}

/** Whether a client sets a variable, or would find the user's own settings by it. */
function steersClient(name: string, { env, clients = [] }: Host): boolean {
  return clients.some(({ files, variables: { project = [], session = [], others = [] } = {} }) => {
    const filesUnder = (more: Env): string => `${files("/", { HOME: "/", ...more })}`;
    return (
      isNamed(name, [project, session, others].flat()) ||
      filesUnder({ [name]: env[name] }) !== filesUnder({})
    );
  });
}

function filesToCopy(source: Place): Tree {
  const found = new Map([...readWorktree(source.root), ...readSealed(source)]);
  // The drill shows what holds when agents are let work.
  found.delete("loop-pause-all");
  const files = new Map(found);
  for (const [path, { mode, from }] of found) {
    if (mode !== LINK_MODE || !("path" in from)) continue;
    const leadsSomewhere = fs.existsSync(from.path);
    if (leadsSomewhere && !leadsOutOfTree(path, found)) continue;
    // A link that leads out of the copy would let a fault, or `pawl init`, write through it.
    if (leadsSomewhere && fs.statSync(from.path).isFile())
      files.set(path, treeFileAt(fs.realpathSync(from.path)));
    else files.delete(path);
  }
  return files;
}

/** Copies in what a clean room would take from the checkout. The copy's gates run `setup` themselves. */
async function addDependencies(
  source: Place,
  config: Config,
  folder: string,
  root: string,
): Promise<void> {
  if (findCommit(source.root, "HEAD") === undefined) return;
  const settings = { ...config, workspace: { ...config.workspace, setup: undefined } };
  const oracle = oracleOfCommit(
    { root: source.root, dir: join(folder, "oracle") },
    "HEAD",
    settings,
  );
  const { paths } = await prepareWorkspace(oracle, root);
  fs.mkdirSync(join(root, ".git/info"), { recursive: true });
  fs.appendFileSync(join(root, ".git/info/exclude"), paths.map((path) => `\n/${path}`).join(""));
}

function expectSuccess({ exitCode, stdout, stderr }: Ran): void {
  if (exitCode === 0) return;
  const said = plain(stderr || (stdout.split("\n").at(-1) ?? ""), { maxLength: 600 });
  throw new PawlError(`The drill could not set up its copy: ${said}`);
}
