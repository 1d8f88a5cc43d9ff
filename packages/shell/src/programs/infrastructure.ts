import type { ProgramUse } from "../spec/call.js";
import type { Conduct } from "../spec/elsewhere.js";
import type { Program } from "../spec/program.js";
import { wipes } from "./data/changes.js";
import { formatOrRead } from "./formatters.js";
import { runOnMachine } from "./remote-shells.js";
import { deploys, specOfTools, useTool } from "./tools.js";

const KUBE_OPTIONS = `[Aaitqw] -n|--namespace= --context|--kube-context= --kubeconfig=! -o|--output= -l|--selector= -c|--container=
  -f|--filename|--values= --all-namespaces --tail= --since= --previous --show-labels --field-selector= --sort-by= --dry-run=?
  --cluster= --user= --as= -s|--server= --token= --request-timeout= --image= --env= -e|--environment= --all`;
// What these change is judged by their own operations.
const CLIENT =
  /: (?:psql|mysql|mariadb|pg_\w+|mysqldump|sqlcmd|clickhouse\S*|cqlsh|sqlite3|curl|wget)$/;
const ASKS = /(?:^|:)(?:status|version|showmigrations|--version|--help)$/;
const SENDS = /(?:^|\s)(?:-[XdFT]|--(?:request|data|form|json|post|method|upload))/;

/** Programs that change live systems. */
export const infrastructure: readonly Program[] = [
  {
    name: "terraform tofu terragrunt",
    syntax: "single-dash",
    opaque: true,
    options: "-chdir= -var= -var-file= -target= -out=write -check -write= -state=",
    run: (call) => {
      const [action, ...words] = call.operands;
      call.changeFolder(call.value("-chdir"));
      if (action === "fmt")
        formatOrRead(
          call,
          words,
          !call.has("-check") && call.value("-write") !== "false",
          "tf tfvars",
        );
      changesIf(
        call,
        /^(?:run-all |run )?(apply|destroy|import|taint|untaint|force-unlock|state (?:rm|mv|push|replace-provider)|workspace delete)\b/,
      );
    },
    examples: () => ({
      "terraform -chdir=infra apply -auto-approve": "infrastructure terraform apply; opaque",
      "terraform state rm a.b": "infrastructure terraform state rm; opaque",
      "terraform plan -out plan": "write plan; opaque",
    }),
  },
  {
    name: "kubectl oc",
    options: KUBE_OPTIONS,
    run: kubectl,
    examples: () => ({
      "kubectl -n prod delete pod a": "infrastructure kubectl delete; opaque",
      "kubectl -n a delete pvc b":
        "connector database kubectl delete delete pvc volume a b; opaque",
      "kubectl apply -f a.yml --dry-run=client": "opaque",
      "kubectl exec -it web -- cat README.md": "opaque",
      "kubectl exec web -- rm README.md": "infrastructure kubectl exec; opaque",
      "kubectl --context c exec svc/cache -- redis-cli flushall":
        "connector database redis-cli delete FLUSHALL c cache; opaque",
      "kubectl cp a/web:/b.js tests": "write tests/b.js; opaque",
      "kubectl get pods -A": "nothing",
    }),
  },
  {
    name: "helm helmfile",
    opaque: true,
    options: KUBE_OPTIONS,
    run: (call) => {
      useTool(call, { publishes: "push|cm-push, chart push" });
      changesIf(call, /^(install|upgrade|uninstall|delete|rollback|apply|sync|destroy)\b/);
    },
    examples: () => ({
      "helm -n a upgrade b c": "infrastructure helm upgrade; opaque",
      "helm push a.tgz oci://b": "publish helm push; opaque",
      "helm list": "opaque",
    }),
  },
  {
    ...specOfTools({
      pulumi: {
        deploys: "up|update|destroy|down|import, stack rm, state delete",
        publishes: "policy|package publish",
        spares: "--preview-only",
      },
      "cdk cdktf": { deploys: "deploy|destroy|bootstrap|rollback|watch" },
      "serverless sls": { deploys: "deploy|remove|rollback", spares: "deploy list, --noDeploy" },
      sam: { deploys: "deploy|delete|sync|publish", spares: "--no-execute-changeset" },
      sst: { deploys: "deploy|remove" },
      "skaffold tilt": { deploys: "run|deploy|apply|delete" },
      argocd: { deploys: "app sync|create|delete|rollback|set" },
      flux: { deploys: "bootstrap|install|uninstall|reconcile|delete|suspend|resume !--export" },
      nomad: { deploys: "run|stop, job run|stop|revert|scale" },
      "nixos-rebuild colmena": { deploys: "switch --target-host, apply" },
    }),
    examples: () => ({ "pulumi up -y": "infrastructure pulumi up; opaque", "cdk diff": "opaque" }),
  },
  {
    name: "ansible-playbook",
    opaque: true,
    options: "--dry-run|--check|-C|--syntax-check|--list-tasks -i= -e=",
    run: (call) => changesIf(call, /^(\S+)/),
    examples: () => ({ "ansible-playbook a.yml": "infrastructure ansible-playbook a.yml; opaque" }),
  },
];

/** The pattern is tried on the operands, and its group names the action. */
export function changesIf(call: ProgramUse, pattern: RegExp): void {
  const action = pattern.exec(call.operands.slice(0, 6).join(" "))?.[1];
  if (action !== undefined && !rehearses(call)) deploys(call, action);
}

function rehearses(call: ProgramUse): boolean {
  if (call.operands[1] === "view-last-applied" || call.parsed.unlisted.includes("--list"))
    return true;
  const isDry = call.has("--dry-run") && !/^(?:none|false)$/.test(call.value("--dry-run") ?? "");
  return (
    isDry ||
    call.args.slice(0, call.args.indexOf("--") >>> 0).some((word) => /^--?help$/.test(word))
  );
}

function kubectl(call: ProgramUse): void {
  const [action = "", target = "", ...rest] = call.operands;
  if (/^(?:get|describe|logs|top|explain|version|api-resources|cluster-info)$/.test(action)) return;
  call.opaque("network");
  if (rehearses(call)) return;
  if (action === "cp" && target.includes(":") && !rest[0]?.includes(":")) {
    call.exec(["scp", `pod:${target.replace(/^[^:]*:/, "")}`, ...rest]);
    return;
  }
  const around = [call.value("--context"), call.value("-n")];
  if (action === "delete" && /^(?:pvc?|persistentvolume(?:claim)?s?)$/.test(target)) {
    for (const name of rest.length > 0 ? rest : [undefined])
      wipes(call, `delete ${target}`, { names: [...around, name] }, "volume");
    return;
  }
  if (/^(?:exec|rsh|run|debug)$/.test(action)) {
    const command = call.operands.slice(call.parsed.dashesAt ?? 2);
    const places = [...around, target.replace(/^\w+\//, ""), call.value("-c")];
    const conduct = runOnMachine(call, { places, variables: call.values("--env") }, command);
    if (action === "exec" && !mayChangePod(conduct, command)) return;
  }
  changesIf(
    call,
    /^(apply|create|delete|edit|patch|replace|scale|autoscale|set|label|annotate|expose|run|exec|cp|drain|cordon|uncordon|taint|rollout (?:restart|undo|pause|resume))\b/,
  );
}

/** Whether a command may do more than read, and more than its own operations say. */
function mayChangePod(conduct: Conduct, command: readonly string[]): boolean {
  const { writes, deletes, operations, unknowns } = conduct;
  if ([...writes, ...deletes].some(({ path }) => !path.startsWith("/tmp/"))) return true;
  if (operations.some(({ type }) => type === "connector")) return false;
  if (command.some((word) => !/\s/.test(word) && ASKS.test(word))) return false;
  const sends =
    operations.length === 0 &&
    /\b(?:curl|wget)\b/.test(command.join(" ")) &&
    SENDS.test(command.join(" "));
  // An option that a reader's spec lacks does not make it a writer.
  return (
    sends ||
    unknowns.some((reason) => !CLIENT.test(reason) && !reason.startsWith("unlisted-option"))
  );
}
