// The page as a player or a teacher uses it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { URL } from "node:url";
import test from "node:test";
import { browser, file, follow, hand24, open, shows } from "./browser.js";

test("it is small enough to mail", () =>
  assert.ok(statSync(file).size <= 700_000));

test("tapped cards are solved, with steps, or the nearest target", async (t) => {
  const page = await open(t, "");
  for (const name of "3388")
    await page.getByRole("button", { name, exact: true }).click();
  await page.getByText("8 ÷ (3 − 8 ÷ 3) = 24").click();
  await page.getByText("3 − 8/3 = 1/3").waitFor();
  assert.match(page.url(), /#solve\?hand=3\+3\+8\+8&rules=classic&target=24$/);
  await page.fill("#answer", "8/3=8/3, 3-8/3=1/2");
  await shows(page, "#verdict", "step 2: 3-8/3 is 1/3, not 1/2");
  await page.click("#language");
  await shows(page, "#verdict", "第 2 步：3-8/3 等于 1/3，不是 1/2");
  await follow(page, "#solve?hand=1,1,1,1&lang=en");
  await shows(page, "#solve-status", "cannot make 24. The nearest is 4.");
});

test("half a card is no fault", async (t) => {
  const page = await open(t, "#solve?hand=4,6");
  await shows(page, "#solve-status", "1 solution");
  await page.fill("[name=hand]", "♠x");
  await shows(page, "#solve-status", "Type or tap");
});

test("long work leaves the page alive, and can be cancelled", async (t) => {
  const page = await open(
    t,
    "#solve?hand=11,13,17,19,23,29,31,37&target=999999937",
  );
  await page.getByRole("button", { name: "Cancel" }).click();
  await shows(page, "#solve-status", "Cancelled.");
  await page.fill("[name=hand]", "4 6");
  await page.fill("#solve [name=target]", "24");
  await shows(page, "#solve-status", "1 solution");
});

test("a bad link gets a message, and is only ever text", async (t) => {
  const page = await open(t, "#nowhere");
  await shows(page, "#notice", "#nowhere");
  for (const part of ["rules=<b>x</b>", "target=0", "length=1", "hnad=1"]) {
    await follow(page, `#solve?${part}`);
    await shows(page, "#notice", part);
  }
  await follow(page, "#play?seed=x");
  await shows(page, "#notice", "seed=x");
  await follow(page, "#solve?hand=<b>x</b>,1");
  await shows(page, "#solve-status", "'<b>x</b>' is not a card");
});

test("a hand is played by taps and keys, and the score survives a reload", async (t) => {
  const page = await open(t, "#play?seed=7");
  const press = (name) =>
    page.locator("#table").getByRole("button", { name, exact: true });
  await page.locator(".card").first().waitFor();
  await page.keyboard.type("1*2*3*4");
  await shows(page, "#play-status", "Not yet: the value is");
  await page.keyboard.type("h");
  await shows(page, "#play-status", "Undo a step");
  await page.keyboard.type("uuu");
  await page.locator("#steps li").first().waitFor({ state: "detached" });
  const [hand] = hand24("deal", "--seed", 7).split("\n");
  const { steps } = JSON.parse(
    hand24("hint", hand, "--level", 3, "--format", "json"),
  );
  for (const step of steps) {
    const [left, operator, right] = step.replace(/[()]/g, "").split(" ");
    if (await page.locator(".card[aria-pressed=true]").count())
      await page.click(".card[aria-pressed=true]");
    await press(left).first().click();
    await page.click(`#operators [value="${operator}"]`);
    await press(right).last().click();
    await shows(page, "#steps", `= ${step.split(" ")[4]}`);
  }
  await shows(page, "#play-status", "Correct! 6 points.");
  await page.reload();
  await shows(page, "#record", "1 solved, 6 points");
});

test("the clock ends a game, and the daily hand follows the date", async (t) => {
  const page = await open(t, "");
  await page.clock.install({ time: "2030-03-04T12:00" });
  await page.reload();
  await follow(page, "#play?mode=daily");
  assert.match(page.url(), /seed=20300304/);
  await page.selectOption("[name=mode]", "clock");
  await shows(page, "#progress", "3:00 left");
  await page.click(".card");
  await page.locator(".card[aria-pressed=true]").waitFor();
  await page.clock.fastForward("03:01");
  await shows(page, "#play-status", "Finished");
});

test("each panel fits a phone, and names its controls", async (t) => {
  const page = await open(t, "", {
    viewport: { width: 320, height: 640 },
    colorScheme: "dark",
  });
  for (const link of [
    "#solve?hand=1,2,3,4,5,6",
    "#play?rules=countdown",
    "#worksheet?lang=zh",
  ]) {
    await follow(page, link);
    await page
      .locator("#targets:visible, .card:visible, #print:enabled:visible")
      .first()
      .waitFor();
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      320,
    );
    assert.doesNotMatch(
      await page.locator("body").ariaSnapshot(),
      /- (button|textbox|combobox|checkbox|spinbutton|link)(:|$)/m,
    );
  }
});

test("a week of worksheets prints a page a sheet, with no hand twice", async (t) => {
  for (const lang of ["en", "zh"]) {
    const title = (lang === "en" ? "Wide Words " : "算")
      .repeat(60)
      .slice(0, 60);
    const page = await open(
      t,
      `#worksheet?seed=7&sheets=5&ramp=1&rules=flat&lang=${lang}&title=${title}`,
    );
    await shows(page, "#worksheet-status", "60");
    const paper = await browser.newPage();
    await paper.setContent(await page.getAttribute("#preview", "srcdoc"));
    assert.equal(
      new Set(await paper.locator(".answers b").allTextContents()).size,
      60,
    );
    await paper.addStyleTag({ content: ".answers { display: none }" });
    for (const format of ["A4", "Letter"])
      assert.equal(
        (await paper.pdf({ format }))
          .toString("latin1")
          .match(/\/Type \/Page\b/g).length,
        5,
      );
    await paper.close();
  }
});

test("the page takes the hands that the command takes, and refuses in its language", async (t) => {
  const page = await open(t, "#solve?lang=zh");
  for (const hand of ["3，3，8，8", "3、3、8、8", "3;3;8;8"]) {
    await page.fill("[name=hand]", "25");
    await shows(page, "#solve-status", "输入或点选");
    await page.fill("[name=hand]", hand);
    await shows(page, "#solve-status", "1 种解法");
  }
  await page.fill("[name=hand]", "3 3 8 X");
  await shows(page, "#solve-status", "“X”不是牌");
  await follow(page, "#worksheet?exclude=1+2.5");
  await shows(page, "#worksheet-status", "无法排除“1 2.5”：“2.5”不是整数");
  await page.fill("[name=max-card]", "14");
  await shows(page, "#worksheet-status", "“最大点数”是 1 到 13 的整数");
});

test("a hint is said again when the language changes, and costs no more", async (t) => {
  const page = await open(t, "#play?seed=7");
  await page.click("#hint");
  await shows(page, "#play-status", "Try to reach");
  await page.click("#language");
  await shows(page, "#play-status", "试着凑出");
  await page.click("#hint");
  await shows(page, "#play-status", "一种解法");
});

test("the phrases that the page names are those that the tables have", () => {
  const folder = new URL("../../src/", import.meta.url);
  const phrasesIn = (...paths) =>
    [
      ...new Set(
        paths.flatMap(
          (path) =>
            readFileSync(new URL(path, folder), "utf8").match(
              /PAGE_[A-Z_]+/g,
            ) ?? [],
        ),
      ),
    ].sort();
  const sources = readdirSync(new URL("web", folder)).filter((name) =>
    name.includes("."),
  );
  assert.deepEqual(
    phrasesIn(...sources.map((name) => `web/${name}`)),
    phrasesIn("words/en.def"),
  );
});
