// Makes sets on disk, and asks the native program about them.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { root } from "./browser.js";

const scratch = mkdtempSync(join(tmpdir(), "c2glint-page-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** A name that ends in a slash makes an empty folder. */
export function makeFolder(name, files = {}) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  for (const [path, contents] of Object.entries(files)) {
    const isFolder = path.endsWith("/");
    mkdirSync(join(folder, isFolder ? path : dirname(path)), { recursive: true });
    if (!isFolder) writeFileSync(join(folder, path), contents);
  }
  return folder;
}

export function zipOf(folder) {
  execFileSync("cmake", ["-E", "tar", "cf", `${folder}.zip`, "--format=zip", basename(folder)], {
    cwd: scratch,
  });
  return `${folder}.zip`;
}

export function unzipped(zip) {
  const folder = makeFolder(basename(zip, ".zip"));
  execFileSync("cmake", ["-E", "tar", "xf", zip], {
    cwd: folder,
    env: { ...process.env, LC_ALL: "C.UTF-8" },
  });
  return folder;
}

/** A level of the demo set, under another title. */
export function level(title = "Level") {
  const bytes = readFileSync(join(root, "fixtures/demo/levels/Landing.c2m"));
  const at = bytes.indexOf("TITL") + 4;
  const body = Buffer.from(`${title}\0`, "latin1");
  const length = Buffer.alloc(4);
  length.writeUInt32LE(body.length);
  return Buffer.concat([
    bytes.subarray(0, at),
    length,
    body,
    bytes.subarray(at + 4 + bytes.readUInt32LE(at)),
  ]);
}

export function native(...words) {
  return spawnSync(join(root, "build/release/c2glint"), words, { encoding: "utf8", maxBuffer: Infinity })
    .stdout;
}

/** In the form of `shownFindings`. */
export function nativeFindings(path) {
  return JSON.parse(native("--format", "json", path)).diagnostics.map(
    ({ severity, path, line, rule, message }) => {
      const place = basename(path) + (/\.c2m$/i.test(path) ? "" : `:${line}`);
      return [severity, place, rule, message.replace(/`([^`]+)`/g, "$1")].join(" | ");
    },
  );
}
