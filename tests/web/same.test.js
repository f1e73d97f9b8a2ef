// The page's solutions, verdicts and deals are the command line's, under every rule.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { follow, open, plain, rows, shows } from "./browser.js";

const RULES = [
  "flat",
  "chain",
  "classic",
  "whole",
  "classic:some",
  "countdown:no-negative",
].flatMap((base) => [base, `${base}:no-div`, `${base}:add-sub`]);
const cardsIn = (expression) => expression.match(/\d+/g).length;

test("solutions, targets and verdicts", async (t) => {
  const page = await open(t, "");
  for (const [seed, rules] of RULES.entries()) {
    const drawn = [
      "-n",
      2,
      "--size",
      "3-6",
      "--numbers",
      "0-25",
      "--target",
      "10-100",
      "--seed",
      seed,
    ];
    for (const { nums, target } of rows(
      "puzzles",
      ...drawn,
      "--rules",
      rules,
    )) {
      const puzzle = [...nums, "--rules", rules, "--target", target];
      const [{ solution_count, solutions }] = rows(
        "solve",
        ...puzzle,
        "--with-solutions",
      );
      await follow(page, `#solve?hand=${nums}&rules=${rules}&target=${target}`);
      await shows(
        page,
        "#solve-status",
        new RegExp(`^${solution_count.toLocaleString("en")} solution`),
      );
      assert.deepEqual(
        (await page.locator("#solutions summary").allTextContents()).map(plain),
        solutions
          .toSorted((a, b) => cardsIn(a) - cardsIn(b))
          .slice(0, 10)
          .map((text) => `${text}=${target}`),
      );
      const [{ reachable }] = rows("targets", ...nums, "--rules", rules);
      const made = reachable.split(",").flatMap((range) => {
        const [low, high = low] = range.split("-").map(Number);
        return Array.from({ length: high - low + 1 }, (_, at) => low + at);
      });
      await shows(page, "#map-caption", `make ${made.length} of`);
      assert.deepEqual(
        (await page.locator("#cells .made").allTextContents()).map(Number),
        made.filter((value) => value <= 100),
      );
      await page.fill("#answer", solutions.at(-1));
      await page.locator("#verdict[data-verdict=correct]").waitFor();
    }
  }
});

test("the command on a key makes the same worksheet", async (t) => {
  const page = await open(t, "");
  const common =
    "hands=5&sheets=2&max-card=10&level=hard&title=<i>4'B&ramp=1&with-solutions=1";
  for (const link of [
    ...RULES.map(
      (rules, seed) =>
        `rules=${rules}&seed=${seed}&target=${10 + seed}&${common}`,
    ),
    "game=countdown&seed=1&skip=24",
    "rules=countdown:no-div&seed=4",
    "game=countdown&seed=2&large=3&hands=4",
    "game=ten&seed=3&target=5-15&lang=zh",
  ]) {
    await follow(page, `#worksheet?${link}`);
    const html = execFileSync(
      "sh",
      ["-c", await page.textContent("#preview code")],
      {
        env: { PATH: `${process.env.BUILD}:${process.env.PATH}` },
        encoding: "utf8",
      },
    );
    const [shown, written] = await page.evaluate((text) => {
      const sheets = new globalThis.DOMParser().parseFromString(
        text,
        "text/html",
      );
      return [document.getElementById("preview").shadowRoot, sheets].map(
        (root) =>
          [...root.querySelectorAll("section > :not(.code)")].map(
            ({ outerHTML }) => outerHTML,
          ),
      );
    }, html);
    assert.deepEqual(shown, written, link);
  }
});

test("Countdown's rules bring its tiles and targets to a worksheet", async (t) => {
  const page = await open(t, "#worksheet?rules=countdown&seed=7");
  assert.match(
    await page.textContent("#preview code"),
    /--target 101-999 --size 6 --deck tiles/,
  );
});

test("the hands of a game", async (t) => {
  const page = await open(t, "#play?seed=7&level=hard");
  for (const [at, { hand }] of rows(
    "deal",
    "-n",
    10,
    "--seed",
    7,
    "--level",
    "hard",
  ).entries()) {
    await shows(page, "#progress", `Hand ${at + 1} of 10`);
    const cards = await page.locator(".card b").allTextContents();
    assert.deepEqual(
      cards.map(Number).sort((a, b) => a - b),
      hand,
    );
    await page.click("#skip");
    await page.click("#next");
  }
  await shows(page, "#total", "Finished: 0 solved");
});
