// The build's last step. V8 compiles a function when it is first called, so a typical command is run before saving.
import { writeFileSync } from "node:fs";
import { COMPILED, loadProgram } from "./launch.ts";

const { script, main } = loadProgram();
main(["solve", "wolves-chickens", "2", "3"]).then(() => writeFileSync(COMPILED, script.createCachedData()));
