import { basename } from "node:path";
import { PawlError } from "@pawl/core";
import { homeOf, keepRootFile, type Place } from "@pawl/guard";
import { shellWord } from "@pawl/text";

/** A program that can run the tick every five minutes. */
export type Scheduler = "cron" | "systemd" | "launchd";

/** What a scheduler must know to run `pawl tick` with no shell profile. */
interface Job {
  /** Unique to the repository, and safe in a file name. */
  readonly name: string;
  /** The file that says where the repository is, also after it has moved. */
  readonly rootFile: string;
  /** The program and its script, by absolute path. */
  readonly pawl: readonly string[];
  /** Read first, if it exists. It holds the secrets, so the schedule never does. */
  readonly envFile: string;
  readonly stateHome: string | undefined;
}

/**
 * The schedule that runs a repository's tick, with comments that say where it goes.
 *
 * @param pawl The words that start Pawl's command line, by absolute path.
 */
export function renderSchedule(
  place: Place,
  scheduler: Scheduler,
  pawl: readonly string[],
): string {
  const {
    repoDir,
    host: { env },
  } = place;
  const job = {
    // A plist's comment cannot hold two dashes in a row.
    name: `pawl-tick-${basename(repoDir)}`.replace(/-+/g, "-"),
    rootFile: keepRootFile(place),
    pawl,
    envFile: `${homeOf(env)}/.config/pawl/env`,
    stateHome: env.XDG_STATE_HOME,
  };
  const script = scriptOf(job);
  if (/[\r\n]/.test(script))
    throw new PawlError("A scheduler cannot take a path with a line break.");
  return { cron, systemd, launchd }[scheduler](script, job).join("\n");
}

function scriptOf({ rootFile, pawl, envFile, stateHome }: Job): string {
  return [
    "set -a",
    ...(stateHome ? [`XDG_STATE_HOME=${shellWord(stateHome)}`] : []),
    `[ -f ${shellWord(envFile)} ] && . ${shellWord(envFile)}`,
    `root=$(cat ${shellWord(rootFile)}) && cd "$root" && exec ${pawl.map(shellWord).join(" ")} tick --quiet`,
  ].join("; ");
}

function cron(script: string): string[] {
  // cron reads a bare % as a line break. It removes the backslash before the shell sees it.
  return ["# Add this line with `crontab -e`.", `*/5 * * * * ${script.replaceAll("%", "\\%")}`];
}

function systemd(script: string, { name }: Job): string[] {
  const quoted = script.replace(/["\\]/g, "\\$&").replace(/[%$]/g, "$&$&");
  return [
    `# ~/.config/systemd/user/${name}.service`,
    "[Service]",
    "Type=oneshot",
    `ExecStart=/bin/sh -c "${quoted}"`,
    "",
    `# ~/.config/systemd/user/${name}.timer`,
    "[Timer]",
    "OnCalendar=*:0/5",
    "Persistent=true",
    "",
    "[Install]",
    "WantedBy=timers.target",
    "",
    `# Then run: systemctl --user enable --now ${name}.timer`,
    "# To keep it running while you are logged out: loginctl enable-linger",
  ];
}

function launchd(script: string, { name }: Job): string[] {
  const escaped = script.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<!-- Save as ~/Library/LaunchAgents/${name}.plist, then \`launchctl load\` that file. -->`,
    '<plist version="1.0">',
    "<dict>",
    `  <key>Label</key><string>${name}</string>`,
    "  <key>ProgramArguments</key>",
    `  <array><string>/bin/sh</string><string>-c</string><string>${escaped}</string></array>`,
    "  <key>StartInterval</key><integer>300</integer>",
    "  <key>RunAtLoad</key><true/>",
    "</dict>",
    "</plist>",
  ];
}
