import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { drop, root, saved, settled, shownFindings, start } from "./browser.js";
import { level, makeFolder, native, nativeFindings, unzipped, zipOf } from "./sets.js";

const site = await start();
after(() => site.stop());

const pageTest = (name, work, options) => test(name, () => site.withPage(work, options));
const rulesShown = async (page) => (await shownFindings(page)).map((finding) => finding.split(" | ")[2]);
const latin1 = (text) => Buffer.from(text, "latin1");
const demo = join(root, "fixtures/demo");

async function typeAtEnd(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(text);
  await settled(page);
}

async function assertSameAsNative(page, folder) {
  const expected = nativeFindings(folder);
  assert.notDeepEqual(expected, []);
  assert.deepEqual(await shownFindings(page), expected);
}

async function showPicture(page) {
  await page.click("#tab-picture");
  return page.locator("#picture svg").textContent();
}

pageTest("opens on the demo, with routes and explanations", async (page) => {
  await assertSameAsNative(page, demo);
  await page.locator(".card summary").first().click();
  assert.match(await page.locator(".route").first().innerText(), /by exit 2/);
  await page.getByRole("button", { name: "Explain enter-out-of-range" }).click();
  assert.match(await page.innerText("#rule-page"), /enter-out-of-range[^]*Bad[^]*Good/);
  assert.match(await showPicture(page), /Crossroads/);
});

pageTest("an edit updates the findings, and is kept while another script is shown", async (page) => {
  await typeAtEnd(page, "goto #nowhere\n");
  assert.ok((await rulesShown(page)).includes("undefined-label"));
  await page.getByRole("tab", { name: /^tower/ }).click();
  assert.match(await page.innerText(".cm-content"), /Stairs/);
  await page.getByRole("tab", { name: /^set\.c2g not saved/ }).click();
  await page.locator(".cm-content").press("Control+z");
  await settled(page);
  await assertSameAsNative(page, demo);
});

pageTest("unsaved edits are not thrown away unasked", async (page) => {
  await typeAtEnd(page, "; mine\n");
  const asked = new Promise((resolve) =>
    page.once("dialog", (box) => box.dismiss().then(() => resolve(box.message()))),
  );
  await page.click("#open-pasted");
  assert.match(await asked, /set\.c2g/);
  assert.match((await saved(page)).bytes.toString(), /; mine\r?\n$/);
});

pageTest(
  "a pasted script is checked without its files",
  async (page) => {
    await page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      'game "Mine"\nmap "a.c2m"\ngoto #gone\n',
    );
    await page.keyboard.press("Control+v");
    await settled(page, "Pasted script");
    assert.deepEqual(await rulesShown(page), ["undefined-label"]);
    assert.match(await page.innerText("#findings"), /Files were not checked/);
  },
  { permissions: ["clipboard-write"] },
);

const sample = makeFolder("sample", {
  "set.c2g": 'game "S"\nmap "Lévels/a.c2m"\nmap "lost.c2m"\nchain "more\\b.c2g"\n',
  "more/b.c2g": "goto #gone\n",
  "Lévels/a.c2m": level(),
  ".c2glint.yaml": "rules:\n  undefined-label: note\n",
});

pageTest("a dropped folder, a picked folder and a zip give the native findings", async (page) => {
  await drop(page, sample);
  await assertSameAsNative(page, sample);
  await page.setInputFiles("#files-input", zipOf(sample));
  await settled(page, "sample.zip");
  await assertSameAsNative(page, sample);
  await page.setInputFiles("#folder-input", sample);
  await settled(page, "sample –");
  await assertSameAsNative(page, sample);
});

pageTest("a dropped folder keeps its empty folders and all of its many files", async (page) => {
  const names = Array.from({ length: 250 }, (_, index) => `${index}.c2m`);
  const folder = makeFolder("many", {
    "set.c2g": `game "S"\n${names.map((name) => `map "${name}"\nmap "no${name}"\n`).join("")}chdir "empty"\nmap "../0.c2m"\n`,
    "empty/": "",
    ...Object.fromEntries(names.map((name) => [name, level(name)])),
  });
  await drop(page, folder);
  await assertSameAsNative(page, folder);
});

pageTest("HTML in a title, a text or a name shows as text", async (page) => {
  const title = '<img src=x onerror="x()">&amp;</text>';
  const folder = makeFolder("<i>html", {
    "<u>.c2g": 'game "<b>G</b>"\nscript\n"<b>hi</b> &lt;"\nmap "a.c2m"\nmap "<img src=x>.c2m"\n',
    "a.c2m": level(title),
  });
  await drop(page, folder);
  await assertSameAsNative(page, folder);
  assert.match(await page.innerText("#findings"), /<img src=x>/);
  assert.match(await page.innerText("#files"), /<u>\.c2g/);
  const squeezed = (text) => text.replace(/\s/g, "");
  assert.ok(squeezed(await showPicture(page)).includes(squeezed(title)));
  await page.click("#tab-screens");
  assert.equal(await page.locator(".shown").textContent(), "<B>HI</B> &LT;");
  assert.equal(await page.locator("main :is(img:not(.cm-widgetBuffer), b, i, u)").count(), 0);
});

pageTest("a screen is 20 by 10, and shows what does not fit", async (page) => {
  const rows = ["12345678901234567890abc", ...Array.from({ length: 11 }, (_, index) => `row ${index + 2}`)];
  await drop(
    page,
    makeFolder("texts", { "set.c2g": `game "S"\nscript\n${rows.map((row) => `"${row}"\n`).join("")}` }),
  );
  await page.click("#tab-screens");
  assert.equal(await page.locator(".overflow").textContent(), "ABC");
  assert.equal(await page.locator(".screen:not(.below) > div").count(), 10);
  assert.deepEqual(await page.locator(".below > div").allTextContents(), ["ROW 11", "ROW 12"]);
});

const forms = {
  "Windows-1252 with CRLF": [
    latin1('game "Caf\xe9"\r\nscript\r\n"\x93\x81\xff"\r\n'),
    latin1("; \xe9\x80\r\n"),
  ],
  "UTF-8 with a mark": [Buffer.from('\ufeffgame "😀"\r\nscript\r\n"é"\r\n'), Buffer.from("; é€\r\n")],
  "mixed line ends": [Buffer.from('game "S"\nscript\r\n"é"\r\r\n\n'), Buffer.from("; é€\n")],
};
for (const [name, [bytes, added]] of Object.entries(forms)) {
  pageTest(`a script in ${name} is checked and saved as it is`, async (page) => {
    const folder = makeFolder(name, { "set.c2g": bytes });
    await drop(page, folder);
    await assertSameAsNative(page, folder);
    await typeAtEnd(page, "; é€\n");
    assert.deepEqual(await saved(page), { name: "set.c2g", bytes: Buffer.concat([bytes, added]) });
  });
}

pageTest("a character that the file cannot hold is refused", async (page) => {
  const bytes = latin1('game "Caf\xe9"\r\n');
  await drop(page, makeFolder("narrow", { "set.c2g": bytes }));
  await typeAtEnd(page, "猫");
  assert.match(await page.innerText("#toast"), /Windows-1252/);
  assert.deepEqual((await saved(page)).bytes, bytes);
});

pageTest("fixes give the bytes that --fix gives, and can be undone", async (page) => {
  const bytes = latin1('game "Caf\xe9"\r\n; \xe9\nmap \x93a.c2m\x94\r\ngoto #End\r\n#end\r\n');
  const folder = makeFolder("fixable", { "set.c2g": bytes, "a.c2m": level() });
  await drop(page, folder);
  await page.click("#fix-all");
  await page.waitForSelector(".unsaved");
  native("--fix", folder);
  const fixed = readFileSync(join(folder, "set.c2g"));
  assert.notDeepEqual(fixed, bytes);
  assert.deepEqual((await saved(page)).bytes, fixed);
  await page.keyboard.press("Control+z");
  assert.deepEqual((await saved(page)).bytes, bytes);
});

pageTest("a script whose name in a zip is not UTF-8 can be read and edited", async (page) => {
  const zip = readFileSync(zipOf(makeFolder("old", { "cafX.c2g": 'game "Old"\n' }))).toString("latin1");
  await drop(
    page,
    join(makeFolder("renamed", { "old.zip": latin1(zip.replaceAll("cafX", "caf\x82")) }), "old.zip"),
  );
  assert.match(await page.innerText(".cm-content"), /game "Old"/);
  await typeAtEnd(page, "goto #gone\n");
  assert.ok((await rulesShown(page)).includes("undefined-label"));
  assert.equal(await page.locator("#files [role=tab]").count(), 1);
});

pageTest("a bad zip, an empty folder and a bad configuration are told", async (page) => {
  const folder = makeFolder("bad", {
    "a.zip": "no zip",
    "set.c2g": 'game "S"\n',
    "c2glint.yaml": "rulez: {}\n",
  });
  await drop(page, join(folder, "a.zip"));
  assert.match(await page.getByRole("alert").innerText(), /a\.zip/);
  await drop(page, makeFolder("nothing"));
  assert.match(await page.innerText("#panel-findings"), /Not checked[^]*There is no \.c2g script/);
  await drop(page, folder);
  assert.match(await page.getByRole("alert").innerText(), /c2glint\.yaml.*rulez/);
  assert.equal(await page.innerText("#verdict"), "Not checked");
  await page.getByRole("tab", { name: /^c2glint\.yaml/ }).click();
  await page.locator(".cm-content").fill("rules: {}");
  await settled(page);
  assert.equal(await page.getByRole("alert").count(), 0);
});

pageTest("a puzzle gives the native findings and a picture", async (page) => {
  const puzzle = join(root, "fixtures/puzzles/faulty.p2c");
  await drop(page, puzzle);
  await assertSameAsNative(page, puzzle);
  assert.match(await showPicture(page), /exit/i);
});

pageTest("the deepest expression does not overflow the stack", async (page) => {
  const script = `game "S"\nmap "a.c2m"\nexit${" 1 +".repeat(998)} enter =\nmap "a.c2m"\n`;
  const folder = makeFolder("deep", { "set.c2g": script, "a.c2m": level() });
  await drop(page, folder);
  await assertSameAsNative(page, folder);
});

pageTest("the keyboard alone reaches a finding, its fix and the views", async (page) => {
  const tabTo = async (selector) => {
    for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses++) {
      assert.ok(presses < 40, `Tab does not reach ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo(".card-head .place");
  await page.keyboard.press("Enter");
  assert.match(await page.innerText(".cm-focused .cm-activeLine"), /Cove/);
  await tabTo(".fix button");
  await page.keyboard.press("Enter");
  await page.waitForSelector(".unsaved");
  await settled(page);
  assert.ok(!(await rulesShown(page)).includes("enter-out-of-range"));
  await tabTo("#tab-findings");
  await page.keyboard.press("End");
  assert.ok(await page.isVisible("#rule-filter"));
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  pageTest(
    `axe finds nothing in the ${colorScheme} look, ${width} pixels wide`,
    async (page) => {
      await page.evaluate(axe.source);
      const views = [
        ["#tab-findings", ".card"],
        [".card button.rule", ".prose"],
        ["#tab-picture", "#picture svg"],
        ["#tab-screens", ".screen"],
      ];
      for (const [control, content] of views) {
        await page.click(control);
        await page.waitForSelector(content);
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
          [],
        );
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      }
    },
    { colorScheme, viewport: { width, height: 760 } },
  );
}

pageTest("the licences name what is bundled", async (page) => {
  const text = await page.evaluate(async () => (await fetch(document.querySelector("footer a").href)).text());
  for (const name of ["pcre2", "minizip", "wasi-libc", "@codemirror/view", "Graphviz"])
    assert.ok(text.includes(name), name);
});

const real = join(root, "../shared/real/c2g");
for (const name of existsSync(real) ? readdirSync(real) : []) {
  const zip = join(real, name);
  pageTest(`${name} gives the findings of its folder`, async (page) => {
    const folder = unzipped(zip);
    await drop(page, zip);
    assert.deepEqual(await shownFindings(page), nativeFindings(folder));
    const { checked } = JSON.parse(native("--format", "json", folder));
    assert.match(
      await page.innerText("#checked"),
      new RegExp(`${checked.scripts} scripts?, ${checked.levels} levels`),
    );
    assert.match(await showPicture(page), /Start/);
  });
}
