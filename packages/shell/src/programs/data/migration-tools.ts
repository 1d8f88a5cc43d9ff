import type { ProgramUse } from "../../spec/call.js";
import type { Phrase } from "../../spec/phrase.js";
import type { Program } from "../../spec/program.js";
import { specOfTools } from "../tools.js";
import { type Address, sendsSql } from "./changes.js";
import { wipesInCode } from "./inline-wipes.js";

// Only a variable that the tool itself reads may mark a test database: Prisma ignores `NODE_ENV`.
const ENV = "DATABASE_URL DOTENV_CONFIG_PATH";

/**
 * Migration tools and ORMs. Going forward passes, and so does going back one step, which is how a
 * new migration is tried out.
 */
export const migrationTools: Program = {
  ...specOfTools({
    "prisma zenstack": {
      wipes: "migrate reset, db push --force-reset|--accept-data-loss",
      names: `--url ${ENV}`,
      otherwise: (call, phrase, address) => {
        if (phrase.match("db execute"))
          sendsSql(call, call.text(phrase.values("--file")[0]), address);
      },
    },
    "drizzle-kit": { wipes: "push|push:* --force", names: `--url --config ${ENV}` },
    knex: { wipes: "migrate:rollback --all", names: `--env --connection NODE_ENV ${ENV}` },
    "sequelize sequelize-cli": {
      wipes: "db:drop|db:migrate:undo:all|db:seed:undo:all",
      names: `--env --url NODE_ENV ${ENV}`,
    },
    "typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm typeorm-extension": {
      wipes: "schema:drop|schema:sync|db:drop",
      names: `-d --dataSource ${ENV}`,
      otherwise: (call, phrase, address) => {
        const [text] = phrase.match("query @")?.names ?? [];
        if (text !== undefined) sendsSql(call, text, address);
      },
    },
    "mikro-orm mikro-orm-esm": {
      wipes: "schema:drop|schema:fresh -r|--run, migration:fresh, migration:down --to=0",
      names: `--config MIKRO_ORM_DB_NAME ${ENV}`,
    },
    "db-migrate": { wipes: "reset|reset:*, db:drop @", names: `-e --env NODE_ENV ${ENV}` },
    "graphile-migrate": { wipes: "reset !--shadow", names: ENV },
    "kysely kysely-ctl": { wipes: "migrate:rollback --all, migrate rollback --all", names: ENV },
    ace: {
      wipes: "db:wipe|db:truncate|migration:fresh|migration:reset|migration:refresh",
      names: `--connection NODE_ENV ${ENV}`,
    },
    payload: { wipes: "migrate:fresh|migrate:reset|migrate:refresh", names: ENV },
    "rw redwood blitz": {
      wipes: "prisma migrate reset, prisma db push --force-reset|--accept-data-loss",
      names: ENV,
    },
    "meteor wasp encore": { wipes: "reset, db reset", deploys: "deploy" },
    supabase: {
      wipes: "db reset, stop --no-backup, projects|branches delete @, storage rm, migration down",
      deploys: `db push !--local, functions deploy|delete, secrets set|unset, config push,
        migration up --linked`,
      names: "--db-url --project-ref --project-id",
    },
    "rails rake hanami": {
      wipes: `... db:drop|db:drop:*|db:reset|db:reset:*|db:purge|db:purge:*|db:truncate_all|db:setup,
        ... db:migrate:reset|db:schema:load|db:schema:load:*|db:structure:load|db:seed:replant,
        ... db:fixtures:load|db:mongoid:drop|db:mongoid:purge, ... db:migrate VERSION=0, db drop|reset`,
      publishes: "... release|release:rubygem_push",
      spares: "-T|--tasks|-D|--describe|-n|-P|--prereqs, generate|g|destroy|d|new",
      names: `-e --environment RAILS_ENV RACK_ENV HANAMI_ENV ${ENV}`,
      otherwise: (call, phrase, address) => {
        if (phrase.match("db|dbconsole $")) sqlFromInput(call, address);
        else if (phrase.match("runner|r|console|c")) runsModels(call, phrase, address);
      },
    },
    "manage.py django-admin django": {
      wipes: "flush|reset_db|reset_schema, migrate * zero !--fake|--plan",
      names: `--settings --database DJANGO_SETTINGS_MODULE ${ENV}`,
      otherwise: (call, phrase, address) => {
        if (phrase.match("dbshell")) sqlFromInput(call, address, phrase.values("-c -e")[0]);
        else if (phrase.match("shell|shell_plus")) runsModels(call, phrase, address);
      },
    },
    alembic: { wipes: "downgrade base|*@base !--sql", names: `-n --name -c --config ${ENV}` },
    flask: {
      wipes: "db downgrade base !--sql, db drop|drop-all|drop_all|reset, drop-db|reset-db",
      names: `-e --env-file FLASK_ENV FLASK_CONFIG ${ENV}`,
    },
    yoyo: { wipes: "rollback|reapply -a|--all", names: "-d --database" },
    "airflow superset": { wipes: "db reset|clean|drop-archived, db downgrade base" },
    artisan: {
      wipes: "migrate:fresh|migrate:refresh|migrate:reset|db:wipe !--pretend",
      names: `--env --database APP_ENV DB_DATABASE ${ENV}`,
      ignores: lacksEnvFile,
      otherwise: (call, phrase, address) => {
        if (phrase.match("tinker")) runsModels(call, phrase, address);
      },
    },
    "console doctrine doctrine-migrations symfony": {
      wipes: `... doctrine:database:drop|doctrine:schema:drop|orm:schema-tool:drop|d:d:d|d:s:d -f|--force,
        ... doctrine:fixtures:load|hautelook:fixtures:load|d:f:l !--append,
        ... doctrine:migrations:migrate|migrations:migrate|d:m:m first|0, ... doctrine:mongodb:schema:drop`,
      names: `-e --env APP_ENV ${ENV}`,
    },
    phinx: { wipes: "rollback -t=0|--target=0", names: "-e --environment" },
    "yii spark": { wipes: "migrate/fresh|migrate:refresh, migrate/down|migrate/redo all" },
    wp: { wipes: "db reset|drop|clean|import, site empty" },
    drush: { wipes: "... sql:drop|sql-drop|sql:create|sql:sync|sql-sync|site:install|si" },
    "dotnet-ef": {
      wipes: "database drop, database update 0",
      names: "--connection --environment ASPNETCORE_ENVIRONMENT DOTNET_ENVIRONMENT",
    },
    flyway: { wipes: "... clean", names: "-url -environment FLYWAY_URL" },
    liquibase: { wipes: "... drop-all|dropAll", names: "--url LIQUIBASE_COMMAND_URL" },
    goose: { wipes: "... reset, ... down-to 0", spares: "create", names: "GOOSE_DBSTRING" },
    migrate: { wipes: "drop, down $, down -all|--all", names: "-database --database" },
    "sql-migrate": { wipes: "down -limit=0 !-dryrun", names: "-env" },
    dbmate: { wipes: "drop", names: `-u --url --env-file ${ENV}` },
    atlas: {
      wipes: "schema clean, schema apply --auto-approve, clusters|cluster|deployments delete @",
      names: "-u --url --env",
    },
    "soda buffalo": { wipes: "drop|reset, pop|db drop|reset", names: "-e --env GO_ENV" },
    sqlx: {
      wipes: "database|db drop|reset, migrate revert --target-version=0",
      names: `-D --database-url ${ENV}`,
    },
    diesel: {
      wipes: "database reset|drop, migration revert|redo -a|--all",
      names: `--database-url ${ENV}`,
    },
    "sea-orm-cli sea": { wipes: "migrate fresh|refresh|reset", names: `-u --database-url ${ENV}` },
    sqitch: { wipes: "revert|rebase !--to|--to-change|--onto|--log-only", names: "-t --target" },
    hasura: { wipes: "migrate apply --down=all", hosts: "--endpoint" },
    "edgedb gel": { wipes: "database|branch wipe|drop @, instance destroy", names: "-I" },
  }),
  examples: () => ({
    "npx prisma@5 --schema a migrate reset -f":
      "connector database prisma delete migrate reset; opaque",
    "prisma migrate reset --help": "opaque",
    "prisma migrate deploy": "opaque",
    "bin/rake db:drop RAILS_ENV=test": "connector database rake delete db:drop test; opaque",
    "DATABASE_URL=postgres://me:pw@db1/shop RAILS_ENV=test rails db:reset":
      "connector database rails delete db:reset db1 shop; opaque",
    "python manage.py migrate shop zero":
      "read manage.py; connector database manage.py delete migrate shop zero; opaque",
  }),
};

function sqlFromInput(call: ProgramUse, address: Address, given?: string): void {
  if (given !== undefined || call.shell.stdin !== undefined)
    sendsSql(call, given ?? call.text(), address);
}

/** Code that is run with the application's models loaded. */
function runsModels(call: ProgramUse, { args }: Phrase, address: Address): void {
  wipesInCode(call, [...args, call.text()].join("\n"), address);
}

/** Laravel uses `.env`, and so the real database, for an environment with no file of its own. */
function lacksEnvFile(call: ProgramUse, name: string): boolean {
  if (name !== "testing" || call.kind(`.env.${name}`) !== undefined) return false;
  return /^[ \t]*DB_(?:CONNECTION|DATABASE|URL)\s*=/m.test(call.text(".env"));
}
