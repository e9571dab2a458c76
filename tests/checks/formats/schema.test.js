import assert from "node:assert/strict";
import { test } from "node:test";

import Ajv from "ajv";
import { parse } from "yaml";

import { c2glint, projectText } from "./support.js";

const ajv = new Ajv({ allowUnionTypes: true });
const schema = JSON.parse(projectText("docs/c2glint.schema.json"));
const validate = ajv.compile(schema);
const manual = projectText("docs/configuration.md");

// The schema and the program must agree.
function expectVerdict(text, isSound) {
  assert.equal(validate(parse(text)), isSound, `${text}\n${ajv.errorsText(validate.errors)}`);
  const files = { "set/c2glint.yaml": text, "set/house.yaml": "", "house-rules.yaml": "" };
  const ran = c2glint(files, "rules", "--config", "set/c2glint.yaml");
  assert.equal(ran.status, isSound ? 0 : 2, `${text}\n${ran.stderr}`);
}

test("the manual's examples are accepted", () => {
  const examples = [...manual.matchAll(/^```yaml\n(.*?)^```/gms)];
  assert.ok(examples.length > 0);
  for (const [, text] of examples) expectVerdict(text, true);
});

test("the stored files and the profiles are accepted", () => {
  for (const path of ["fixtures/config/c2glint.yaml", "rules/default.yaml", "rules/release.yaml"])
    expectVerdict(projectText(path), true);
});

test("each scope is accepted, and is in the manual", () => {
  for (const scope of schema.definitions.customRule.properties.scope.enum) {
    expectVerdict(`custom: {id: mine, scope: ${scope}, message: m, forbid: x}\nrules: {mine: note}`, true);
    assert.ok(manual.includes(`\`${scope}\``), scope);
  }
});

test("mistakes are refused", () => {
  const mistakes = [
    "rule: {}",
    "[rules]",
    "extends: [release]",
    "fail-on: off",
    "operand-order: left",
    "exclude: [[drafts]]",
    "rules: [unused-label]",
    "rules: {unused-label: loud}",
    "rules: {unused-label: false}",
    "rules: {unused-label: {max: 3}}",
    "rules: {text-line-too-long: {max: 0}}",
    "rules: {text-line-too-long: {max: wide}}",
    "rules: {missing-replay: {always: 1}}",
    "rules: {no such rule: off}",
    "per-file: {bonus: off}",
    "per-file: {bonus: {unused-label: loud}}",
    "custom: [{scope: text, message: m, forbid: x}]",
    "custom: [{id: a b, scope: text, message: m, forbid: x}]",
    "custom: [{id: a, scope: title, message: m, forbid: x}]",
    "custom: [{id: a, scope: text, message: m}]",
    "custom: [{id: a, scope: text, message: m, forbid: x, require: y}]",
    "custom: [{id: a, scope: text, message: m, forbid: x, help: h}]",
  ];
  for (const text of mistakes) expectVerdict(text, false);
});
