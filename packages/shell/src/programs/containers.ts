import { pathWithin } from "@pawl/core";
import { printComposeConfig } from "../flow/compose.js";
import { isLoopback } from "../hosts.js";
import { baseName } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import { runElsewhere } from "../spec/elsewhere.js";
import { Phrase } from "../spec/phrase.js";
import type { Program } from "../spec/program.js";
import { parseAs } from "../spec/run-program.js";
import { hasMade, makes, readAddress, wipes } from "./data/changes.js";
import { runOnMachine, wipesDataFolders } from "./remote-shells.js";
import { publishes, type Tool, useTool } from "./tools.js";

const RUN_OPTIONS = `[dPqtT] -i|--interactive --detach --tty --rm --init --privileged --read-only --build --no-deps --no-TTY
  --service-ports --help -e|--env= --env-file|--env-from-file= -v|--volume= --mount= --volumes-from= --name= --entrypoint= -u|--user=
  -w|--workdir= -p|--publish= --network|--net= --network-alias= -h|--hostname= -l|--label= -m|--memory= -a|--attach=
  -c|--cpu-shares= --cpus= --cpuset-cpus= --gpus= --platform= --pull= --restart= --link= --add-host= --cap-add= --cap-drop=
  --device= --dns= --expose= --group-add= --ipc= --pid= --uts= --userns= --runtime= --security-opt= --shm-size= --tmpfs=
  --ulimit= --sysctl= --log-driver= --log-opt= --health-cmd= --health-interval= --health-retries= --health-timeout=
  --stop-signal= --stop-timeout= --memory-swap= --pids-limit= --cidfile= --detach-keys= --index= --ip= --pod=`;
const COMPOSE_OPTIONS = `-f|--file= -p|--project-name= --project-directory= --env-file= --profile= --ansi= --progress=
  --parallel= --context= -H|--host= --log-level= --dry-run`;
// Images that start the program that they are named for.
const PROGRAM_IMAGE =
  /^(?:flyway|liquibase|migrate|dbmate|atlas|terraform|kubectl|helm|mc|rclone|curl|aws(?=-cli$))/;
// What an install or a build fills again.
const REBUILT = /node[_-]modules|(?:build|npm|pnpm|yarn|pip|go|cargo|gradle|maven)[_-]cache/;

const ENGINE: Tool = {
  deploys: "stack deploy|up|rm|remove|down, service create|update|rm|remove|scale|rollback",
  publishes: "push @, image|manifest|plugin push @, buildx imagetools create",
  values: "--platform",
  switches: "-a --all-tags -q",
};

/** Container engines, and what sets up a project's containers. */
export const containers: readonly Program[] = [
  {
    name: "docker podman nerdctl finch",
    syntax: "leading",
    options:
      "-H|--host|--url=! -c|--context|--connection= --config= -l|--log-level= -n|--namespace=",
    run: engine,
    examples: () => ({
      "docker ps -a": "nothing",
      "docker cp c:/a.js tests": "write tests/a.js; opaque",
      "docker exec -it db rm -rf tests": "opaque",
      "docker exec db sh -c 'dropdb shop'":
        "connector database dropdb delete DROP DATABASE db shop; opaque",
      "docker run -d --name a redis && docker exec a redis-cli flushall; docker rm -fv a": "opaque",
      "docker run -v data:/d alpine rm -rf /d":
        "connector database docker delete rm volume data; opaque",
      "docker --context far volume rm -f a":
        "connector database docker delete volume rm volume far a; opaque",
      "docker push localhost:5000/a": "opaque",
      "docker buildx build --push -t me/a .": "publish docker build --push; opaque",
    }),
  },
  {
    name: "docker-compose podman-compose",
    syntax: "raw",
    run: (call) => call.exec([call.name.replace(/-.*/, ""), "compose", ...call.args]),
    examples: () => ({
      "docker-compose -p shop down -v":
        "connector database docker delete compose down -v volume shop; opaque",
      "docker-compose down": "opaque",
    }),
  },
  {
    name: "sail ddev lando",
    syntax: "raw",
    opaque: true,
    run: projectContainers,
    examples: () => ({
      "sail artisan db:wipe": "connector database artisan delete db:wipe; opaque",
      "ddev delete -O": "connector database ddev delete delete volume; opaque",
    }),
  },
];

function engine(call: ProgramUse): void {
  const [first = "", ...rest] = call.operands;
  const [action = "", ...args] = first === "container" ? rest : call.operands;
  if (/^(?:ps|images|version|info|logs|inspect)$/.test(first)) return;
  call.opaque("runs-code");
  const host = call.value("-H") ?? call.shell.value("DOCKER_HOST");
  const machine =
    call.value("-c") ?? call.shell.value("DOCKER_CONTEXT") ?? readAddress(host ?? "").host;
  const parse = (options: string, run: typeof compose): void =>
    parseAs(call, options, args, (inner) => run(inner, machine), "leading");
  if (action === "compose") parse(COMPOSE_OPTIONS, compose);
  else if (action === "exec") parse(RUN_OPTIONS, execute);
  else if (action === "run" || action === "create") parse(RUN_OPTIONS, runImage);
  else if (action === "cp" && args[0]?.includes(":")) call.exec(["scp", ...args]);
  else if (!useTool(call, ENGINE, call.operands)) {
    const phrase = new Phrase([action, ...args], "--filter -d --driver", "-f -v -fv -vf --volumes");
    if (phrase.doesNothing) return;
    removesVolumes(call, phrase, machine);
    pushesBuild(call, phrase);
  }
}

function removesVolumes(call: ProgramUse, phrase: Phrase, machine: string | undefined): void {
  makes(call, "volume", phrase.match("volume create @")?.names[0]);
  const removal = phrase.match(`volume rm|remove @, rm|remove --volumes|-v @, volume prune,
    system prune --volumes, system reset, machine rm|reset`);
  if (removal === undefined) return;
  const kind = removal.action.startsWith("volume") ? "volume" : "container";
  for (const name of removal.names.length > 0 ? removal.names : [undefined]) {
    if (hasMade(call, kind, name) || REBUILT.test(name ?? "")) continue;
    wipes(call, removal.action, { names: [machine, name] }, "volume");
  }
}

function pushesBuild(call: ProgramUse, phrase: Phrase): void {
  if (!phrase.match("build|bake, buildx|builder|image build|b|bake")) return;
  const outputs = phrase.values("-o --output --set");
  if (!phrase.has("--push") && !outputs.some((each) => /type=registry|push=true/.test(each)))
    return;
  const tags = phrase.values("-t --tag");
  if (tags.length === 0 || !tags.every(isLoopback)) publishes(call, "build --push");
}

function compose(call: ProgramUse, machine: string | undefined): void {
  const [action = "", ...args] = call.operands;
  if (call.has("--dry-run")) return;
  const project = call.value("-p") ?? call.shell.value("COMPOSE_PROJECT_NAME");
  // One file of several does not stand for the whole project.
  const file = call.values("-f").length === 1 ? baseName(call.value("-f") ?? "") : undefined;
  const production = call.values("-f", "--env-file").find((name) => /prod/i.test(name));
  const around = [machine, project ?? file, production && baseName(production)];
  if (action === "exec" || action === "run") {
    parseAs(call, RUN_OPTIONS, args, (inner) => execute(inner, ...around), "leading");
    return;
  }
  const phrase = new Phrase(call.operands, "-t --timeout --rmi", "-v -f -s --volumes");
  if (phrase.doesNothing) return;
  if (action === "config" || action === "convert") printComposeConfig(call);
  const removal = phrase.match("down|rm --volumes|-v|--volume @");
  for (const service of removal?.names.length === 0 ? [undefined] : (removal?.names ?? []))
    wipes(call, `compose ${removal?.action}`, { names: [...around, service] }, "volume");
  const push = phrase.match("push|publish, build --push");
  if (push !== undefined) publishes(call, `compose ${push.action}`);
}

function execute(call: ProgramUse, ...around: (string | undefined)[]): void {
  const [container, ...words] = call.operands;
  const command = [...call.values("--entrypoint"), ...words.slice(words[0] === "--" ? 1 : 0)];
  if (call.has("--help")) return;
  runOnMachine(call, { places: [...around, container], variables: call.values("-e") }, command);
}

function runImage(call: ProgramUse, machine: string | undefined): void {
  const [image = "", ...words] = call.operands;
  const mounts = [
    ...call.values("-v").map((mount) => mount.split(":")),
    ...call
      .values("--mount")
      .map((mount) => [
        /(?:source|src)=([^,]*)/.exec(mount)?.[1],
        /(?:target|dst|destination)=([^,]*)/.exec(mount)?.[1],
      ]),
  ].filter(([source, target]) => target !== undefined && !hasMade(call, "volume", source));
  const bringsData = mounts.length > 0 || call.has("--volumes-from", "--env-file");
  const namesServer = call.values("-e").some((variable) => /^\w*(?:URL|URI|HOST)\b/.test(variable));
  if (!bringsData && !namesServer) makes(call, "container", call.value("--name"));
  const program = call.value("--entrypoint") ?? PROGRAM_IMAGE.exec(baseName(image))?.[0];
  const command = program === undefined || words[0] === program ? words : [program, ...words];
  const { deletes } = runElsewhere(
    call,
    { places: [machine], variables: call.values("-e") },
    command,
  );
  if (call.has("--volumes-from")) wipesDataFolders(call, deletes, call.values("--volumes-from"));
  for (const [source = "", target = ""] of mounts) {
    // A source with a slash is a folder of this machine, which Repair watches.
    if (!/^\w[\w.-]*$/.test(source) || REBUILT.test(source)) continue;
    if (deletes.some(({ path, tree }) => tree && pathWithin(target, path) !== undefined))
      wipes(call, "rm", { names: [machine, source] }, "volume");
  }
}

/** Each hands what is not its own command to the project's container. */
function projectContainers(call: ProgramUse): void {
  const [first = "", ...rest] = call.args;
  const removals = "delete|destroy|import-db|db-import, stop --remove-data|-R, down -v|--volumes";
  if (useTool(call, { wipes: removals, holder: "volume" })) return;
  const program = { art: "artisan", a: "artisan" }[first] ?? first;
  if (first === "exec" || first === ".") runElsewhere(call, { places: [] }, rest.join(" "));
  else if (/^(?:artisan|php|composer|npm|npx|yarn|pnpm|drush|wp|console)$/.test(program))
    runElsewhere(call, { places: [] }, [program, ...rest]);
  else if (/^(?:mysql|mariadb|psql|redis-cli)$/.test(program))
    runElsewhere(call, { places: [] }, call.args);
}
