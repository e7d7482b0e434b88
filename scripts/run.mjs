// The npm scripts' one entry. It has no dependencies, so it works in a fresh clone with only Node and npm.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const toolOptions = {
  cwd: root,
  shell: process.platform === "win32",
  env: {
    ...process.env,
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
  runQuietly("npm", [...pnpm, "install", "--frozen-lockfile", "--config.confirmModulesPurge=false"]);
  writeFileSync(stamp, lockfile);
}

function runTurbo(...args) {
  runQuietly("turbo", ["run", ...args, "--output-logs=errors-only"]);
}

function build() {
  runTurbo("build", "bundle", "declarations");
}

const tasks = {
  build,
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
install();
tasks[task](args);
