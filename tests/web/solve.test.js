// The Solve panel.
import assert from "node:assert/strict";
import test from "node:test";
import {
  assertInView,
  faultAt,
  follow,
  open,
  PHONE,
  shows,
  visible,
  withClock,
} from "./browser.js";
import { job } from "./person.js";

const GAME = "[data-part=game]";

job(
  "a family solves a hand, and has some working checked",
  async (page, person) => {
    await person.enterCards([..."3388"]);
    await shows(page, "#best", "8 ÷ (3 − 8 ÷ 3) = 24");
    await shows(page, "#solve-status", "1 solution. A very hard one.");
    await assertInView(page, "#best");
    await person.press("#best summary");
    await shows(page, "#best li", "3 − 8/3 = 1/3");
    await person.write("#answer", "8÷3=8/3\n3-8/3=1/2\n8÷(1/2)=16");
    await shows(page, "#verdict.bad", "step 2: 3-8/3 is 1/3, not 1/2");
    await page.reload();
    await shows(page, "#marked mark", /^3-8\/3=1\/2$/);
    await person.write("#answer", "8÷3=8/3\n3-8/3=1/3\n8÷(1/3)=24");
    await shows(page, "#verdict.good", "Correct!");
    assert.equal(await page.locator("#marked mark").count(), 0);
  },
);

job(
  "a Countdown fan gets the shortest solution, and turns pages",
  async (page, person) => {
    await person.choose(GAME, "Countdown");
    await person.enterCards(["25", "50", "75", "100", "3", "6"]);
    await shows(page, "#solve-status", "Now enter the target.");
    await page.reload();
    await shows(page, "#solve-status", "Now enter the target.");
    await person.write("[name=target]", "175");
    await shows(page, "#best summary", /^75 \+ 100 = 175$/);
    await assertInView(page, "#best");
    await person.press("#later");
    await shows(page, "#page", "11–20 of");
    await person.press("#earlier");
    await shows(page, "#solutions li:first-child", "75 + 100 = 175");
    // Only a fraction would make it.
    await person.write("[name=target]", "340");
    await shows(
      page,
      "#solve-status",
      "These cards cannot make 340. The nearest",
    );
  },
);

job(
  "a hobbyist learns that a factorial would do, and allows it",
  async (page, person) => {
    await person.enterCards([..."AAAA"]);
    await shows(
      page,
      "#with-extras",
      "With powers, roots and factorials they can: (1 + 1 + 1 + 1)! = 24",
    );
    await person.press("#with-extras button");
    await shows(page, "#best li", /^4! = 24$/);
    await person.write("#answer", "1+1+1+1=4\n4!=24");
    await shows(page, "#verdict.good", "Correct!");
    await page.reload();
    await person.tick("[data-part=fact]");
    await shows(page, "#solve-status", "cannot make 24");
  },
);

test("fixed order, roots and long hands; and giving up is not called no solution", async (t) => {
  const page = await open(
    t,
    "#solve?hand=9,2&target=1&rules=classic:ordered:sqrt",
  );
  await shows(page, "#best summary", /^√9 − 2 = 1$/);
  await page.fill("[name=hand]", "2 9");
  await shows(page, "#solve-status", "cannot make 1.");
  const hand = Array.from({ length: 40 }, (_, at) => 300 - 7 * at);
  await follow(page, `#solve?hand=${hand}&target=987654`);
  await shows(page, "#solve-status", "Here is one solution.");
  await page.fill("#answer", await page.textContent("#best summary"));
  await shows(page, "#verdict.good", "Correct!");
  const even = Array.from({ length: 6 }, (_, at) => 1e9 - 2 * at);
  await follow(page, `#solve?hand=${even}&target=7&rules=whole:no-div`);
  await shows(
    page,
    "#solve-status",
    /^No way to make 7 was found.*There may still be one.$/,
  );
});

test("no false part of an answer passes, and it is marked", async (t) => {
  const page = await open(t, "#solve?hand=4,4,6,8");
  for (const [answer, tone, message, marked] of [
    ["(4+8)×(6-4)=13×2=26", "bad", "(4+8)×(6-4) is 24, not 13×2", /13×2/],
    ["(4+8)×(6-4)\n=12×3\n=24", "bad", "is 24, not 12×3", /^=12×3$/],
    ["4+8=12\n6 - 4 is three\n12×2=24", "bad", "step 2", /^6 - 4 is three$/],
    ["4+8=12\n6-4=2\n12×2=24\nAnswer: 25", "bad", "does not agree", /^25$/],
    ["4+8=13", "bad", "4+8 is 12, not 13", /^4\+8=13$/],
    ["4+8=12\n6-4=3\n12×3=36", "bad", "step 2: 6-4 is 2, not 3", /^6-4=3$/],
    ["４＋８＝１２\n６－４＝３", "bad", "step 2", /^６－４＝３$/],
    ["4＋8＝12\n6－4＝2\n12×2＝24", "good", "Correct!", /^$/],
    ["4+8=12", "plain", "Right so far.", /^$/],
    ["(4+8)×(6-4)", "good", "Correct!", /^$/],
  ]) {
    await page.fill("#answer", answer);
    await shows(page, `#verdict.${tone}`, message);
    assert.match(
      (await page.locator("#marked mark").allTextContents()).join(),
      marked,
    );
  }
});

test("choosing Countdown keeps a typed target, and its working may be unfinished", async (t) => {
  const page = await open(t, "#solve?hand=25,50,75,100,3,6&target=952");
  await visible(page, GAME).selectOption("countdown");
  await shows(page, "#best", "= 952");
  for (const [answer, tone, message] of [
    [
      "100+6=106\n106×3=318",
      "plain",
      "Right so far. These numbers are left to use: 25 50 75 318.",
    ],
    ["no solution", "bad", "there is a solution"],
    ["100+6=107", "bad", "is 106, not 107"],
    ["25+50+75+100+3+6=259", "bad", "259, not 952"],
  ]) {
    await page.fill("#answer", answer);
    await shows(page, `#verdict.${tone}`, message);
  }
});

test("rules without brackets say that they judge no steps", async (t) => {
  const page = await open(t, "#solve?hand=4,4,6,8&rules=chain");
  await page.click("#solutions summary");
  const steps = await visible(page, "#solutions li li").allTextContents();
  await page.fill("#answer", steps.join("\n"));
  await shows(page, "#verdict.plain", "Steps are not judged");
  await page.fill("#answer", await page.textContent("#best summary"));
  await shows(page, "#verdict.good", "Correct!");
});

test("a hand is read as people type it", async (t) => {
  const page = await open(t, "");
  for (const hand of [
    "3，3，8，8",
    "3、3、8、8",
    "3;3;8;8",
    "3388",
    "３３８８",
  ]) {
    await page.fill("[name=hand]", "25");
    await shows(page, "#solve-status", "Type or tap");
    await page.fill("[name=hand]", hand);
    await shows(page, "#best", "8 ÷ (3 − 8 ÷ 3) = 24");
  }
  await shows(page, "#solve-status", "Read as 3 3 8 8.");
});

test("cards with no spaces are read by the deck, or refused if they could be others", async (t) => {
  const page = await open(t, "");
  for (const [game, word, said] of [
    ["24", "55510", "Read as 5 5 5 10. These cards cannot make 24."],
    ["24", "10JQK", "Read as 10 J Q K."],
    ["24", "1112", "Read as 1 1 1 2."],
    ["24", "34567", "Read as 3 4 5 6 7."],
    ["ten", "55510", "Read as 5 5 5 1 0."],
    ["countdown&target=500", "1005039", "Read as 100 50 3 9."],
    ["24", "55512"],
    ["24", "5550"],
    ["countdown&target=500", "25507510036"],
  ]) {
    await follow(page, `#solve?game=${game}&hand=${word}`);
    if (said) await shows(page, "#solve-status", said);
    else await shows(page, faultAt("hand"), `'${word}' cannot be read`);
  }
  await follow(page, "#solve?hand=3388");
  await page.click("#backspace");
  assert.equal(await page.inputValue("[name=hand]"), "3 3 8");
  await page.fill("[name=hand]", "10JQK");
  await page.click('#keypad button:text-is("2")');
  assert.equal(await page.inputValue("[name=hand]"), "10 J Q K 2");
});

test("a slip can be taken back, and a fault waits for a pause", async (t) => {
  const page = await open(t, "#solve?hand=4,6,10", {
    ...PHONE,
    ...withClock(),
  });
  await page.tap("#backspace");
  await shows(page, "#best", "4 × 6 = 24");
  await page.clock.pauseAt("2030-03-04T13:00");
  await page.fill("[name=hand]", "");
  await page.locator("[name=hand]").pressSequentially("100 4 x", { delay: 30 });
  assert.equal(await page.locator(".fault").count(), 0);
  await page.clock.resume();
  await shows(page, faultAt("hand"), "'x' is not a card");
  await assertInView(page, ".fault");
});

test("a miss shows the nearest on both sides, or says why there is none", async (t) => {
  const page = await open(t, "#solve?hand=1,5&target=5&rules=classic:add-sub");
  await shows(page, "#solve-status", "cannot make 5. The nearest are 4 and 6.");
  assert.deepEqual(await page.locator("#best summary").allTextContents(), [
    "5 − 1 = 4",
    "1 + 5 = 6",
  ]);
  assert.equal(await visible(page, "#best li").count(), 2);
  await follow(page, "#solve?hand=1,1,1,1&target=5000");
  await shows(
    page,
    "#solve-status",
    "Nor can they make any positive whole number within 1000",
  );
});

test("other targets can be tapped on a phone, and nothing jumps", async (t) => {
  const page = await open(t, "#solve?hand=1,2,3,4", PHONE);
  await page.tap("#map-caption");
  await shows(page, "#legend", "cannot be made");
  const cell = page.locator("#cells button:text-is('36')");
  await cell.scrollIntoViewIfNeeded();
  const before = await cell.boundingBox();
  assert.ok(before.width >= 24 && before.height >= 24);
  await cell.tap();
  await shows(page, "#map-answer", /= 36$/);
  assert.deepEqual(await cell.boundingBox(), before);
  await page.tap("#cells button:text-is('37')");
  await shows(page, "#map-answer", "cannot make 37");
});

/** No real hand is slow on every machine, so here no work ends until the test calls `recover`. */
const STUCK = {
  before: (context) =>
    context.addInitScript(() => {
      const { Blob, URL, Worker } = globalThis;
      const endless = URL.createObjectURL(
        new Blob(["onmessage = () => { for (;;); };"]),
      );
      globalThis.Worker = class extends Worker {
        constructor() {
          super(endless);
        }
      };
      globalThis.recover = () => (globalThis.Worker = Worker);
    }),
};

test("long work can be cancelled, and tried again", async (t) => {
  const page = await open(t, "#solve?hand=3,3,8,8", STUCK);
  await shows(page, "#solve-status", "Working…");
  await Promise.all([
    Promise.any(page.workers().map((one) => one.waitForEvent("close"))),
    page.getByRole("button", { name: "Cancel" }).click(),
  ]);
  await shows(page, "#solve-status", "Cancelled.");
  await page.evaluate(() => globalThis.recover());
  await page.getByRole("button", { name: "Try again" }).click();
  await shows(page, "#best", "8 ÷ (3 − 8 ÷ 3) = 24");
});

test("the solutions of eight cards come a page at a time", async (t) => {
  const page = await open(t, "#solve?hand=1,1,1,2,2,2,3,3");
  for (let first = 11; first < 60; first += 10) {
    await page.click("#later");
    await shows(page, "#page", `${first}–${first + 9} of`);
    assert.equal(await page.locator("#solutions > li").count(), 10);
  }
});
