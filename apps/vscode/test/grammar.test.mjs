// Runs the grammars in VS Code's own tokenizer.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

const read = (path, encoding = "utf8") => readFileSync(createRequire(import.meta.url).resolve(path), encoding);
const manifest = JSON.parse(read("../package.json"));
const rawGrammar = (scope) =>
  JSON.parse(read(`../${manifest.contributes.grammars.find((grammar) => grammar.scopeName === scope).path}`));

await oniguruma.loadWASM(read("vscode-oniguruma/release/onig.wasm", null));
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async (scope) => rawGrammar(scope),
});

// Each coloured token as "text: scope", without the scope's language.
async function tokens(language, ...lines) {
  const grammar = await registry.loadGrammar(`source.${language}`);
  const found = [];
  let state = textmate.INITIAL;
  for (const line of lines) {
    const result = grammar.tokenizeLine(line, state);
    state = result.ruleStack;
    for (const { startIndex, endIndex, scopes } of result.tokens.filter((token) => token.scopes.length > 1)) {
      found.push(`${line.slice(startIndex, endIndex)}: ${scopes.at(-1).replace(`.${language}`, "")}`);
    }
  }
  return found;
}

const scopeOfKind = {
  DIRECTIVE: "keyword.control",
  VARIABLE: "variable.language",
  RANDOM: "support.function",
  FLAG: "constant.language.flag",
  CONSTANT: "constant.language",
  UNSUPPORTED: "invalid.deprecated",
};

test("the grammar's keywords are the analyzer's", async () => {
  const keywords = [...read("../../../analyzer/c2g/keywords.c").matchAll(/\{"(\w+)", KEYWORD_(\w+),/g)];
  const inGrammar = rawGrammar("source.c2g").patterns.flatMap(
    ({ match }) => /^\(\?i:(.*)\)$/.exec(match)?.[1].split("|") ?? [],
  );
  assert.ok(keywords.length > 0);
  assert.deepEqual(inGrammar.sort(), keywords.map(([, name]) => name).sort());
  for (const [, name, kind] of keywords) {
    for (const word of [name, name.toUpperCase()]) {
      assert.deepEqual(await tokens("c2g", word), [`${word}: ${scopeOfKind[kind]}`]);
    }
  }
});

test("code is split as the game splits it", async () => {
  assert.deepEqual(await tokens("c2g", "2exit==do goto #map2; map", "monkeys // 1"), [
    "2: constant.numeric",
    "exit: variable.language",
    "==: keyword.operator",
    "do: keyword.control",
    "goto: keyword.control",
    "#map2: entity.name.function.label",
    "; map: comment.line",
    "keys: variable.language",
    "// 1: comment.line",
  ]);
});

test("a string has no escapes and ends with its line", async () => {
  const found = await tokens("c2g", 'chdir "a;%d\\" 1 map "open', "do");
  assert.ok(found.includes("a;%d\\: string.quoted.double"));
  assert.ok(found.includes("1: constant.numeric"));
  assert.equal(found.at(-1), "do: keyword.control");
});

test("text shows its conversions", async () => {
  assert.deepEqual(
    (await tokens("c2g", '"%5ld of 100%%" score')).filter((token) => !token.includes(": string")),
    ["%5ld: constant.other.placeholder", "%%: constant.character.escape", "score: variable.language"],
  );
});

test("a puzzle has keys and values", async () => {
  assert.deepEqual(await tokens("p2c", '"Item" // one', '{ "Angles"\t"-90 5.4e-009"', "\tType CUBE }", "// two"), [
    '"Item": entity.name.tag',
    "// one: comment.line",
    "{: punctuation.section.block",
    '"Angles": entity.name.tag',
    '"-90 5.4e-009": constant.numeric',
    "Type: entity.name.tag",
    "CUBE: string.unquoted",
    "}: punctuation.section.block",
    "// two: comment.line",
  ]);
});

test("a puzzle's string may span lines", async () => {
  const found = await tokens("p2c", '"Title" "a \\"b', '// c"', '"Coop" "0"');
  assert.ok(found.includes("// c: string.quoted.double"));
  assert.deepEqual(found.slice(-2), ['"Coop": entity.name.tag', '"0": constant.numeric']);
});

test("the extension has the program's version", () => {
  assert.equal(manifest.version, /project\(c2glint VERSION (\S+)/.exec(read("../../../CMakeLists.txt"))[1]);
});
