import { PawlError } from "@pawl/core";
import { type Env, homeOf } from "@pawl/guard";
import { shellWord } from "@pawl/text";

/** A program that can run the tick every five minutes. */
export type Scheduler = "cron" | "systemd" | "launchd";

const NAME = "pawl-tick";

/**
 * The one schedule that ticks every repository, with comments that say where it goes.
 *
 * @param pawl The words that start Pawl's command line, by absolute path.
 */
export function renderSchedule(env: Env, scheduler: Scheduler, pawl: readonly string[]): string {
  // A scheduler reads no shell profile. This file holds the secrets, so the schedule never does.
  const envFile = shellWord(`${homeOf(env)}/.config/pawl/env`);
  const script = [
    "set -a",
    ...(env.XDG_STATE_HOME ? [`XDG_STATE_HOME=${shellWord(env.XDG_STATE_HOME)}`] : []),
    `[ -f ${envFile} ] && . ${envFile}`,
    `exec ${pawl.map(shellWord).join(" ")} tick --all --quiet`,
  ].join("; ");
  if (/[\r\n]/.test(script))
    throw new PawlError("A scheduler cannot take a path with a line break.");
  return { cron, systemd, launchd }[scheduler](script).join("\n");
}

function cron(script: string): string[] {
  // cron reads a bare % as a line break. It removes the backslash before the shell sees it.
  return [
    "# Add this line with `crontab -e`. It serves all your repositories.",
    `*/5 * * * * ${script.replaceAll("%", "\\%")}`,
  ];
}

function systemd(script: string): string[] {
  const quoted = script.replace(/["\\]/g, "\\$&").replace(/[%$]/g, "$&$&");
  return [
    `# ~/.config/systemd/user/${NAME}.service`,
    "[Service]",
    "Type=oneshot",
    `ExecStart=/bin/sh -c "${quoted}"`,
    "",
    `# ~/.config/systemd/user/${NAME}.timer`,
    "[Timer]",
    "OnCalendar=*:0/5",
    "Persistent=true",
    "",
    "[Install]",
    "WantedBy=timers.target",
    "",
    `# Then run: systemctl --user enable --now ${NAME}.timer`,
    "# To keep it running while you are logged out: loginctl enable-linger",
  ];
}

function launchd(script: string): string[] {
  const escaped = script.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<!-- Save as ~/Library/LaunchAgents/${NAME}.plist, then \`launchctl load\` that file. -->`,
    '<plist version="1.0">',
    "<dict>",
    `  <key>Label</key><string>${NAME}</string>`,
    "  <key>ProgramArguments</key>",
    `  <array><string>/bin/sh</string><string>-c</string><string>${escaped}</string></array>`,
    "  <key>StartInterval</key><integer>300</integer>",
    "  <key>RunAtLoad</key><true/>",
    "</dict>",
    "</plist>",
  ];
}
