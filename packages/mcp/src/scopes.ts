import {
  type ConnectorAction,
  type ConnectorUse,
  escalate,
  type Operation,
  type Policy,
  strictest,
  type Verdict,
} from "@pawl/core";
import { isDisposable } from "./disposable.js";
import { databaseUse } from "./sql/resolve.js";
import { sameName } from "./words.js";

/** What an agent may change through outside services. It may always read. */
export interface ConnectorScopes {
  /** Replaces the default: `comment`, `label` and `pull-request`. */
  readonly github?: readonly ConnectorAction[];
  /** Replaces the default: `comment` and `status`. */
  readonly linear?: readonly ConnectorAction[];
  /** Channels that may be posted to, by name or id. */
  readonly slack_channels?: readonly string[];
  /** Data that may be changed or wiped: an MCP server, a program, or a place that a call names. */
  readonly non_production?: readonly string[];
  /** Hosts besides localhost that a browser may open. `*.a.test` covers subdomains. */
  readonly browser_hosts?: readonly string[];
  /** Anything else, as `server`, `server:tool` or `server:action`. */
  readonly allow?: readonly string[];
}

const LOCAL_HOSTS = ["localhost", "*.localhost", "127.0.0.1", "[::1]", "0.0.0.0"];
const HOLDERS = { database: "a database", volume: "a volume", cloud: "a cloud service" };

/**
 * Escalates each change that is outside its service's scope. When a person is there, only what a
 * scope rules out is escalated, and the rest is left to the client's own permissions.
 */
export function connectorScopes(scopes: ConnectorScopes = {}): Policy {
  return ({ effect, attended }) => {
    const outside = effect.operations
      .flatMap(connectorUses)
      .filter((use) => !inScope(use, scopes) && !allowed(use, scopes.allow ?? []));
    return strictest(outside.filter((use) => !attended || ruledOut(use)).map(objection));
  };
}

function connectorUses(operation: Operation): ConnectorUse[] {
  if (operation.type === "connector") return [operation];
  if (operation.type !== "sql") return [];
  return [databaseUse(operation, { kind: "unknown", name: "SQL that was not parsed" })];
}

function inScope(use: ConnectorUse, scopes: ConnectorScopes): boolean {
  const { service, action, target } = use;
  switch (service) {
    case "github":
      return (scopes.github ?? ["comment", "label", "pull-request"]).includes(action);
    case "linear":
      return (scopes.linear ?? ["comment", "status"]).includes(action);
    case "slack": {
      const channels = (scopes.slack_channels ?? []).map(channelKey);
      return action === "post" && target !== undefined && channels.includes(channelKey(target));
    }
    case "database":
      return isDisposable(use, scopes.non_production ?? []);
    case "browser": {
      const hosts = [...LOCAL_HOSTS, ...(scopes.browser_hosts ?? [])];
      return action === "browse" && (target === undefined || opensOnly(target, hosts));
    }
    case "other":
      return false;
  }
}

function allowed(
  { service, server, action, name }: ConnectorUse,
  allow: readonly string[],
): boolean {
  // `github` also covers `gh`. But `database` or `other` must not cover every such server.
  const owners = service === "github" ? [server, service] : [server];
  const spellings = owners.flatMap((owner) => [owner, `${owner}:${name}`, `${owner}:${action}`]);
  return allow.some((entry) => spellings.some((spelling) => sameName(entry, spelling)));
}

function ruledOut({ service, action }: ConnectorUse): boolean {
  if (service === "database") return action !== "unknown";
  return service !== "other" && (action === "delete" || action === "post");
}

function channelKey(channel: string): string {
  return channel.replace(/^#/, "").toLowerCase();
}

function opensOnly(address: string, hosts: readonly string[]): boolean {
  if (address === "about:blank") return true;
  const hasScheme = /^\s*[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i.test(address);
  const full = hasScheme ? address : `http://${address}`;
  if (!URL.canParse(full)) return false;
  const { protocol, hostname } = new URL(full);
  // A local file is a read, which the path policies judge.
  if (protocol === "file:") return hostname === "";
  return hosts.some((host) => {
    const wanted = host.toLowerCase();
    return wanted.startsWith("*") ? hostname.endsWith(wanted.slice(1)) : hostname === wanted;
  });
}

function objection(use: ConnectorUse): Verdict {
  const { server, name, action } = use;
  // Consent to wipe one database is not consent to wipe another.
  const target = use.target ?? use.places?.join(" ");
  return escalate("connector-scope", {
    because: reason(use),
    next: "Go on with what does not need it, and ask the user to approve this call or to make it.",
    subject: { kind: "connector", server, name, action, target },
  });
}

function reason({ service, server, name, action, target, holder, places }: ConnectorUse): string {
  const [what, where, whom] = [name, server, target].map((text) =>
    JSON.stringify(text?.slice(0, 200)),
  );
  if (service === "database") {
    const named = places === undefined ? "" : ` (${JSON.stringify(places.join(", "))})`;
    if (action === "delete") {
      const stake = `data in ${HOLDERS[holder ?? "database"]}${named}`;
      return `${what} on ${where} destroys ${stake}, which may be production or the only copy`;
    }
    const does = action === "unknown" ? "may change" : "changes";
    return `${what} ${does} the database behind ${where}${named}, which may be production`;
  }
  if (action === "post") return `${whom ?? "its channel"} is not a channel the agent may post to`;
  if (action === "browse") return `${whom} is not on a host that the agent's browser may open`;
  if (action === "unknown") return `what ${what} does on ${where} is not known`;
  return `${what} makes a change (${action}) that is outside the agent's scope on ${where}`;
}
