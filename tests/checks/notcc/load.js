// The benchmark's peer: NotCC runs the script given and parses each level that it comes to, skipping them all.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseC2M, ScriptRunner } from "@notcc/logic";

const entry = process.argv[2];
const read = (path) => readFileSync(join(dirname(entry), path));
const runner = new ScriptRunner(readFileSync(entry, "utf8"), entry);
let levels = 0;
for (let interrupt; (interrupt = runner.executeUntilInterrupt()); ) {
  if (interrupt.type === "map") {
    parseC2M(new Uint8Array(read(interrupt.path)).buffer, interrupt.path);
    levels++;
    runner.handleMapInterrupt({ type: "skip" });
  } else if (interrupt.type === "chain") {
    runner.handleChainInterrupt(read(interrupt.path).toString());
  } else {
    runner.scriptInterrupt = null;
  }
}
console.log(`${levels} levels`);
