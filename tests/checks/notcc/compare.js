// Plays generated sets with c2glint and with NotCC, and compares what they show.
// Usage: node compare.js C2GLINT FOLDER COUNT
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { ScriptRunner, scriptConstants, scriptLegalInventoryTools } from "@notcc/logic";

import { Dice, EXITS, LEVELS, generateEnding, generateScript } from "./generate.js";

const [program, folder, count] = process.argv.slice(2);

// The last screen of each set shows the other variables.
const SHOWN_AT_LEVELS = ["enter", "flags", "speed", "reg1", "reg2", "reg3", "reg4", "result", "menu"];

function chunk(tag, bytes) {
  const length = Buffer.alloc(4);
  length.writeUInt32LE(bytes.length);
  return Buffer.concat([Buffer.from(tag), length, Buffer.from(bytes)]);
}

// Chip, Melinda and the exits in one row.
function levelFile() {
  const grid = [2 + EXITS, 1, 0x16, 2, 1, 0x56, 2, 1, ...Array(EXITS).fill(0x14)];
  return Buffer.concat([chunk("CC2M", "7\0"), chunk("MAP ", grid), chunk("END ", "")]);
}

const trimRows = (rows) => rows.map((row) => row.trimEnd()).join("\n").trimEnd();
const withoutVariables = (sight) => (typeof sight === "string" ? sight : { ...sight, variables: [] });

function readLevel(entry, [, line, number, path], music) {
  const state = entry.match(/^ {4}with .*/m)?.[0] ?? "";
  const variables = SHOWN_AT_LEVELS.map((name) => Number(state.match(new RegExp(` ${name} (-?\\d+)`))?.[1] ?? 0));
  return { line: Number(line), number: Number(number), path, variables, music };
}

function readScreen(entry) {
  const rows = entry.matchAll(/^ {4}(?:\|(.{20})\|(?:(.*) {2}<- too wide)?| (.*) {2}<- below the screen)$/gm);
  return trimRows([...rows].map(([, shown, overflow, below]) => below ?? shown + (overflow ?? "")));
}

// An answer of the wrong kind is asked for again, so one stream serves both levels and `rand`.
function playWithC2glint(dice) {
  const answers = Array.from({ length: 400 }, (_, index) => {
    const ending = generateEnding(dice);
    return `${ending}${ending === "skip" ? "" : `:score=${index * 300 + dice.below(900)}`}\nrand=${dice.bits()}\n`;
  });
  writeFileSync(join(folder, "answers.txt"), answers.join(""));
  const output = execFileSync("sh", ["-c", '"$0" play set.c2g < answers.txt', program], { cwd: folder, encoding: "utf8" });
  assert.match(output, /^The set ends/m);
  assert.doesNotMatch(output, /has run out/);

  const run = { sights: [], forks: [], choices: output.match(/--choices (.*)/)?.[1].split(",") ?? [] };
  let music = "";
  for (const entry of output.split(/^set\.c2g:/m)) {
    const level = entry.match(/^(\d+): level (-?\d+) \((.*)\)/);
    const track = entry.match(/^\d+: music "(.*)"(, repeating)?/);
    if (level) {
      run.sights.push(readLevel(entry, level, music));
      run.forks.push(entry.includes("How does the level end?"));
    } else if (track) {
      music = (track[2] ? "+" : "") + track[1];
    } else if (/^\d+: text/.test(entry)) {
      run.sights.push(readScreen(entry));
    }
  }
  return run;
}

function toInterrupt(choice, scoreBefore) {
  if (choice === "skip") return { type: "skip" };
  const detail = (name) => Number(choice.match(new RegExp(`:${name}=(\\d+)`))?.[1] ?? 0);
  const bytes = (name) => [0, 8, 16, 24].map((shift) => (detail(name) >> shift) & 0xff);
  const [red, blue, yellow, green] = bytes("keys");
  return {
    type: "win",
    lastExitN: parseInt(choice),
    lastExitGender: choice.includes("melinda") ? "female" : "male",
    inventoryKeys: { red, blue, yellow, green },
    inventoryTools: bytes("tools").map((code) => scriptLegalInventoryTools[code]),
    timeLeft: detail("tleft") * 60,
    totalScore: Math.max(scoreBefore, detail("score")),
  };
}

// `otherEnding` ends the levels that c2glint did not ask about.
function playWithNotcc(script, { choices, forks }, otherEnding) {
  const waiting = [...choices];
  const isFork = [...forks];
  Object.defineProperty(scriptConstants, "rand", { get: () => Number(waiting.shift()?.replace("rand=", "")) });
  const runner = new ScriptRunner(script, "set.c2g");
  const sights = [];
  for (let interrupt; (interrupt = runner.executeUntilInterrupt()) && sights.length < 10000; ) {
    const { variables, music, currentLine } = runner.state;
    if (interrupt.type === "script") {
      sights.push(trimRows(interrupt.text.toUpperCase().split("\n")));
      runner.scriptInterrupt = null;
      continue;
    }
    sights.push({
      line: currentLine,
      number: variables.level,
      path: interrupt.path,
      variables: SHOWN_AT_LEVELS.map((name) => variables[name] ?? 0),
      music: music ? (music.repeating ? "+" : "") + music.id : "",
    });
    runner.handleMapInterrupt(toInterrupt(isFork.shift() ? waiting.shift() : otherEnding(), runner.totalScore));
  }
  return { sights, unused: waiting };
}

mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "c2glint.yaml"), "operand-order: notcc\n");
for (const name of LEVELS) writeFileSync(join(folder, name), levelFile());

const totals = { levels: 0, screens: 0, choices: 0 };
for (let seed = 1; seed <= Number(count); seed++) {
  const dice = new Dice(seed);
  const script = generateScript(dice);
  writeFileSync(join(folder, "set.c2g"), script);
  try {
    const run = playWithC2glint(dice);
    assert.deepEqual({ sights: run.sights, unused: [] }, playWithNotcc(script, run, () => "1"));
    // A level that is no fork may end in any way without a change to what the player sees.
    const otherwise = playWithNotcc(script, run, () => generateEnding(dice));
    assert.deepEqual(run.sights.map(withoutVariables), otherwise.sights.map(withoutVariables));
    totals.levels += run.forks.length;
    totals.screens += run.sights.length - run.forks.length;
    totals.choices += run.choices.length;
  } catch (error) {
    console.error(`Seed ${seed}, left in ${folder} (+ is c2glint, - is NotCC):\n${error.message}`);
    process.exit(1);
  }
}
console.log(
  `c2glint and NotCC agree on ${count} sets: ${totals.levels} levels, ${totals.screens} screens, ${totals.choices} choices.`,
);
