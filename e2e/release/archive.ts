// A repository and its HOME as one text file, which can be unpacked in any folder on any day.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { type Repo, repoAt } from "@pawl/testkit";
import Database from "libsql";
import { globSync } from "tinyglobby";

const HISTORY = "repo/.git";
const LEFT_OUT = [
  "remote.git/**",
  "repo/.git/**",
  "**/ledger.db-*",
  // Caches, which hold compiled code, inode numbers or git's binary index.
  "**/pawl/cache/**",
  "**/gates/{ids,rooms}/**",
  "**/runs/*/*/{index,scratch-index}",
];
const GIT_FILES = ["HEAD", "config", "pawl-frozen"].map((name) => `repo/.git/${name}`);
const HEADING = /^==> (\d+) (.+)\n/m;
const MONTH_MS = 30 * 86_400_000;

/** The text of all that is in the folder above a repository. */
export function pack(repo: Repo): string {
  const dir = dirname(repo.root);
  const found = globSync("**", { cwd: dir, dot: true, onlyFiles: false, ignore: LEFT_OUT });
  const isKept = (path: string): boolean =>
    !path.endsWith("/") || fs.readdirSync(join(dir, path)).length === 0;
  const sections = [...GIT_FILES, ...found.filter(isKept).sort()].map((path) => {
    const mode = (fs.statSync(join(dir, path)).mode & 0o777).toString(8);
    return `==> ${mode} ${path}\n${contentOf(join(dir, path))}\n`;
  });
  const history = execFileSync("git", ["fast-export", "--all"], { cwd: repo.root, env: repo.env });
  const text = `${new Date().toISOString()}\n==> 755 ${HISTORY}\n${history}\n${sections.join("")}`;
  return placeholders(repo).reduce((all, [name, value]) => all.replaceAll(value, name), text);
}

/** Lays an archive out in an empty folder, as if it had been packed `ageMs` ago. */
export function unpack(archive: string, dir: string, ageMs: number): Repo {
  const repo = repoAt(join(dir, "repo"), join(dir, "home"));
  const text = placeholders(repo).reduce((all, pair) => all.replaceAll(...pair), archive);
  const [packedAt = "", ...fields] = text.split(HEADING);
  const shift = timeShift(Date.parse(packedAt.trim()), Date.now() - ageMs);
  while (fields.length > 0) {
    const [mode = "", name = "", section = ""] = fields.splice(0, 3);
    const path = join(dir, shift(name));
    const content = section.slice(0, -1);
    fs.mkdirSync(name.endsWith("/") ? path : dirname(path), { recursive: true });
    if (name === HISTORY) {
      repo.git("init", "-q");
      execFileSync("git", ["fast-import", "--quiet"], { cwd: path, env: repo.env, input: content });
    } else if (name.endsWith(".db")) {
      const database = new Database(path);
      database.exec(shift(content));
      database.close();
    } else if (!name.endsWith("/")) {
      // An object is named by the hash of its content.
      const shifted = name.includes("/objects/") ? content : withChecksums(shift(content));
      fs.writeFileSync(path, shifted, { mode: Number.parseInt(mode, 8) });
    }
  }
  repo.git("read-tree", "HEAD");
  return repo;
}

/**
 * What depends on where the repository is, the longest first. The hashes are worked out here as
 * the release did it, so that a change to Pawl's own way shows as lost state.
 */
function placeholders({ root, home }: Repo): (readonly [name: string, value: string])[] {
  const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");
  const stateName = `repo-${fnv1a(root)}`;
  const repoDir = `${home}/.local/state/pawl/repos/${stateName}`;
  return [
    ["{{root}}", root],
    ["{{home}}", home],
    ["{{hash of root}}", sha256(`${root}\n`)],
    ["{{state name}}", stateName],
    ["{{run name}}", `pawl-mend-${sha256(`${repoDir}\0pawl/mend`).slice(0, 10)}`],
    ["someone on {{host}}", `someone on ${hostname()}`],
  ];
}

function fnv1a(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}

/** Gives each line of a journal the checksum that the release would have given it. */
function withChecksums(text: string): string {
  return text.replace(/^\{"v":1,"sum":"\w+","entry":(.*)\}$/gm, (_, entry: string) => {
    const step = (hash: number, unit: string) => Math.imul(hash ^ unit.charCodeAt(0), 0x01000193);
    const sum = (entry.split("").reduce(step, 0x811c9dc5) >>> 0).toString(16).padStart(8, "0");
    return `{"v":1,"sum":"${sum}","entry":${entry}}`;
  });
}

/** Moves each time in a text, be it an ISO time, a day or a count of milliseconds. */
function timeShift(from: number, to: number): (text: string) => string {
  const moved = (time: string): string => new Date(Date.parse(time) + to - from).toISOString();
  const timeOfDay = new Date(from).toISOString().slice(10);
  return (text) =>
    text.replace(/\b(?:\d{4}-\d\d-\d\d(T[\d:.]+Z)?|\d{13})\b/g, (found, clock) => {
      if (clock !== undefined) return moved(found);
      if (found.includes("-")) return moved(found + timeOfDay).slice(0, 10);
      return Math.abs(Number(found) - from) < MONTH_MS ? `${Number(found) + to - from}` : found;
    });
}

function contentOf(path: string): string {
  if (path.endsWith("/")) return "";
  return path.endsWith(".db") ? dump(path) : fs.readFileSync(path, "utf8");
}

/** A SQLite database as the statements that make it. */
function dump(path: string): string {
  const database = new Database(path);
  const rows = (query: string) => database.prepare(query).raw().all() as string[][];
  const parts = rows("select type, name, sql from sqlite_master where sql is not null");
  const statements = parts.flatMap(([type, name, sql]) => {
    if (type !== "table") return [sql];
    const values = rows(`pragma table_info("${name}")`).map(([, column]) => `quote("${column}")`);
    const insert = (row: string[]): string => `INSERT INTO "${name}" VALUES (${row.join(", ")})`;
    return [sql, ...rows(`select ${values.join(", ")} from "${name}"`).map(insert)];
  });
  database.close();
  return ["BEGIN", ...statements, "COMMIT"].map((statement) => `${statement};\n`).join("");
}
