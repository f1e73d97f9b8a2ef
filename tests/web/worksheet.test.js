// The Worksheet panel, and what it prints.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import {
  assertInView,
  faultAt,
  follow,
  hand24,
  open,
  PHONE,
  shows,
  visible,
} from "./browser.js";
import { job } from "./person.js";

const GAME = "[data-part=game]";

async function handsOn(page, status = "of this series") {
  await shows(page, "#worksheet-status", status);
  return page.locator("#preview .answers li b").allTextContents();
}

/** The text of each page that the browser's own Print gives. */
async function printed(page, format = "A4") {
  const input = await page.pdf({ format });
  return execFileSync("pdftotext", ["-", "-"], { input })
    .toString()
    .split("\f")
    .slice(0, -1);
}

job(
  "a teacher prints a week, and goes on from its key next week",
  async (page, person) => {
    await person.goTo("worksheet");
    await person.choose(GAME, "24 without fractions");
    await person.write("[name=title]", "Class 4B");
    await person.write("[name=sheets]", "5");
    await person.choose("[name=level]", "Easy");
    const week = await handsOn(page, "Hands 1 to 60 of");
    await page.evaluate(
      () => (globalThis.print = () => (document.title = "printed")),
    );
    await person.press("#print");
    assert.equal(await page.title(), "printed");
    const pages = await printed(page);
    assert.equal(
      pages.filter((text) => /Class 4B.*Name/s.test(text)).length,
      5,
    );
    assert.doesNotMatch(pages.join(), /Next set|Solve/);
    const [, code] = /hand24 page:\s+(\S+)/.exec(pages[5]);

    await page.evaluate(() => globalThis.localStorage.clear());
    await page.goto(page.url().split("#")[0]);
    await person.goTo("worksheet");
    await person.write(".code input", code);
    await person.press(".code button");
    assert.deepEqual(await handsOn(page, "Hands 1 to 60 of"), week);
    await person.press("#next-set");
    const next = await handsOn(page, "Hands 61 to 120 of");
    assert.equal(new Set([...week, ...next]).size, 120);
  },
);

job("a teacher prints Countdown sheets", async (page, person) => {
  await person.goTo("worksheet");
  await person.choose(GAME, "Countdown");
  await person.choose("[name=large]", "1");
  await shows(page, "#preview code", "--where");
  for (const hand of await handsOn(page)) {
    assert.equal(hand.split(" ").length, 6);
    assert.equal(hand.split(" ").filter((tile) => tile >= 25).length, 1);
  }
  const [sheet, key] = await printed(page);
  const targets = key.match(/(?<= = )\d{3}\b/g);
  assert.ok(targets.length === 12 && new Set(targets).size > 6);
  for (const target of targets) assert.match(sheet, new RegExp(target));
});

test("a series keeps its level, has no hand twice, and says when it runs out", async (t) => {
  const page = await open(
    t,
    "#worksheet?seed=3&level=easy&max-card=8&sheets=3",
  );
  const seen = [...(await handsOn(page))];
  await page.click("#next-set");
  seen.push(...(await handsOn(page, "Hands 37 to 72")));
  await page.click("#next-set");
  seen.push(
    ...(await handsOn(page, /^Only \d+ of the 36 hands.*choose another level/)),
  );
  const easy = hand24("deal", "-n", 1000, "--level", "easy", "--max-card", 8)
    .trim()
    .split("\n");
  assert.deepEqual(seen.sort(), easy.sort());
  assert.ok(await page.isDisabled("#next-set"));
  await page.click("#worksheet .more summary");
  await page.fill("[name=skip]", "0");
  await page.fill("[name=exclude]", easy.join("\n"));
  await shows(page, "#worksheet-status.bad", "There are no more such hands.");
  assert.ok(await page.isDisabled("#print"));
});

test("the next set starts after the printed one, whatever its size", async (t) => {
  const page = await open(t, "#worksheet?seed=7&sheets=5");
  await page.fill("[name=sheets]", "2");
  await handsOn(page, "Hands 1 to 24");
  await page.dblclick("#next-set");
  await handsOn(page, "Hands 61 to 84");
  await printed(page);
  await page.fill("[name=sheets]", "3");
  await page.reload();
  await shows(
    page,
    "#worksheet-status",
    "You have printed some of these before",
  );
  await page.click("#next-set");
  await handsOn(page, "Hands 85 to 120");
  await visible(page, "[name=level]").selectOption("easy");
  await handsOn(page, "Hands 1 to 36");
  await visible(page, "[name=level]").selectOption("");
  const hands = await handsOn(page, "Hands 85 to 120");
  await page.click("#new-series");
  assert.notDeepEqual(await handsOn(page, "Hands 1 to 36"), hands);
  await page.click("#old-series");
  assert.deepEqual(await handsOn(page, "Hands 85 to 120"), hands);
});

test("hands to leave out are read or refused, and the code holds them", async (t) => {
  const page = await open(t, "#worksheet?seed=7");
  const [first, second, third, ...others] = await handsOn(page);
  await page.click("#worksheet .more summary");
  await page.fill(
    "[name=exclude]",
    `1. ${first}\n\n${second.replaceAll(" ", "，")}\n3) ${third}\n`,
  );
  const left = await handsOn(page);
  assert.deepEqual(left.slice(0, 9), others);
  const code = await page.textContent("#preview .code b");
  await page.fill("[name=exclude]", "1 2 3 99");
  await shows(
    page,
    faultAt("exclude"),
    "could not have had the following anyway: 1 2 3 99.",
  );
  await page.fill("[name=exclude]", "1 2 x 4");
  await shows(page, faultAt("exclude"), "Cannot leave out '1 2 x 4'");
  assert.ok(await page.isDisabled("#print"));
  await visible(page, ".code input").fill(code);
  await page.keyboard.press("Enter");
  assert.deepEqual(await handsOn(page), left);
});

test("the form keeps what is typed, and agrees with its link", async (t) => {
  const page = await open(t, "#worksheet", PHONE);
  await page.tap("#worksheet .more summary");
  await visible(page, "[name=seed]").fill("");
  await shows(page, faultAt("seed"), "Enter a number here.");
  await page.keyboard.type("４２");
  await page.fill("[name=hands]", "2");
  await page.fill("[name=sheets]", "１５０");
  const hands = await handsOn(page, "Hands 1 to 300 of");
  assert.match(page.url(), /sheets=150&.*seed=42&/);
  await page.reload();
  assert.deepEqual(await handsOn(page), hands);
  await page.fill("[name=sheets]", "201");
  await shows(
    page,
    faultAt("sheets"),
    "Sheets takes a whole number from 1 to 200, not '201'.",
  );
  await assertInView(page, ".fault");
  await page.reload();
  await shows(page, faultAt("sheets"), "from 1 to 200");
  assert.ok(await page.isDisabled("#print"));
});

test("twelve hands fill one page, and no page is empty", async (t) => {
  const page = await open(t, "", { colorScheme: "dark" });
  for (const [link, sheetPages] of [
    [`sheets=2&rules=flat&title=${"Wide Words ".repeat(6).slice(0, 60)}`, 2],
    ["sheets=2&game=countdown", 2],
    ["hands=48", 4],
    [`sheets=2&rules=flat&lang=zh&title=${"算".repeat(60)}`, 2],
  ]) {
    await follow(page, `#worksheet?seed=7&${link}`);
    await page.locator("#print:enabled").waitFor();
    for (const format of ["A4", "Letter"]) {
      const pages = await printed(page, format);
      assert.equal(
        pages.findIndex((text) => /^(Answers|答案)/.test(text)),
        sheetPages,
      );
      for (const key of pages.slice(sheetPages)) assert.match(key, / = \d/);
    }
  }
});
