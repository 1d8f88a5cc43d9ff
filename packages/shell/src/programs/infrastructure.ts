import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { withStars } from "../unknown.js";
import { formatOrRead } from "./formatters.js";

const KUBE_OPTIONS = `[Aaw] -n|--namespace= --context|--kube-context= --kubeconfig=! -o|--output= -l|--selector= -c|--container=
  -f|--filename|--values= --all-namespaces --tail= --since= --previous --show-labels --field-selector= --sort-by= --dry-run=?`;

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
        /^(?:run-all )?(apply|destroy|import|taint|untaint|force-unlock|state (?:rm|mv|push|replace-provider)|workspace delete)\b/,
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
    run: (call) => {
      if (
        /^(?:get|describe|logs|top|explain|version|api-resources|cluster-info)$/.test(
          call.operands[0] ?? "",
        )
      )
        return;
      call.opaque("network");
      changesIf(
        call,
        /^(apply|create|delete|edit|patch|replace|scale|autoscale|set|label|annotate|expose|run|exec|cp|drain|cordon|uncordon|taint|rollout (?:restart|undo|pause|resume))\b/,
      );
    },
    examples: () => ({
      "kubectl -n prod delete pod a": "infrastructure kubectl delete; opaque",
      "kubectl apply -f a.yml --dry-run=client": "opaque",
      "kubectl get pods -A": "nothing",
    }),
  },
  {
    name: "helm helmfile",
    opaque: true,
    options: KUBE_OPTIONS,
    run: (call) =>
      changesIf(call, /^(install|upgrade|uninstall|delete|rollback|apply|sync|destroy)\b/),
    examples: () => ({
      "helm -n a upgrade b c": "infrastructure helm upgrade; opaque",
      "helm list": "opaque",
    }),
  },
  {
    name: "pulumi cdk cdktf serverless sls sam fly flyctl wrangler firebase vercel netlify",
    opaque: true,
    options: "-s|--stack|--stage= -C|--cwd= -a|--app= --profile= --dry-run",
    run: (call) => changesIf(call, /^(up|deploy|destroy|remove|delete|publish|promote|rollback)\b/),
    examples: () => ({ "pulumi up -y": "infrastructure pulumi up; opaque", "cdk diff": "opaque" }),
  },
  {
    name: "ansible-playbook",
    opaque: true,
    options: "--dry-run|--check|-C|--syntax-check|--list-tasks -i= -e=",
    run: (call) => changesIf(call, /^(\S+)/),
    examples: () => ({ "ansible-playbook a.yml": "infrastructure ansible-playbook a.yml; opaque" }),
  },
  {
    name: "aws gcloud az gsutil doctl eksctl",
    opaque: true,
    options:
      "--profile= --region= --project= --output= --query= --name|-n= -g= --filter= --dry-run|--dryrun",
    run: (call) => {
      const [from = "", to = ""] = call.operands.slice(-2);
      const copies = call.operands.some((word) => /^(?:cp|sync|rsync)$/.test(word));
      if (copies && !to.includes("://")) call.exec(["scp", `host:${from}`, to]);
      else
        changesIf(
          call,
          /^(?:[\w-]+ ){0,3}?((?:create|delete|update|put|terminate|modify|deploy|run-instances|stop|reboot|attach|detach|remove|rm|rb|mb|cp|mv|sync)(?:-[\w-]+)?)(?: |$)/,
        );
    },
    examples: () => ({
      "aws ec2 terminate-instances": "infrastructure aws terminate-instances; opaque",
      "aws s3 cp s3://b/a.js tests/": "write tests/a.js; opaque",
      "gcloud compute instances list": "opaque",
    }),
  },
  {
    name: "docker podman",
    syntax: "leading",
    options: "-H|--host=! --context=",
    run: (call) => {
      const [action = "", ...args] = call.operands;
      if (/^(?:ps|images|version|info|logs|inspect)$/.test(action)) return;
      call.opaque("runs-code");
      if (action === "cp" && args[0]?.includes(":")) call.exec(["scp", ...args]);
    },
    examples: () => ({
      "docker ps -a": "nothing",
      "docker cp c:/a.js tests": "write tests/a.js; opaque",
    }),
  },
];

/** The pattern is tried on the operands, and its group names the action. */
function changesIf(call: ProgramUse, pattern: RegExp): void {
  const action = pattern.exec(call.operands.slice(0, 6).join(" "))?.[1];
  const rehearses =
    call.has("--dry-run") && !/^(?:none|false)$/.test(call.value("--dry-run") ?? "");
  if (action === undefined || rehearses || call.args.some((word) => /^--?help$/.test(word))) return;
  call.operation({ type: "infrastructure", tool: call.program, action: withStars(action) });
}
