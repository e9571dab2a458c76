import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

const root = process.env.PROJECT_ROOT;

export const projectPath = (path) => join(root, path);
export const projectText = (path) => readFileSync(projectPath(path), "utf8");

// Runs c2glint in a new folder that holds these files.
export function c2glint(files, ...args) {
  const folder = mkdtempSync(resolve("run-"));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return spawnSync(projectPath("build/release/c2glint"), args, { cwd: folder, encoding: "utf8" });
}
