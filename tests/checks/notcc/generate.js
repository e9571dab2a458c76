// Seeded single-script sets that always end. They keep clear of the few places where NotCC and c2glint differ:
// - NotCC multiplies in floating point, so products here have one small factor.
// - It cuts `keys` and `tools` when a level starts, not when they are assigned, so they get only sound values.
// - It reads a variable or `rand` when an operator takes it, so a line has one `rand`, and only a constant is
//   assigned twice.
// - It has no `//` comments, and its printf knows no `%ld`.

export const LEVELS = ["a.c2m", "b.c2m", "c.c2m", "d.c2m"];
export const EXITS = 3;

const REGISTERS = ["reg1", "reg2", "reg3", "result", "menu"];
const READABLE = [...REGISTERS, "reg4", "level", "exit", "exit", "gender", "score", "keys", "tools", "tleft", "flags", "line"];
const CONSTANTS = ["male", "female", "ktime", "no_bonus", "255", "100000", "2147483647"];
const COMPARISONS = ["==", "!=", "<", ">", "<=", ">="];
const OPERATORS = [...COMPARISONS, "&&", "||", "+", "+", "-", "-", "/", "%", "&", "|", "^"];

export class Dice {
  constructor(seed) {
    this.state = Math.imul(seed, 0x9e3779b1) | 1;
  }

  // Xorshift.
  bits() {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return this.state;
  }

  below(count) {
    return (this.bits() >>> 4) % count;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  // Four bytes, each at most `most`.
  inventory(most) {
    return [0, 8, 16, 24].reduce((sum, shift) => sum + (this.below(most + 1) << shift), 0);
  }
}

function value(dice, depth) {
  if (depth === 0 || dice.below(4) === 0)
    return dice.pick([dice.pick(READABLE), dice.pick(READABLE), `${dice.below(5)}`, dice.pick(CONSTANTS)]);
  if (dice.below(8) === 0) return `${value(dice, depth - 1)} ${dice.below(70000)} *`;
  return `${value(dice, depth - 1)} ${value(dice, depth - 1)} ${dice.pick(OPERATORS)}`;
}

function condition(dice) {
  return dice.pick([
    `${dice.below(EXITS + 1)} exit ${dice.pick(COMPARISONS)}`,
    `${dice.pick(["male", "female"])} gender ==`,
    `rand ${2 + dice.below(3)} %`,
    value(dice, 2),
  ]);
}

function assignment(dice) {
  const register = () => dice.pick(REGISTERS);
  return dice.pick([
    `${value(dice, 3)} ${register()} =`,
    `${value(dice, 2)} ${register()} =`,
    `rand ${register()} =`,
    `${dice.below(9)} ${register()} = ${register()} =`,
    dice.pick([
      `${dice.below(3)} enter =`,
      `${dice.below(900)} ${dice.pick(["level", "tleft", "score", "speed"])} =`,
      `${dice.inventory(9)} keys =`,
      `${dice.inventory(16)} tools =`,
      `${dice.pick(["ktools", "ktime", "silent", "continue replay |"])} flags | flags =`,
    ]),
  ]);
}

function textLine(dice) {
  const shown = () => dice.pick(READABLE);
  return dice.pick([
    `"Well done!"`,
    `""`,
    `"%d" ${shown()}`,
    `"%d and %d, %d%%" ${shown()} ${shown()} 7`,
    `"[%5d] [%-4d]" ${shown()} ${shown()}`,
  ]);
}

// Every jump leads forward, but for one that `reg4` counts. `@N` stands for the number of label N's line.
function statement(dice, section, sections) {
  const later = section + 1 + dice.below(Math.min(3, sections - section));
  const map = `map "${dice.pick(LEVELS)}"`;
  return dice.pick([
    [map],
    [map],
    [`${assignment(dice)} ${map}`],
    [`${condition(dice)} do ${map}`],
    [assignment(dice)],
    [`${assignment(dice)} ; a comment`],
    [`${condition(dice)} do ${assignment(dice)}`],
    [`${condition(dice)} do ${condition(dice)} do goto #s${later}`],
    [`${condition(dice)} do goto #${dice.below(8) === 0 ? "nowhere" : `s${later}`}`],
    ["reg4 1 + reg4 =", `reg4 6 < do goto #s${dice.below(section + 1)}`],
    dice.pick([[`music "${dice.pick(["", "+"])}Track0${1 + dice.below(9)}"`], [`${condition(dice)} do @${later} line =`]]),
    ["script", ...Array.from({ length: 1 + dice.below(4) }, () => textLine(dice))],
  ]);
}

export function generateScript(dice) {
  const sections = 3 + dice.below(6);
  const lines = ['game "Generated"', `map "${LEVELS[0]}"`];
  for (let section = 0; section < sections; section++) {
    lines.push(`#s${section}`);
    for (let count = 2 + dice.below(5); count > 0; count--) lines.push(...statement(dice, section, sections));
  }
  lines.push(`#s${sections}`, "script", ...[...new Set(READABLE)].map((name) => `"${name} %d" ${name}`));
  const shout = (line) => (dice.below(10) === 0 && !/[#"]/.test(line) ? line.toUpperCase() : line);
  return lines.map((line) => shout(line.replace(/@(\d+)/, (_, label) => lines.indexOf(`#s${label}`)))).join("\n");
}

export function generateEnding(dice) {
  if (dice.below(6) === 0) return "skip";
  return (
    `${1 + dice.below(EXITS)}:${dice.pick(["chip", "melinda"])}:keys=${dice.inventory(20)}` +
    `:tools=${dice.inventory(16)}:tleft=${dice.below(500)}`
  );
}
