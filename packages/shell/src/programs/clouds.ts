import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { sendsSql } from "./data/changes.js";
import { changesIf } from "./infrastructure.js";
import { runsOption } from "./remote-shells.js";
import { specOfTools, type Tools, useTool } from "./tools.js";

const PROVIDERS: Tools = {
  aws: {
    wipes: `s3 rm|rb @, s3 sync * s3://* --delete, s3api delete-bucket|delete-object|delete-objects,
      rds|docdb|neptune delete-db-instance|delete-db-cluster|delete-db-snapshot|delete-db-cluster-snapshot,
      dynamodb delete-table|delete-backup|delete-item, redshift|memorydb delete-cluster,
      elasticache delete-cache-cluster|delete-replication-group|delete-serverless-cache,
      ec2 delete-volume|delete-snapshot, efs|fsx delete-file-system, sqs purge-queue|delete-queue,
      kinesis delete-stream, es|opensearch delete-domain|delete-elasticsearch-domain,
      backup delete-recovery-point|delete-backup-vault, glue|timestream-write delete-database|delete-table,
      cognito-idp delete-user-pool, logs delete-log-group`,
    deploys: `lambda publish-version|publish-layer-version, amplify start-deployment|start-job,
      apprunner start-deployment, cloudformation execute-change-set, codepipeline start-pipeline-execution`,
    publishes: "ecr|ecr-public batch-delete-image",
    spares: "* list-*|get-*|describe-*|update-kubeconfig, --generate-cli-skeleton",
    names: `--profile AWS_PROFILE --bucket --table-name --db-instance-identifier --db-cluster-identifier
      --cache-cluster-id --replication-group-id --cluster-identifier --volume-id --stream-name --cluster`,
    hosts: "--endpoint-url",
    otherwise: (call, phrase, address) => {
      runsOption(call, phrase, "ecs execute-command", "--command", address.names);
      if (!phrase.match("rds-data|redshift-data execute-statement")) return;
      for (const text of phrase.values("--sql")) sendsSql(call, text, address);
    },
  },
  gcloud: {
    wipes: `... sql|spanner|firestore|bigtable|redis|alloydb|filestore instances|databases|backups|clusters|tables delete @,
      ... sql backups restore, ... firestore bulk-delete, storage rm @, storage buckets delete @,
      storage rsync * gs://* --delete-unmatched-destination-objects, compute disks|snapshots delete @`,
    deploys: "... builds submit --tag|-t|--config, ... services set-traffic|replace",
    spares: "deploy * list|describe, components|config|auth",
    names: "--project --instance -i",
    switches: "-r -R -q",
    otherwise: (call, phrase, { names }) =>
      runsOption(call, phrase, "compute ssh @", "--command", names),
  },
  gsutil: {
    wipes: "rm|rb @, rsync * gs://* -d",
    spares: "rsync -n",
    switches: "-m -r -R -f -a -rf",
  },
  az: {
    wipes: `sql|postgres|mysql|mariadb|cosmosdb|redis|storage|disk|snapshot ... delete|delete-batch,
      storage remove, redis flush`,
    deploys:
      "webapp|containerapp up, webapp deployment source config-zip, webapp deployment slot swap, storage blob upload|upload-batch",
    publishes: "acr build !--no-push, acr import",
    spares: "... what-if|validate, --what-if, ... firewall-rule list",
    names: "-n --name -g --resource-group -s --server --server-name --account-name --subscription",
    otherwise: (call, phrase, { names }) =>
      runsOption(call, phrase, "containerapp|container exec", "--command --exec-command", names),
  },
  doctl: {
    wipes: "databases|db delete|rm @, databases db delete @, compute volume delete @",
    switches: "-f",
  },
};

/** The command lines of cloud providers, and of hosted databases and storage. */
export const clouds: readonly Program[] = [
  {
    name: "aws gcloud az gsutil doctl eksctl",
    opaque: true,
    options:
      "--profile= --region= --project= --output= --query= --name|-n= -g= --filter= --endpoint-url= --dry-run|--dryrun",
    run: provider,
    examples: () => ({
      "aws ec2 terminate-instances": "infrastructure aws terminate-instances; opaque",
      "aws s3 rb s3://b --force": "connector database aws delete s3 rb cloud b; opaque",
      "aws s3 rm s3://b --recursive --dryrun": "opaque",
      "aws s3 cp s3://b/a.js tests/": "write tests/a.js; opaque",
      "gcloud compute instances list": "opaque",
    }),
  },
  {
    ...specOfTools(
      {
        bq: {
          wipes: "rm @, load|cp|query --replace",
          spares: "--dry_run",
          names: "--project_id",
          switches: "-r -f -t -d",
          otherwise: (call, phrase, address) => {
            const text = phrase.match("query") && phrase.operands.at(-1);
            if (text && /\b(?:drop|truncate|delete)\s/i.test(text)) sendsSql(call, text, address);
          },
        },
        cbt: { wipes: "deletetable|deleteallrows|deleteinstance @" },
        azcopy: { wipes: "remove|rm, sync --delete-destination" },
        rclone: {
          wipes: "purge|delete|deletefile|cleanup *:*, sync * *:*",
          spares: "-n",
        },
        "mc mcli": { wipes: "rm|rb @, mirror --remove", spares: "--fake", switches: "-r" },
        "s3cmd s5cmd": {
          wipes: "del|rm|rb @, sync --delete-removed|--delete",
          spares: "-n",
          switches: "-r -f",
        },
        b2: { wipes: "rm|delete-bucket, bucket delete" },
        "neon neonctl": {
          wipes: "projects|project|branches|branch|databases|database|db delete|reset|restore @",
          names: "--project-id --branch",
        },
        pscale: {
          wipes: "database|db|branch|backup delete @",
          deploys: "deploy-request|dr deploy|apply|revert, branch promote",
        },
        turso: {
          wipes: "db|group destroy @",
          otherwise: (call, phrase) => {
            const [name, text] = phrase.match("db shell @")?.names ?? [];
            if (name !== undefined) sendsSql(call, text ?? call.text(), { names: [name] });
          },
        },
        "linode-cli hcloud scw vultr-cli oci": {
          wipes:
            "... volume|volumes|bucket|buckets|database|databases|rdb|db|snapshot ... delete|bulk-delete",
          deploys: "... delete|terminate",
        },
        upstash: { wipes: "redis delete" },
      },
      { holder: "cloud" },
    ),
    examples: () => ({
      "turso db destroy shop -y": "connector database turso delete db destroy cloud shop; opaque",
      "rclone purge far:backups":
        "connector database rclone delete purge far:backups cloud; opaque",
      "rclone sync docs far:backups -n": "opaque",
    }),
  },
];

function provider(call: ProgramUse): void {
  if (useTool(call, { ...PROVIDERS[call.name], holder: "cloud" })) return;
  if (call.operands[0] === "auth") return;
  const [from = "", to = ""] = call.operands.slice(-2);
  const copies = call.operands.some((word) => /^(?:cp|sync|rsync)$/.test(word));
  if (copies && !to.includes("://")) call.exec(["scp", `host:${from}`, to]);
  else
    changesIf(
      call,
      /^(?:[\w-]+ ){0,3}?((?:create|delete|update|put|terminate|modify|deploy|run-instances|stop|reboot|attach|detach|remove|rm|rb|mb|cp|mv|sync|rsync)(?:-[\w-]+)?)(?: |$)/,
    );
}
