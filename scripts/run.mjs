// The npm scripts' one entry. It has no dependencies, so it works in a fresh clone with only Node and npm.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
// These describe the user's install of Statespace, and must not steer the install of its build tools.
const OUTER_SETTING = /^npm_config_(global|location|omit|only|production|dry_run|install_links|force)$/i;
const toolOptions = {
  cwd: root,
  shell: process.platform === "win32",
  env: {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_SETTING.test(name))),
    // Turbo looks for pnpm on PATH, from each package's own folder.
    PATH: join(root, "node_modules", ".bin") + delimiter + process.env.PATH,
    TURBO_TELEMETRY_DISABLED: "1",
  },
};

function exitUnlessDone(child) {
  if (child.error) console.error(child.error.message);
  if (child.status !== 0) process.exit(child.status ?? (child.signal === "SIGINT" ? 130 : 1));
}

/** Shows a tool's output only if it fails, so that standard output holds nothing but the answer. */
function runQuietly(command, args) {
  const child = spawnSync(command, args, { ...toolOptions, stdio: ["ignore", "pipe", "pipe"], maxBuffer: 1 << 28 });
  if (child.status !== 0) process.stderr.write(`${child.stdout ?? ""}${child.stderr ?? ""}`);
  exitUnlessDone(child);
}

function runTool(command, args) {
  exitUnlessDone(spawnSync(command, args, { ...toolOptions, stdio: "inherit" }));
}

/** Runs one of our programs in the folder where the user typed the command. */
function runProgram(path, args) {
  // Ctrl-C reaches the child too, which has counts to print before it ends.
  process.on("SIGINT", () => {});
  const cwd = process.env.INIT_CWD ?? process.cwd();
  exitUnlessDone(spawnSync(process.execPath, [join(root, path), ...args], { cwd, stdio: "inherit" }));
}

function install() {
  const stamp = join(root, "node_modules", ".installed-lockfile");
  const lockfile = createHash("sha256")
    .update(readFileSync(join(root, "pnpm-lock.yaml")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lockfile) return;
  if (process.stderr.isTTY) console.error("Installing and building. Later runs skip this.");
  const pnpm = ["exec", "--yes", `--package=${manifest.packageManager}`, "--", "pnpm"];
  runQuietly("npm", [...pnpm, "install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"]);
  writeFileSync(stamp, lockfile);
}

function runTurbo(...args) {
  runQuietly("turbo", ["run", ...args, "--output-logs=errors-only"]);
}

function build() {
  runTurbo("build", "bundle", "declarations");
}

/** Turbo restores a cached build on top of whatever is there, which would leave old files to be packed. */
function buildAfresh() {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  build();
}

/** `prepare` is for npm's install from git, which packs a clone. It also runs at two moments that need no build. */
function isNeedlessPrepare({ env }) {
  const isOwnInstall = basename(env.npm_execpath ?? "").startsWith("pnpm");
  // npm first installs the clone's dependencies, with this set, and then calls `prepare` again.
  const isFirstPass = Boolean(env._PACOTE_NO_PREPARE_);
  const isGlobal = env.npm_config_global === "true" || env.npm_config_location === "global";
  if (isFirstPass && isGlobal && env.npm_config_install_links !== "true") {
    console.error(
      "npm would link the commands to a temporary clone and then delete it.\n" +
        "Run the same command again with --install-links, as in: npm install -g --install-links <git URL>",
    );
    process.exit(1);
  }
  return isOwnInstall || isFirstPass;
}

const tasks = {
  build,
  prepare: buildAfresh,
  prepack: buildAfresh,
  cli(args) {
    // The web app takes longer to build than all the rest, and only one verb needs it.
    runTurbo("build", "--filter=@statespace/cli", ...(args[0] === "web" ? ["--filter=@statespace/web"] : []));
    runProgram(manifest.bin.statespace, args);
  },
  bench(args) {
    runTurbo("build", "bundle", "--filter=//", "--filter=@statespace/cli", "--filter=@statespace/bench");
    runProgram("apps/bench/dist/main.js", args);
  },
  test(args) {
    build();
    runTool("vitest", ["run", ...args]);
  },
  lint: (args) => runTool("biome", ["check", "--error-on-warnings", ...args]),
  typecheck: () => runTool("tsc", []),
};

const [task, ...args] = process.argv.slice(2);
if (task !== "prepare" || !isNeedlessPrepare(process)) {
  install();
  tasks[task](args);
}
