// In Chinese, nothing is left in English.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { faultAt, follow, open, shows, visible } from "./browser.js";
import { states } from "./states.js";

const source = (path) =>
  readFileSync(new URL(`../../src/${path}`, import.meta.url), "utf8");

function phrasesOf(language) {
  const found = source(`words/${language}.def`).matchAll(
    /PHRASE\((\w+),\s*"(.*)"\)/g,
  );
  return Object.fromEntries([...found].map(([, name, text]) => [name, text]));
}

/** But for names, and what the reader typed, which a message quotes. */
const englishIn = (text) =>
  text
    .replace(/“[^”]*”|hand24|English|UTF-8|\\frac/g, "")
    .match(/[A-Za-z]?[a-z]{2,}/g) ?? [];

test("every cause and label has its Chinese, with no English in it", () => {
  const chinese = phrasesOf("zh");
  assert.deepEqual(
    Object.keys(chinese).sort(),
    Object.keys(phrasesOf("en")).sort(),
  );
  const RULES = /classic|whole|countdown/g; // as a command takes them; the page never says these
  for (const [name, text] of Object.entries(chinese))
    if (!name.startsWith("LANGUAGE_"))
      assert.deepEqual(
        englishIn(
          /_NEEDS?_BRACKETS/.test(name) ? text.replace(RULES, "") : text,
        ),
        [],
        name,
      );
});

test("the phrases that the page names are those that the tables have", () => {
  const named = ["wasm", "web"]
    .flatMap((folder) =>
      readdirSync(new URL(`../../src/${folder}`, import.meta.url))
        .filter((name) => name.includes("."))
        .map((name) => `${folder}/${name}`),
    )
    .concat("game/games.h")
    .flatMap((path) => source(path).match(/(?<=["_])PAGE_[A-Z_\d]+/g) ?? []);
  assert.deepEqual(
    [...new Set(named)].sort(),
    Object.keys(phrasesOf("en"))
      .filter((name) => name.startsWith("PAGE_"))
      .sort(),
  );
});

test("the reader's own language wins over a link's, and over Back", async (t) => {
  const page = await open(t, "#solve?hand=4,6&lang=zh");
  await shows(page, "#to-play", "游戏");
  await follow(page, "#worksheet?lang=zh");
  await page.click("#language");
  await page.goBack();
  await shows(page, "#solve-status", "1 solution.");
  await follow(page, "#play?lang=zh");
  await shows(page, "#goal", "Make 24");
  await page.click("#language");
  assert.doesNotMatch(page.url(), /lang/);
});

test("in Chinese, a number has a space before it and a word has none", async (t) => {
  const page = await open(t, "#play?game=countdown&lang=zh");
  await shows(page, "#task", "算出目标数。");
  await follow(page, "#worksheet?game=24");
  await shows(page, "#preview section", /算 24 点.*算出 24。/s);
});

test("no state shows English, or gives it to a screen reader", async (t) => {
  const page = await open(t, "", { locale: "zh-CN" });
  for await (const state of states(page)) {
    const words = await page.evaluate(() => [
      document.title,
      document.body.innerText,
      ...[...document.querySelectorAll("option")].map(({ text }) => text),
      ...[...document.querySelectorAll("[aria-label]")].map(
        ({ ariaLabel }) => ariaLabel,
      ),
    ]);
    words.push(
      ...(await page
        .locator("#preview :is(h1, h2, h3, li, p:not(:has(code)))")
        .allTextContents()),
    );
    assert.deepEqual(englishIn(words.join(" ")), [], state);
  }
});

async function assertChinese(page, selector, input) {
  await shows(page, selector, /\p{Script=Han}/u).catch(() =>
    assert.fail(input),
  );
  assert.deepEqual(
    englishIn(await visible(page, selector).innerText()),
    [],
    input,
  );
}

/** A fault waits for a pause in the typing, which these tests have no time for. */
const HURRIED = {
  before: (context) =>
    context.addInitScript(() => {
      const wait = globalThis.setTimeout;
      globalThis.setTimeout = (action, delay) =>
        wait(action, delay > 500 ? 0 : delay);
    }),
};

test("a bad setting is explained beside its field", async (t) => {
  const page = await open(t, "#solve?lang=zh", HURRIED);
  const cases = {
    "solve?rules=flat&": {
      hand: [
        ...[
          "1 2 3 4 5 6 7 8 9",
          "1 2 x",
          "1 -2",
          "1 2.5",
          "1 1.000",
          "1 1,000",
          "1,,2",
          "1 joker",
        ],
        ...["1 99999999", "999999 999999 999999", "[1 2] 3", "1 AKQ", "1 1/2"],
      ],
    },
    "solve?hand=4,6&rules=flat&": {
      target: ["0", "x", "1.5", "-1", "9999999999", "1-5"],
    },
    "play?": { target: ["0", "x", "9-1", "9999999999"] },
    "worksheet?": {
      target: ["0", "9-1", "1-x"],
      hands: ["0", "121", "x"],
      sheets: ["0", "201"],
      seed: ["x", "9".repeat(30)],
      title: ["算".repeat(61)],
      exclude: ["1 x", "1 2.5"],
    },
  };
  for (const [link, fields] of Object.entries(cases))
    for (const [name, values] of Object.entries(fields))
      for (const value of values) {
        await follow(page, `#${link}${name}=${encodeURIComponent(value)}`);
        await assertChinese(page, faultAt(name), `${name}=${value}`);
      }
});

test("a bad answer is explained", async (t) => {
  const page = await open(t, "#solve?lang=zh", HURRIED);
  const answers = [
    ...[
      "(1+2",
      "1+2)",
      "(1+2]",
      "1+",
      "1 2",
      "-1+2",
      "+1",
      "2^3",
      "√4",
      "4!",
      "3!!",
      "√2+1+3+4",
      "1+2^34^4",
      "4^3^(21)",
      "sin(1)",
      "4%3",
    ],
    ...[
      "4//2",
      "(1+2+3)*4",
      "1*2*3*4",
      "4/3+1+2",
      "1-2+3+4",
      "1+2",
      "1+2+3+4+5",
      "1+2+3+9",
    ],
    ...[
      "4/(3-2-1)",
      "1+2=4",
      "1+5=6",
      "1+1=2",
      "1+2=",
      "4/3=1.4",
      "1+2>4",
      "1+2=3\n5",
      "无解",
      "?",
    ],
    ...[
      "4/2(1+3)",
      "2\\frac{1}{3}",
      "\\frac1",
      `${"(".repeat(300)}1`,
      "1+2=3（剩下 3 3 5）",
    ],
  ];
  for (const rules of [
    "classic",
    "whole:no-negative",
    "whole:some",
    "flat:add-sub",
    "chain:no-div",
    "classic:fact:join:ordered:pow:sqrt",
  ]) {
    await follow(page, `#solve?hand=1,2,3,4&rules=${rules}`);
    for (const answer of answers) {
      await page.fill("#answer", answer);
      await assertChinese(page, "#verdict", `${answer} under ${rules}`);
    }
  }
});
