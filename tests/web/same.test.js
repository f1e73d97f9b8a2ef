// The page's solutions, verdicts and deals are the command line's, under every rule.
import assert from "node:assert/strict";
import test from "node:test";
import { follow, hand24, open, plain, shows } from "./browser.js";

const RULES = [
  "flat",
  "chain",
  "classic",
  "whole",
  "classic:some",
  "countdown",
].flatMap((base) => [base, `${base}:no-div`, `${base}:add-sub`]);
const rows = (...words) =>
  hand24(...words, "--format", "jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("solutions, difficulty, targets and verdicts", async (t) => {
  const page = await open(t, "");
  for (const [seed, rules] of RULES.entries()) {
    for (const { nums, target } of rows(
      "puzzles",
      "-n",
      3,
      "--size",
      "3-6",
      "--numbers",
      "0-25",
      "--rules",
      rules,
      "--seed",
      seed,
    )) {
      const puzzle = [...nums, "--rules", rules, "--target", target];
      const [expected] = rows(
        "solve",
        ...puzzle,
        "--limit",
        20,
        "--with-solutions",
      );
      await follow(page, `#solve?hand=${nums}&rules=${rules}&target=${target}`);
      await shows(
        page,
        "#solve-status",
        new RegExp(
          `^${expected.solution_count.toLocaleString("en")} solutions? · difficulty ${expected.difficulty.toFixed(1)}`,
        ),
      );
      const listed = await page.locator("#solutions summary").allTextContents();
      assert.deepEqual(
        listed.map(plain),
        expected.solutions.map((text) => `${text}=${target}`),
      );
      await page.locator("#targets").waitFor();
      assert.equal(
        plain(await page.textContent("#ranges")),
        rows("targets", ...nums, "--rules", rules)[0].reachable,
      );
      for (const answer of [
        expected.example,
        nums.join("/"),
        `(${nums.join("-")})`,
        "no solution",
      ]) {
        await page.fill("#answer", answer);
        await page
          .locator(
            `#verdict.${rows("check", ...puzzle, "--answer", answer)[0].verdict}`,
          )
          .waitFor();
      }
    }
  }
});

test("worksheets, to the byte", async (t) => {
  const page = await open(t, "");
  for (const [seed, rules] of RULES.entries()) {
    const options = {
      rules,
      seed,
      target: 10 + seed,
      hands: 5,
      sheets: 2,
      "max-card": 10,
      level: "hard",
      title: "<i>4B",
    };
    await follow(
      page,
      `#worksheet?${Object.entries(options)
        .map((pair) => pair.join("="))
        .join("&")}&ramp=1&with-solutions=1`,
    );
    await shows(page, "#worksheet-status", "hands");
    assert.equal(
      await page.getAttribute("#preview", "srcdoc"),
      hand24(
        "deal",
        "--format",
        "html",
        "--ramp",
        "--with-solutions",
        ...Object.entries(options).map((pair) => `--${pair.join("=")}`),
      ),
    );
  }
});

test("the hands of a game", async (t) => {
  const page = await open(t, "#play?seed=7&level=hard");
  const inHand = () => page.locator(".card b").allTextContents();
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
    assert.deepEqual(
      (await inHand()).map(Number).sort((a, b) => a - b),
      hand,
    );
    await page.click("#next");
  }
  await shows(page, "#play-status", "Finished: 0 solved");
  const [round] = rows(
    "puzzles",
    "-n",
    1,
    "--seed",
    7,
    "--tiles",
    "--target",
    "101-999",
    "--rules",
    "countdown",
  );
  await follow(page, "#play?seed=7&rules=countdown");
  await shows(page, "#goal", `Make ${round.target}`);
  assert.deepEqual((await inHand()).map(Number), round.nums);
});
