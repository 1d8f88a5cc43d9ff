import type { Program } from "../../spec/program.js";
import { runsTasks } from "../tasks/names.js";
import { specOfTools } from "../tools.js";

const GRADLE_UPLOADS = `publish publishPlugins publishToSonatype publishToMavenCentral publishAndReleaseToMavenCentral
  uploadArchives artifactoryPublish closeAndReleaseRepository jib jreleaserFullRelease publishBundle publishReleaseBundle`;

/** Programs that upload a package, an image or a release. Package managers have their own specs. */
export const publishers: Program = {
  ...specOfTools({
    lerna: {
      publishes: "publish",
      names: "--registry",
      otherwise: (call, phrase) => runsTasks(call, phrase.match("run @")?.names.slice(0, 1) ?? []),
    },
    "changeset changesets jsr rush beachball": { publishes: "publish" },
    "semantic-release": {
      publishes: "$, publish|version !--no-push",
      spares: "-d|--noop|--print, changelog|generate-config",
    },
    "np release-it": {
      publishes: "...",
      spares: "--preview|-d|--release-version|--changelog",
    },
    auto: { publishes: "shipit|release|canary|next|latest", spares: "-d" },
    "release-please": { publishes: "github-release" },
    "release-plz": { publishes: "release" },
    "vsce ovsx": { publishes: "publish|unpublish" },
    "web-ext": { publishes: "sign" },
    "electron-builder": { publishes: "-p=always|--publish=always|--publish=onTag" },
    "electron-forge wasm-pack expo": { publishes: "publish" },
    twine: { publishes: "upload", names: "--repository-url" },
    "flit maturin": { publishes: "publish|upload" },
    "setup.py": { publishes: "... upload|register" },
    "anaconda cabal stack conan luarocks": { publishes: "upload", spares: "upload --candidate" },
    "huggingface-cli hf": { publishes: "upload|upload-large-folder" },
    "mvn mvnw mvnd": {
      wipes: "... flyway:clean|*flyway-maven-plugin:clean|liquibase:dropAll",
      publishes: `... deploy|deploy:deploy|deploy:deploy-file|release:perform|jib:build|docker:push|site-deploy,
        ... nexus-staging:release|nexus-staging:deploy`,
      deploys: "... appengine:deploy|azure-webapp:deploy|heroku:deploy",
      spares: "-DdryRun, -Dmaven.deploy.skip",
      names: "-Dflyway.url -Dliquibase.url",
      values: "-pl --projects -P -f -rf",
    },
    "gradle gradlew": {
      wipes: "... flywayClean|*:flywayClean|dropAll|*:dropAll|liquibaseDropAll",
      publishes: `... ${GRADLE_UPLOADS.split(/\s+/)
        .map((task) => `${task}|*:${task}`)
        .join("|")}, ... publish*Repository|*:publish*Repository`,
      deploys: "... appengineDeploy",
      spares: "-m, help|tasks",
      names: "-Dflyway.url -Pflyway.url",
      values: "-x --exclude-task -p --tests",
    },
    sbt: {
      wipes: "... flywayClean",
      publishes: "... publish|+publish|publishSigned|+publishSigned|ci-release|sonatypeRelease",
    },
    lein: { publishes: "deploy|release" },
    "nuget choco": { publishes: "push|delete", names: "-Source -s --source" },
    "rebar3 gleam": { publishes: "hex publish|retire, publish" },
    pod: { publishes: "trunk push|delete|deprecate, repo push" },
    fastlane: { publishes: "deliver|supply|pilot, ... release|beta|deploy|upload_to_*" },
    goreleaser: {
      publishes: "$, release|publish",
      spares: "--snapshot|--skip-publish|--skip=*publish*",
    },
    jreleaser: { publishes: "release|full-release|deploy|publish" },
    "buildah crane oras": { publishes: "push|copy|cp|delete" },
    skopeo: { publishes: "copy * docker://*, delete" },
    ko: { publishes: "build|publish !-L|--local|--push=false", deploys: "apply|delete" },
    "ansible-galaxy": { publishes: "collection publish" },
    "snapcraft buf": { publishes: "upload|release|push" },
  }),
  examples: () => ({
    "npx @changesets/cli publish": "publish changesets publish; opaque",
    "python -m twine upload dist/a.whl": "publish twine upload; opaque",
    "./mvnw -B clean deploy": "publish mvnw deploy; opaque",
    "gradle build publishToMavenLocal -x publish": "opaque",
    "goreleaser release --snapshot": "opaque",
    "semantic-release": "publish semantic-release publish; opaque",
  }),
};
