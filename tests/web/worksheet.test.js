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
  withClock,
} from "./browser.js";
import { job } from "./person.js";

const GAME = "[data-part=game]";
const UNUSED = "No hand here has been used";
const COUNTED = "These sheets count as used";

async function handsOn(page, status = UNUSED) {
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
    const week = await handsOn(page);
    assert.equal(week.length, 60);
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
    await person.write("[name=title]", "Class 4C");
    await person.write(".code input", code);
    await person.press(".code button");
    assert.deepEqual(await handsOn(page, COUNTED), week);
    await shows(page, "#preview h1", "Class 4C");
    await person.press("#next-set");
    const next = await handsOn(page);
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
  seen.push(...(await handsOn(page)));
  await page.click("#next-set");
  seen.push(
    ...(await handsOn(page, /36 hands, and can have only \d+. Ask for fewer/)),
  );
  const easy = hand24("deal", "-n", 1000, "--level", "easy", "--max-card", 8)
    .trim()
    .split("\n");
  assert.deepEqual(seen.sort(), easy.sort());
  await page.click("#next-set");
  await shows(page, "#worksheet-status.bad", "Every such hand has been used.");
  assert.ok(await page.isDisabled("#print"));
});

test("when the hands run out, the advice is in view and works", async (t) => {
  const page = await open(
    t,
    "#worksheet?game=countdown&large=4&sheets=4",
    PHONE,
  );
  await handsOn(page);
  await page.tap("#next-set");
  // Two small tiles can be drawn in 55 ways.
  await handsOn(
    page,
    /48 hands, and can have only 7. Ask for fewer, choose another target.*or allow used/,
  );
  await assertInView(page, "#worksheet-status");
  await page.check("[name=repeats]");
  assert.equal((await handsOn(page, "used before: 41 of 48")).length, 48);
  await page.uncheck("[name=repeats]");
  await page.tap("#worksheet .more summary");
  await visible(page, "[name=target]").fill("1000-1200");
  await handsOn(page, /^No hand here/);
  await visible(page, "[name=target]").fill("101-999");
  await page.fill("[name=sheets]", "1");
  await page.fill("[name=hands]", "7");
  await handsOn(page, /^No hand here/);
});

test("no change of settings brings a printed hand back, and each key has a short code", async (t) => {
  for (const [link, change] of [
    ["game=24", (page) => visible(page, GAME).selectOption("whole")],
    [
      "game=young",
      (page) => visible(page, "[data-part=no-negative]").uncheck(),
    ],
    [
      "rules=whole:add-sub&max-card=10",
      (page) => visible(page, "[name=max-card]").selectOption("13"),
    ],
    ["level=easy", (page) => visible(page, "[name=level]").selectOption("")],
    [
      "game=countdown",
      (page) => visible(page, "[name=large]").selectOption("1"),
    ],
    ["exclude=1,2,3,4%0A3,3,8,8", (page) => page.fill("[name=exclude]", "")],
    ["game=ten", (page) => follow(page, "#worksheet?game=ten&sheets=5")],
    [
      "game=24",
      (page) =>
        page
          .goto(page.url().split("#")[0])
          .then(() => page.click("#to-worksheet")),
    ],
  ]) {
    const page = await open(t, `#worksheet?seed=123456&sheets=5&${link}`);
    const first = await handsOn(page);
    await page.click("#worksheet .more summary");
    await printed(page);
    await handsOn(page, COUNTED);
    await change(page);
    const second = await handsOn(page);
    assert.ok(
      second.length > 50 && !second.some((hand) => first.includes(hand)),
      link,
    );
    const code = await page.textContent("#preview .code b");
    assert.ok(code.length < 60, code);
    const elsewhere = await open(t, "#worksheet");
    await visible(elsewhere, ".code input").fill(code);
    await elsewhere.keyboard.press("Enter");
    assert.deepEqual(await handsOn(elsewhere, COUNTED), second, link);
  }
});

test("a code's hands count as used, and its series goes on after them", async (t) => {
  const page = await open(t, "#worksheet");
  const weeks = hand24(
    "deal",
    "-n",
    132,
    "--seed",
    7,
    "--level",
    "easy",
    "--rules",
    "whole:no-div",
    "--max-card",
    10,
  )
    .trim()
    .split("\n");
  await visible(page, ".code input").fill("BFY1-BYR7-MD0"); // the second five sheets of these
  await page.keyboard.press("Enter");
  assert.deepEqual(
    (await handsOn(page, COUNTED)).sort(),
    weeks.slice(60, 120).sort(),
  );
  await page.fill("[name=sheets]", "1");
  assert.deepEqual((await handsOn(page)).sort(), weeks.slice(120).sort());
});

test("a series with gaps goes on from its code on another computer", async (t) => {
  const exclude = encodeURIComponent(hand24("deal", "-n", 150, "--seed", 9));
  const page = await open(
    t,
    `#worksheet?seed=7&sheets=5&set=next&exclude=${exclude}`,
  );
  const seen = [];
  for (let week = 0; week < 3; week++) {
    if (week) await page.click("#next-set");
    seen.push(...(await handsOn(page)));
  }
  const elsewhere = await open(t, `#worksheet?exclude=${exclude}`);
  await visible(elsewhere, ".code input").fill(
    await page.textContent("#preview .code b"),
  );
  await elsewhere.keyboard.press("Enter");
  await handsOn(elsewhere, COUNTED);
  await elsewhere.click("#used-caption");
  await elsewhere.click("#undo-used");
  assert.deepEqual(await handsOn(elsewhere), seen.slice(120));
  await elsewhere.click("#next-set");
  assert.equal(new Set([...seen, ...(await handsOn(elsewhere))]).size, 240);
});

test("a short set says only what is so, and repeats go round the whole series", async (t) => {
  const link = "#worksheet?seed=7&game=countdown&large=4&sheets=3"; // of 55 hands
  const page = await open(t, `${link}&skip=36`);
  await handsOn(page, /^This set has only 19 of its 36 hands. No hand/);
  await follow(page, `${link}&skip=5000&repeats=1`);
  const first = await handsOn(page);
  await page.click("#next-set");
  const second = await handsOn(page, "used before: 17 of 36");
  assert.equal(new Set([...first, ...second]).size, 55);
});

test("the record can be seen, undone and cleared", async (t) => {
  const page = await open(t, "#worksheet?seed=7&title=<b>4B");
  const first = await handsOn(page);
  await page.dblclick("#next-set");
  const second = await handsOn(page);
  await printed(page);
  await page.fill("[name=title]", "4C");
  assert.deepEqual(await handsOn(page, COUNTED), second);
  await page.click("#used-caption");
  await shows(page, "#used-caption", "(24)");
  await shows(
    page,
    "#used-sets li:first-child",
    "<b>4B · hands: 12 · sent to Print",
  );
  await page.click("#used-sets li:last-child summary");
  await shows(
    page,
    "#used-sets li:last-child p",
    new RegExp(first[0].replaceAll(" ", "\\s")),
  );
  await page.click("#worksheet .more summary");
  await page.fill("[name=exclude]", "1 1 1 8");
  await visible(page, "#used-sets a").click();
  await shows(page, "#preview h1", "<b>4B");
  assert.deepEqual(await handsOn(page, /count as used.$/), first);
  assert.equal(await page.inputValue("[name=exclude]"), "1 1 1 8");
  await page.click("#undo-used");
  assert.deepEqual(await handsOn(page), second);
  page.once("dialog", (dialog) => dialog.dismiss());
  await page.click("#clear-used");
  await shows(page, "#used-caption", "(12)");
  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#clear-used");
  await shows(page, "#used-caption", "(0)");
  assert.equal(
    await page.evaluate(() => document.activeElement.id),
    "clear-used",
  );
});

test("another tab's print is seen at once, and a tab left open gets unused hands next day", async (t) => {
  const page = await open(t, "#worksheet?seed=7", withClock());
  const other = await page.context().newPage();
  await other.goto(page.url());
  const hands = await handsOn(other);
  await handsOn(page);
  await printed(page);
  await handsOn(other, COUNTED);
  await page.clock.setSystemTime("2030-03-11T12:00");
  await page.reload();
  assert.equal(new Set([...hands, ...(await handsOn(page))]).size, 24);
});

test("with a field in error, Print gives the fault, and no set is used", async (t) => {
  const page = await open(t, "#worksheet?seed=7&sheets=0");
  await shows(page, faultAt("sheets"), "from 1 to 200");
  assert.match((await printed(page))[0], /from 1 to 200/);
  await page.click("#next-set", { force: true });
  await page.fill("[name=sheets]", "1");
  assert.deepEqual(
    await handsOn(page),
    hand24("deal", "-n", 12, "--seed", 7).trim().split("\n"),
  );
  await shows(page, "#used-caption", "(0)");
});

test("sixty hands to leave out give a short code, and scattered hands give none", async (t) => {
  const page = await open(t, "#worksheet?seed=7&sheets=5");
  await page.click("#worksheet .more summary");
  const sixty = hand24("deal", "-n", 60, "--seed", 8);
  await page.fill("[name=exclude]", sixty);
  assert.ok(
    !(await handsOn(page)).some((hand) => sixty.split("\n").includes(hand)),
  );
  assert.ok((await page.textContent("#preview .code b")).length <= 25);
  await follow(
    page,
    `#worksheet?sheets=5&exclude=${encodeURIComponent(hand24("deal", "-n", 1300, "--seed", 8))}`,
  );
  const hands = await handsOn(page, "The key has no code");
  assert.equal(await page.locator("#preview .code").count(), 0);
  const elsewhere = await open(t, `#${page.url().split("#")[1]}`);
  assert.deepEqual(await handsOn(elsewhere), hands);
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
  await page.fill("[name=exclude]", "");
  assert.equal((await handsOn(page))[0], first);
  await page.fill("[name=exclude]", "1 2 3 99");
  await shows(
    page,
    faultAt("exclude"),
    "could not have had the following anyway: 1 2 3 99.",
  );
  await page.fill("[name=exclude]", "1 2 x 4");
  await shows(page, faultAt("exclude"), "Cannot leave out '1 2 x 4'");
  assert.ok(await page.isDisabled("#print"));
  await page.fill("[name=exclude]", first);
  await visible(page, ".code input").fill(code);
  await page.keyboard.press("Enter");
  assert.deepEqual(await handsOn(page, COUNTED), left);
  assert.equal(await page.inputValue("[name=exclude]"), first);
});

test("the form keeps what is typed, and agrees with its link", async (t) => {
  const page = await open(t, "#worksheet", PHONE);
  await page.tap("#worksheet .more summary");
  await visible(page, "[name=seed]").fill("");
  await shows(page, faultAt("seed"), "Enter a number here.");
  await page.keyboard.type("４２");
  await page.fill("[name=hands]", "2");
  await page.fill("[name=sheets]", "１５０");
  const hands = await handsOn(page);
  assert.equal(hands.length, 300);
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
    await handsOn(page, /used|用过/);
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
