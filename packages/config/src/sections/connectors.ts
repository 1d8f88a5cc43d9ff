import * as z from "zod";
import { text } from "../fields.js";

const actions = z.array(z.enum(["comment", "label", "pull-request", "status", "delete", "write"]));

/** The `[connectors]` table. */
export const connectors = z
  .strictObject({
    github: actions
      .default(["comment", "label", "pull-request"])
      .describe("What the agent may change on GitHub, through MCP or `gh`."),
    linear: actions.default(["comment", "status"]).describe("What the agent may change in Linear."),
    slack_channels: z
      .array(text)
      .default([])
      .describe("The Slack channels, by name or id, that the agent may post to."),
    non_production: z
      .array(text)
      .default([])
      .describe(
        "Data that the agent may change or wipe, by the name of its server, tool, host, container, volume or database.",
      ),
    browser_hosts: z
      .array(text.regex(/^(\*|(\*\.)?[^\s/:*]+)$/, "must be a host name, with no scheme or port"))
      .default([])
      .describe("Hosts besides localhost that a browser may open. `*.a.test` covers subdomains."),
    allow: z
      .array(text)
      .default([])
      .describe("Anything else to let through, as `server`, `server:tool` or `server:action`."),
  })
  .describe("What the agent may do through MCP servers and other outside services.");
