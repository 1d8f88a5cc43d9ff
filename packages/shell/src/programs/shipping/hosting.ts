import type { ProgramUse } from "../../spec/call.js";
import type { Phrase } from "../../spec/phrase.js";
import type { Program } from "../../spec/program.js";
import { parseAs } from "../../spec/run-program.js";
import { type Address, sendsSql } from "../data/changes.js";
import { runOnHost, runsOption } from "../remote-shells.js";
import { deploys, specOfTools } from "../tools.js";
import { quoteWord } from "../xargs.js";

/** Platforms that host an application, and the tools that deploy to them. */
export const hosting: Program = {
  ...specOfTools(
    {
      "vercel vc": {
        wipes: "blob del, blob store remove|rm",
        deploys: `deploy|redeploy|promote|rollback|remove|rm, alias set|rm|remove,
          env|domains|dns|project|projects add|update|rm|remove`,
        spares: "promote|rollback status",
        values: `-t --token -S --scope -T --team --cwd -A --local-config -Q --global-config -e --env
          -b --build-env -m --meta --target --regions --archive`,
        otherwise: (call, { operands: [first] }) => {
          // With no subcommand it deploys the folder that it is given, or the one that it is in.
          const isFolder =
            first === undefined || /^[.~]|\//.test(first) || /^(?:dist|out|public)$/.test(first);
          if (isFolder) deploys(call, "");
        },
      },
      "netlify ntl": {
        wipes: "blobs:delete",
        deploys: "deploy|sites:delete|env:set|env:unset|env:import|env:clone",
      },
      "fly flyctl": {
        wipes: "volumes|volume|vol destroy|delete|rm @, mpg|redis|storage destroy|reset @",
        deploys: `deploy|destroy|launch !--no-deploy|--build-only, apps|app destroy|delete|remove|rm|restart,
          secrets set|unset|import|deploy, scale count|vm|memory,
          machine|machines|m run|destroy|remove|rm|stop|kill|restart|update`,
        names: "-a --app",
        otherwise: (call, phrase, address) => {
          runsOption(call, phrase, "ssh console, console", "-C --command", address.names);
          if (phrase.match("postgres|pg|mpg connect")) sqlOf(call, phrase, "", address);
        },
      },
      wrangler: {
        wipes: `d1 delete @, d1 time-travel restore @, kv namespace|bulk delete, kv:namespace|kv:bulk delete,
          r2 bucket|object delete @, queues delete|purge @, vectorize delete @`,
        deploys: `deploy|publish|delete|rollback, pages deploy|publish, pages project delete,
          versions|triggers deploy, versions upload, secret put|delete|bulk`,
        spares: "--local",
        names: "-e --env",
        otherwise: (call, phrase, { names }) => {
          // Without `--remote`, it works on a copy that `wrangler dev` keeps.
          const database = phrase.match("d1 execute --remote @")?.names;
          if (database) sqlOf(call, phrase, "--command", { names: [...names, ...database] });
        },
      },
      firebase: {
        wipes: "firestore:delete|firestore:databases:delete|database:remove|database:set",
        deploys:
          "deploy|hosting:channel:deploy|hosting:clone|hosting:disable|hosting:sites:delete|functions:delete",
        names: "-P --project",
      },
      heroku: {
        wipes: `pg:reset|pg:backups:restore|pg:backups:delete|pg:copy|pg:push|addons:destroy|addons:remove,
          pg:backups restore|delete`,
        deploys: `container:push|container:release|releases:rollback|rollback|pipelines:promote|apps:destroy|destroy,
          config:set|config:unset|ps:scale|scale|ps:restart|restart|ps:stop|maintenance:on|builds:create`,
        names: "-a --app -r --remote HEROKU_APP",
        otherwise: heroku,
      },
      railway: {
        wipes: "volume delete|remove|rm",
        deploys: "up|deploy|redeploy|down|delete, environment delete",
        names: "-e --environment -s --service",
        otherwise: (call, phrase, { names }) => {
          const [action, ...rest] = phrase.args;
          if (action !== "run" && action !== "ssh") return;
          const run = (inner: ProgramUse): void =>
            // `run` starts the command on this machine, with the service's variables.
            action === "run" ? inner.exec(inner.operands) : runOnHost(inner, names, inner.operands);
          parseAs(call, "-e|--environment= -s|--service= -p|--project=", rest, run, "leading");
        },
      },
      kamal: {
        wipes: "accessory remove @",
        deploys:
          "deploy|redeploy|setup|rollback|remove, app boot|stop|remove, accessory|proxy boot|reboot",
        publishes: "build push|deliver",
        names: "-d --destination",
        switches: "-i --interactive --reuse -p --primary",
        otherwise: (call, phrase, { names }) => {
          const words = phrase.match("app|server exec @, accessory exec * @")?.names;
          if (words) runOnHost(call, names, words);
        },
      },
      dokku: {
        wipes: "postgres:destroy|mysql:destroy|mongo:destroy|redis:destroy @",
        deploys: "apps:destroy|ps:rebuild|git:sync|git:from-image",
        otherwise: (call, { args: [action, app, ...words] }) => {
          if (action === "run") runOnHost(call, [app], words);
        },
      },
      eb: {
        deploys: "deploy|create|terminate|swap|setenv|scale",
        otherwise: (call, phrase) => runsOption(call, phrase, "ssh @", "-c --command"),
      },
      "cap mina dep": {
        deploys: "... deploy|deploy:rollback|rollback",
        spares: "-n|-T|--simulate|--plan",
      },
      "gh-pages angular-cli-ghpages": { deploys: "$", spares: "-n|--no-push" },
      "mkdocs docusaurus hugo ng": { deploys: "gh-deploy|deploy", spares: "--dryRun" },
      mike: { deploys: "deploy|delete -p|--push" },
      surge: {
        otherwise: (call, phrase) => {
          if (!phrase.match("list|login|logout|whoami|token|plan")) deploys(call, "");
        },
      },
      eas: {
        deploys: "update|update:republish|update:rollback|deploy",
        publishes: "submit, build --auto-submit|-s",
      },
      amplify: { deploys: "push|publish|delete" },
      ampx: { deploys: "pipeline-deploy" },
      convex: { wipes: "import --replace|--replace-all", deploys: "deploy" },
      "azd swa": { deploys: "up|deploy|provision|down", spares: "--preview" },
      func: { deploys: "azure functionapp publish" },
      render: { deploys: "deploys create, restart" },
      cf: { deploys: "push|delete|restage" },
      "copilot shopify": {
        deploys: "deploy, svc|env|job|app|hydrogen deploy|delete|release, theme push|publish",
      },
      "deployctl modal zappa chalice caprover koyeb trigger.dev partykit nuxthub": {
        deploys: "deploy|undeploy|update",
      },
    },
    { holder: "cloud" },
  ),
  examples: () => ({
    "npx vercel --prod --token a": "infrastructure vercel deploy; opaque",
    "vercel --debug ls": "opaque",
    "fly -a shop deploy": "infrastructure fly deploy; opaque",
    "wrangler deploy --dry-run": "opaque",
    "heroku pg:reset -a shop": "connector database heroku delete pg:reset cloud shop; opaque",
    "heroku run rails db:drop -a shop": "connector database rails delete db:drop shop; opaque",
  }),
};

function heroku(call: ProgramUse, phrase: Phrase, address: Address): void {
  const [action = "", ...rest] = phrase.args;
  if (action === "pg:psql" || action === "psql") sqlOf(call, phrase, "-c --command", address);
  else if (action === "redis:cli") runOnHost(call, address.names, ["redis-cli"]);
  if (!/^(?:run|run:detached|ps:exec)$/.test(action)) return;
  // Its own options may stand anywhere before `--`.
  const own = /^(?:-[ares]|--(?:app|remote|env|size|type))$/;
  const dashes = rest.indexOf("--");
  const words = rest.filter((word, at) => {
    if (dashes !== -1 && at >= dashes) return at > dashes;
    const isOwn = own.test(word.replace(/=.*/s, "")) || /^(?:-x|--exit-code|--no-tty)$/.test(word);
    return !isOwn && !own.test(rest[at - 1] ?? "");
  });
  const quoted = words.map((word) =>
    words.length > 1 && /\s/.test(word) ? quoteWord(word) : word,
  );
  runOnHost(call, address.names, quoted);
}

/** SQL from one of these options, from a file, or piped in. */
function sqlOf(call: ProgramUse, phrase: Phrase, options: string, address: Address): void {
  const files = phrase.values("-f --file").map((file) => call.text(file));
  const given = [...phrase.values(options), ...files];
  const piped = call.shell.stdin === undefined ? [] : [call.text()];
  for (const text of given.length > 0 ? given : piped) sendsSql(call, text, address);
}
