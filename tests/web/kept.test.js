// What people keep: links, codes, settings and scores. All of it must go on working.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import {
  faultAt,
  follow,
  hand24,
  handsOnSheets,
  open,
  rows,
  shows,
  visible,
  withClock,
} from "./browser.js";

const withStorage = (stored) => ({ ...withClock(), stored });
const settingsOf = (page) =>
  Object.fromEntries(new URLSearchParams(page.url().split("?")[1]));

test("links from before there were named games keep their meaning", async (t) => {
  const page = await open(
    t,
    "#solve?hand=3+3+8+8&rules=whole%3Ano-div%3Asome&target=17",
  );
  await shows(page, "#best", "= 17");
  await shows(page, "[data-part=game]", "Your own rules");
  const [round] = rows(
    ...[
      "puzzles",
      "-n",
      1,
      "--seed",
      7,
      "--deck",
      "tiles",
      "--target",
      "101-999",
      "--rules",
      "countdown",
    ],
  );
  for (const rules of ["countdown", "whole:some"]) {
    await follow(page, `#play?rules=${rules}&mode=practice&seed=7`);
    await shows(page, "#goal", `Make ${round.target}`);
    assert.deepEqual(
      (await page.locator(".card b").allTextContents()).map(Number),
      round.nums,
    );
  }
  await follow(
    page,
    "#worksheet?rules=countdown&target=30&size=5&max-card=9&hands=6&seed=7",
  );
  await shows(page, "#worksheet-status", "No hand here");
  assert.deepEqual(
    await page.locator("#preview .answers li b").allTextContents(),
    hand24(
      ..."deal --rules countdown --deck cards --target 30 --size 5 --max-card 9 -n 6 --seed 7".split(
        " ",
      ),
    )
      .trim()
      .split("\n"),
  );
  assert.equal(await page.textContent("#notice"), "");
});

test("stored totals carry over, and so does a solved daily hand", async (t) => {
  const stored = { solved: "12", points: "98", clock: "40", daily: "20300304" };
  const page = await open(t, "#play?mode=daily", withStorage(stored));
  await shows(
    page,
    "#record",
    "In all: 12 solved, for 98 points. Best against the clock: 40",
  );
  const solve = (seed) =>
    page.keyboard.type(
      `${rows("deal", "--seed", seed, "--with-solutions")[0].example}\n`,
    );
  await shows(page, "#goal", "Make 24");
  await solve(20300304);
  await shows(page, "#play-status", "played this daily hand before");
  await follow(page, "#play?seed=7");
  await shows(page, "#progress", "Hand 1 of 10");
  await solve(7);
  await shows(page, "#record", "In all: 13 solved, for 108 points.");
});

test("a stored game goes on where it was left", async (t) => {
  const deal = (...values) => ({
    target: 24,
    cards: values.map((value) => ({ value, face: "", red: false })),
  });
  const link =
    "mode=practice&rules=classic&max-card=13&size=4&target=24&seed=7";
  const game = {
    link,
    deals: [deal(3, 7, 9, 12), deal(1, 2, 4, 6)],
    at: 1,
    moves: ["hint", "tap 0 + 1", "undo", "tap 2 * 3", "type 2-1"],
    results: [
      { won: true, points: 10, declared: 0, lines: [], wasPlayedBefore: false },
    ],
    timeLeft: 30000,
    isRunning: false,
    isOver: false,
    isBest: false,
  };
  const stored = { games: JSON.stringify([game]), "settings.play": link };
  const page = await open(t, "#play", withStorage(stored));
  await shows(page, "#steps", "4 × 6 = 24");
  await page.keyboard.type("24*1\n");
  await shows(page, "#tally", /Hand 2 of 2.*16 points/);
});

// What a released page stored, printed and showed. Never make this file again: add another.
const SAMPLES = JSON.parse(
  readFileSync(new URL("samples.json", import.meta.url)),
);

test("a release's games and scores open whole", async (t) => {
  const page = await open(t, "#play", withStorage(SAMPLES.storage));
  await shows(page, "#record", SAMPLES.record);
  await shows(page, "#steps", SAMPLES.games.at(-1).steps);
  await shows(page, "#unfinished-caption", "(3)");
  for (const { link, ...shown } of SAMPLES.games) {
    await follow(page, link);
    await shows(page, "#progress", shown.progress);
    const texts = (selector) => page.locator(selector).allTextContents();
    assert.deepEqual(shown, {
      progress: await page.textContent("#progress"),
      points: await page.textContent("#points"),
      table: (await texts(".card:not(.used) b")).join(" "),
      steps: (await texts("#steps li")).join("; "),
    });
    if (link.includes("mode=clock")) await shows(page, "#clock", /^1:[012]/);
  }
  await shows(page, "#record", SAMPLES.record);
  // This one was waiting for its declaration.
  await follow(
    page,
    SAMPLES.games.find(({ link }) => link.includes("timer")).link,
  );
  await page.click("#declare");
  await shows(page, "#record", "4 solved and 1 near, for 44 points");
  await visible(page, ".code input").fill(SAMPLES.playCode);
  await page.keyboard.press("Enter");
  await shows(page, "#steps", SAMPLES.games.at(-1).steps);
});

test("a release's links and codes make the same sheets", async (t) => {
  for (const { link, code, hands } of SAMPLES.sets) {
    const page = await open(t, link);
    await shows(page, "#worksheet-status", "No hand here");
    assert.equal(String(await handsOnSheets(page)), hands);
    await follow(page, "#worksheet?seed=1");
    await visible(page, ".code input").fill(code);
    await page.keyboard.press("Enter");
    await shows(page, "#worksheet-status", "count as used");
    assert.equal(String(await handsOnSheets(page)), hands);
  }
});

test("a release's printed sets become the record", async (t) => {
  const page = await open(t, "#worksheet", withStorage(SAMPLES.storage));
  await shows(page, "#worksheet-status", "No hand here");
  await page.reload();
  await shows(page, "#preview h1", "4B");
  const links = await page
    .locator("#used-sets a")
    .evaluateAll((all) => all.map(({ hash }) => hash).reverse());
  assert.equal(links.length, SAMPLES.sets.length);
  assert.equal(
    await page.evaluate(() => globalThis.localStorage["hand24.printed"]),
    SAMPLES.storage.printed,
  );
  const printed = SAMPLES.sets.flatMap(({ hands }) => hands.split(","));
  for (const [at, { link, hands }] of SAMPLES.sets.entries()) {
    await page.evaluate(() =>
      globalThis.localStorage.removeItem("hand24.settings.worksheet"),
    );
    await follow(page, links[at]);
    await shows(page, "#worksheet-status", /count as used|used before/);
    assert.deepEqual(
      (await handsOnSheets(page)).sort(),
      hands.split(",").sort(),
    );
    await follow(page, `${link.replace(/&skip=\d+/, "")}&set=next`);
    await shows(page, "#worksheet-status", "No hand here");
    assert.ok(
      !(await handsOnSheets(page)).some((hand) => printed.includes(hand)),
    );
  }
  await page.click("#used-caption");
  await page.click("#undo-used");
  await page.reload();
  await shows(page, "#worksheet-status", "No hand here");
  assert.equal(await page.locator("#used-sets li").count(), links.length - 1);
});

test("the page works with damaged storage, and with none", async (t) => {
  const refuse = (context) =>
    context.addInitScript(() =>
      Object.defineProperty(globalThis, "localStorage", {
        get() {
          throw new Error("refused");
        },
      }),
    );
  for (const options of [
    withStorage({
      games: "[{",
      dailies: "7",
      points: "x",
      used: "[7]",
      printed: "[null, {}]",
    }),
    { before: refuse },
  ]) {
    const page = await open(t, "#play?seed=7&mode=daily", options);
    await shows(page, "#goal", "Make 24");
    await page.keyboard.type(
      `${rows("solve", 3, 7, 9, 12, "--rules", "classic")[0].example}\n`,
    );
    await shows(page, "#record", "1 solved, for 10 points");
    await follow(page, "#worksheet");
    await shows(page, "#worksheet-status", "No hand here");
    await page.click("#next-set");
    await shows(page, "#used-caption", "(12)");
    assert.equal(await page.isVisible("#unsaved"), options.before === refuse);
  }
});

const CODES = [
  [
    "BFY1-BYR7-MD0",
    "#worksheet?seed=7&game=young&level=easy&sheets=5&skip=60&ramp=1",
  ],
  [
    "D28T-5DX8-5QMZ-F",
    "#worksheet?seed=123456&game=countdown&large=2&hands=6&with-solutions=1",
  ],
  [
    "4FG0-JBXK-YQW8-A63W-DJPE-TBBG-NJPE-SV9W-YP",
    "#worksheet?seed=1&rules=flat:no-div&max-card=9&size=5&target=10-30&exclude=1 2 3 4 5%0A2 2 3 3 4",
  ],
  ["U5ZG-9Z01-45M1-8KX", "#worksheet?seed=7&set=3.5.1.2.40"],
  ["Z8BS-A3", "#play?seed=42&game=ten&mode=clock"],
  [
    "PFH0-HFYA-ZH03-RFK",
    "#play?seed=9&rules=whole:some&deck=tiles&size=5&target=100&timer=1",
  ],
];

test("codes that are printed on keys keep their meaning", async (t) => {
  const page = await open(t, "#worksheet");
  for (const [code, link] of CODES) {
    await page.evaluate(() => globalThis.localStorage.clear());
    await follow(page, "#worksheet?seed=0");
    await visible(page, ".code input").fill(code);
    await page.keyboard.press("Enter");
    // The page writes the whole link once it has taken the code's settings.
    await page.waitForURL(/(hands=|mode=).*rules=.*size=.*seed=[1-9]/);
    await page.waitForURL(/#play|set=\d/);
    const opened = settingsOf(page);
    await follow(page, link);
    await page.waitForURL(/#play|set=\d/);
    assert.deepEqual(opened, settingsOf(page));
  }
});

test("a mistyped code is refused", async (t) => {
  const page = await open(t, "#worksheet");
  const [[code]] = CODES;
  const swapped = code[1] + code[0] + code.slice(2);
  for (const slip of [
    `Z${code.slice(1)}`,
    swapped,
    code.slice(0, -1),
    "<b>",
    "",
  ]) {
    await visible(page, ".code input").fill(slip);
    await page.keyboard.press("Enter");
    await shows(page, faultAt("code"), "This code is not right.");
  }
});

test("every slip of one sign is refused", async (t) => {
  const page = await open(t, "#worksheet");
  const right = CODES.map(([code]) => code.replaceAll("-", ""));
  const taken = await page.evaluate((codes) => {
    const input = document.querySelector("#worksheet .code input");
    const slips = codes.flatMap((code) =>
      [...code].flatMap((_, at) =>
        [..."0123456789ABCDEFGHJKMNPQRSTUVWXYZ"].map(
          (sign) => code.slice(0, at) + sign + code.slice(at + 1),
        ),
      ),
    );
    return slips.filter((slip) => {
      input.value = slip;
      input.form.requestSubmit();
      return input.value === "";
    });
  }, right);
  assert.deepEqual([...new Set(taken)], right);
});

test("settings and the language survive another panel and a reload", async (t) => {
  const page = await open(t, "#worksheet?game=young&sheets=3&title=4B&lang=zh");
  await page.waitForURL(/set=\d/);
  const before = settingsOf(page);
  assert.equal(before.lang, "zh");
  await page.click("#to-solve");
  await page.waitForURL(/#solve\?/);
  await page.reload();
  await page.click("#to-worksheet");
  await shows(page, "#worksheet-status", "都没有");
  assert.deepEqual(settingsOf(page), before);
});

test("a bad link gets a message, and is only ever text", async (t) => {
  const page = await open(t, "#nowhere");
  await shows(page, "#notice", "#nowhere");
  for (const part of [
    "rules=<b>x</b>",
    "game=chess",
    "length=1",
    "hnad=1",
    'a"]=1',
  ]) {
    await follow(page, `#solve?${part}`);
    await shows(page, "#notice", part);
  }
  await follow(page, "#play?rules=classic:pow");
  await shows(page, "#notice", "rules=classic:pow");
  await follow(page, "#play?rules=flat");
  await shows(page, "#notice", "rules=flat");
  await shows(page, "#goal", "Make 24");
  await follow(page, "#play?game=countdown&level=easy");
  await shows(page, "#notice", "level=easy");
  await follow(page, "#play?seed=x");
  await shows(page, "#notice", "seed=x");
  await follow(page, "#solve?hand=4,6&target=x");
  await shows(page, faultAt("target"), "not 'x'");
  await follow(page, "#solve?hand=<b>x</b>,1");
  await shows(page, faultAt("hand"), "'<b>x</b>' is not a card");
  await follow(page, "#worksheet?title=<img src=x>");
  await shows(page, "#preview h1", "<img src=x>");
});
