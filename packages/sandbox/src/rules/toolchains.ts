import { join } from "node:path";
import { type Homes, pathsIn, placesOf } from "./homes.js";

/** A folder that holds a toolchain, its packages or a cache. */
type Toolchain = readonly [
  /** Its places in the home folder, and the variables that move it, as `$NAME`. */
  places: string,
  /** What is needed of it, if it also holds logins or projects. */
  parts?: string,
];

const TOOLCHAINS: readonly Toolchain[] = [
  [".cache Library/Caches"],
  // Managers of many tools
  [".asdf $ASDF_DIR $ASDF_DATA_DIR .anyenv .proto $PROTO_HOME .pkgx .version-fox"],
  [".local/share/mise .local/state/mise $MISE_DATA_DIR $MISE_CACHE_DIR .local/share/aquaproj-aqua"],
  [".nix-profile .local/state/nix .guix-profile .linuxbrew $HOMEBREW_PREFIX"],
  [".local", "lib lib64 libexec include"],
  // JavaScript
  [".nvm .config/nvm $NVM_DIR .fnm .local/share/fnm $FNM_DIR .volta $VOLTA_HOME"],
  [".nodenv $NODENV_ROOT .local/share/nvm .nvs .node-gyp .node_modules $COREPACK_HOME"],
  [".local/share/pnpm Library/pnpm $PNPM_HOME .pnpm-store .config/yarn/global $YARN_CACHE_FOLDER"],
  [".npm $npm_config_cache $NPM_CONFIG_CACHE", "_cacache _npx _prebuilds"],
  [".yarn", "bin berry global releases"],
  [".bun $BUN_INSTALL .deno $DENO_INSTALL $DENO_DIR"],
  ["$PLAYWRIGHT_BROWSERS_PATH $CYPRESS_CACHE_FOLDER $PUPPETEER_CACHE_DIR"],
  // Python
  [".pyenv $PYENV_ROOT .rye .local/pipx .local/share/pipx $PIPX_HOME Library/Python"],
  [".local/share/uv", "python tools"],
  ["$UV_PYTHON_INSTALL_DIR $UV_TOOL_DIR $UV_CACHE_DIR $PIP_CACHE_DIR"],
  [".virtualenvs $WORKON_HOME .local/share/virtualenvs .local/share/virtualenv .local/share/hatch"],
  [".local/share/pypoetry $POETRY_HOME .local/share/pdm nltk_data"],
  ["miniconda3 miniconda anaconda3 miniforge3 mambaforge micromamba .local/share/mamba"],
  ["$CONDA_PREFIX $MAMBA_ROOT_PREFIX"],
  [".conda .mamba .pixi", "bin envs pkgs"],
  ["$PYTHONUSERBASE", "bin lib"],
  // Rust and Go
  [".rustup $RUSTUP_HOME"],
  [".cargo $CARGO_HOME", "bin env registry git"],
  ["go $GOPATH", "bin pkg"],
  [".gvm .goenv $GOENV_ROOT $GOROOT $GOMODCACHE $GOCACHE"],
  // The JVM and .NET
  [".sdkman $SDKMAN_DIR .jenv .jdks .jabba $JAVA_HOME Library/Java .konan .local/share/coursier"],
  [".m2", "repository wrapper toolchains.xml"],
  [".gradle $GRADLE_USER_HOME", "caches wrapper jdks native"],
  [".ivy2 .sbt", "cache local boot launchers preloaded"],
  ["Android/Sdk Library/Android/sdk $ANDROID_HOME $ANDROID_SDK_ROOT"],
  [".dotnet $DOTNET_ROOT", "dotnet host sdk sdk-manifests shared packs templates tools"],
  [".nuget/packages $NUGET_PACKAGES"],
  // Ruby, PHP and Perl
  [".rbenv $RBENV_ROOT .rvm .rubies $GEM_HOME $GEM_PATH $BUNDLE_PATH"],
  [".gem .local/share/gem .bundle", "ruby jruby specs cache"],
  [".composer .config/composer $COMPOSER_HOME", "vendor cache"],
  [".phpenv .plenv perl5"],
  // Others
  ["$BATS_LIB_PATH"],
  [".ghcup .opam .elan .juliaup .nimble .choosenim .swiftly .local/share/swiftly .ccache"],
  [".cabal .local/state/cabal .stack", "bin packages store programs snapshots pantry"],
  [".mix .hex", "archives escripts elixir packages"],
  [".julia", "artifacts compiled environments juliaup packages registries"],
  [".pub-cache $PUB_CACHE", "bin git global_packages hosted hosted-hashes"],
  [".conan2/p .conan2/profiles $VCPKG_ROOT .terraform.d/plugin-cache .luarocks Library/Developer"],
  [".fonts .local/share/fonts .terminfo"],
  // Files that say which version of a tool to use
  [".tool-versions .nvmrc .node-version .python-version .ruby-version .java-version .go-version"],
];

// NixOS has its programs in `/run`, and systemd the file that `/etc/resolv.conf` leads to.
const SYSTEM = ["/run/current-system", "/run/opengl-driver", "/etc/resolv.conf"];

/** Where toolchains and caches may be. A folder that a variable names may be any, even the home folder. */
export function toolchainPaths(homes: Homes): string[] {
  const locate = (place: string): string[] =>
    place.startsWith("$")
      ? pathsIn(homes.env[place.slice(1)])
      : homes.all.flatMap((home) => placesOf({ ...homes, home }, place));
  const paths = TOOLCHAINS.flatMap(([places, parts = "."]) =>
    places
      .split(" ")
      .flatMap(locate)
      .flatMap((folder) => parts.split(" ").map((part) => join(folder, part))),
  );
  return [...new Set([...paths, ...SYSTEM])];
}
