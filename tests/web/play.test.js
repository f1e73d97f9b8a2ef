// The Play panel.
import assert from "node:assert/strict";
import test from "node:test";
import {
  assertInView,
  follow,
  open,
  PHONE,
  rows,
  shows,
  visible,
  withClock,
} from "./browser.js";
import { byKeyboard, byTouch, job } from "./person.js";

const GAME = "[data-part=game]";
const COUNTDOWN = "#play?game=countdown&seed=7"; // 1 8 10 3 6 8 make 614

async function inHand(page) {
  await visible(page, ".card").first().waitFor();
  return page.locator(".card:not(.used) b").allTextContents();
}

const goalOf = async (page) =>
  Number(/\d+/.exec(await page.textContent("#goal")));

/** Makes each step, such as "7 - 3", and waits until the page has taken it. */
async function play(page, person, ...steps) {
  for (const step of steps) {
    const made = await page.locator("#steps li").count();
    await person.step(step.replace(/[()]/g, "").split(" "));
    await page.locator("#steps li").nth(made).waitFor();
  }
}

/** The command line finds the steps. */
async function stepsFor(page, rules = "classic") {
  const hand = await inHand(page);
  const options = [
    "--rules",
    rules,
    "--target",
    await goalOf(page),
    "--limit",
    1,
  ];
  return rows("solve", ...hand, ...options, "--with-steps")[0].steps;
}

const win = async (page, person, rules) =>
  play(page, person, ...(await stepsFor(page, rules)));

job(
  "a child plays ten hands, with a reload on the way",
  async (page, person) => {
    await person.goTo("play");
    await person.choose(GAME, "24 for young children");
    await shows(
      page,
      "#task",
      "Use each card exactly once, in any order, with + − × to make 24.",
    );
    assert.equal(await visible(page, "#operators button").count(), 3);
    await person.press("#hint");
    await shows(page, "#play-status", /Try to reach/);
    await win(page, person, "whole:no-div:no-negative");
    await shows(page, "#play-status.good", "Correct! You score 6 points.");
    await person.press("#next");
    await shows(page, "#progress", "Hand 2 of 10");
    const [first, ...others] = await stepsFor(page, "whole:no-div:no-negative");
    await play(page, person, first);
    const table = await inHand(page);
    await page.reload();
    assert.deepEqual(await inHand(page), table);
    await shows(page, "#tally", /Hand 2 of 10.*6 points/);
    await play(page, person, ...others);
    for (let hand = 3; hand <= 10; hand++) {
      await person.press("#next");
      await shows(page, "#progress", `Hand ${hand} of 10`);
      await person.press("#skip");
      await shows(page, "#way", /One way:.*= 24$/);
    }
    await person.press("#next");
    await shows(page, "#total", "Finished: 2 solved, for 16 points.");
    assert.equal(await page.locator("#results li").count(), 10);
    await page.reload();
    await shows(page, "#record", "In all: 2 solved, for 16 points.");
  },
);

job(
  "a fan plays Countdown against the clock, and declares a near result",
  async (page, person) => {
    await person.goTo("play");
    await person.choose(GAME, "Countdown");
    await person.choose("[name=large]", "2");
    await shows(page, "#goal", "Make"); // the table moves the box as it appears
    await person.tick("[name=timer]");
    await shows(page, "#goal", "Ready?");
    await shows(page, "#task", /at most once.*No step may go below zero/);
    const tiles = await inHand(page);
    assert.equal(tiles.filter((tile) => tile >= 25).length, 2);
    await person.press("#start");
    await shows(page, "#goal", "Make");
    const target = await goalOf(page);
    await page.clock.fastForward(31_000);
    await shows(page, "#play-status", "Time is up.");
    const near = [2, -2, 1, -1, 3, -3, 4, -4, 5, -5]
      .map((miss) => target + miss)
      .find(
        (value) =>
          rows("solve", ...tiles, "--rules", "countdown", "--target", value)[0]
            .solvable,
      );
    await person.write("#result", String(near));
    await person.press("#declare");
    await shows(page, "#play-status", `Now show how you make ${near}.`);
    await win(page, person, "countdown:no-negative");
    await shows(
      page,
      "#play-status.good",
      `${Math.abs(near - target)} away. You score 7 points.`,
    );
    await shows(page, "#way", new RegExp(`The shortest way:.*= ${target}$`));
    const [{ steps }] = rows(
      ...[
        "solve",
        ...tiles,
        "--rules",
        "countdown",
        "--target",
        target,
        "--fewest",
        "--with-steps",
      ],
    );
    assert.equal(await page.locator("#way-steps li").count(), steps.length);
  },
  withClock(),
);

job(
  "a friend gets the same hands from a code",
  async (page, person, t) => {
    await person.goTo("play");
    await person.choose(GAME, "Make ten");
    await shows(page, "#goal", "Make 10");
    await person.press("#share");
    await shows(page, "#shared", "The code has been copied.");
    const code = await page.evaluate(() =>
      globalThis.navigator.clipboard.readText(),
    );
    await shows(page, "#shared", `this code: ${code}`);
    const hand = await inHand(page);
    await person.press("#again");
    await person.choose(GAME, "24");
    await shows(page, "#goal", "Make 24");
    await person.write(".code input", code.toLowerCase());
    await person.press(".code button");
    await shows(page, "#goal", "Make 10");
    assert.deepEqual(await inHand(page), hand);
    const friend = await open(t, "#play");
    await visible(friend, ".code input").fill(code);
    await friend.keyboard.press("Enter");
    await shows(friend, "#goal", "Make 10");
    assert.deepEqual(await inHand(friend), hand);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

test("a Countdown result scores by its distance, as on television", async (t) => {
  for (const [steps, said] of [
    [
      ["8 * 8", "64 - 3", "61 + 1", "62 * 10", "620 - 6"],
      "Correct! You score 10 points.",
    ],
    [
      ["8 * 8", "64 - 3", "61 * 10", "610 + 6"],
      "616 is 2 away. You score 7 points.",
    ],
    [
      ["8 * 8", "64 - 3", "61 * 10", "610 - 1"],
      "609 is 5 away. You score 7 points.",
    ],
    [
      ["8 * 8", "64 - 3", "61 + 1", "62 * 10"],
      "620 is 6 away. You score 5 points.",
    ],
    [
      ["8 * 8", "64 - 3", "61 * 10", "610 - 6"],
      "604 is 10 away. You score 5 points.",
    ],
    [
      ["8 * 8", "64 - 3", "61 * 10", "610 - 6", "604 - 1"],
      "No number here is within 10.",
    ],
  ]) {
    const page = await open(t, COUNTDOWN);
    await shows(page, "#goal", "Make 614");
    await play(page, byKeyboard(page), ...steps);
    if (!said.startsWith("Correct")) await page.click("#declare");
    await shows(page, "#play-status", said);
  }
});

test("Countdown refuses a step below zero, a remainder and a bad declaration", async (t) => {
  const page = await open(t, COUNTDOWN, PHONE);
  await inHand(page);
  await byTouch(page).step(["1", "-", "3"]);
  await shows(page, "#play-status.bad", "below zero");
  await byTouch(page).step(["10", "/", "3"]);
  await shows(page, "#play-status.bad", "leaves a remainder");
  await page.fill("#result", "6l4");
  await page.tap("#declare");
  await shows(page, "#play-status.bad", "not '6l4'");
  await page.fill("#result", "603");
  await page.tap("#declare");
  await shows(page, "#play-status.bad", "603 is too far from 614 to score");
  await play(page, byTouch(page), "8 * 8");
});

test("declaring the target does not escape the clock", async (t) => {
  const page = await open(t, `${COUNTDOWN}&timer=1`, withClock());
  await page.click("#start");
  await page.fill("#result", "614");
  await page.click("#declare");
  await shows(page, "#clock", /1:00|0:5/);
  await page.clock.fastForward(61_000);
  await shows(page, "#play-status", "No points for this one.");
});

const TIMED = `${COUNTDOWN}&timer=1`;

async function make617(t, link, options) {
  const page = await open(t, link, { ...withClock(), ...options });
  if (link === TIMED) await page.click("#start");
  await shows(page, "#goal", "Make 614");
  await play(
    page,
    byKeyboard(page),
    "8 * 8",
    "64 - 3",
    "61 * 10",
    "610 + 6",
    "616 + 1",
  );
  return page;
}

test("a declared number scores when Undo brings it back", async (t) => {
  const page = await open(t, TIMED, withClock());
  await page.click("#start");
  await shows(page, "#goal", "Make 614");
  await play(
    page,
    byKeyboard(page),
    "8 * 8",
    "64 - 3",
    "61 * 10",
    "610 + 6",
    "616 - 1",
  );
  await page.fill("#result", "616");
  await page.click("#declare");
  await page.click("#undo");
  await shows(page, "#play-status", "616 is 2 away. You score 7 points.");
});

test("with all tiles used, a near number is offered, and counts as near", async (t) => {
  const page = await make617(t, COUNTDOWN, PHONE);
  await shows(
    page,
    "#play-status.plain",
    "617 is 3 away. Declare it for 7 points, or undo.",
  );
  await page.tap("#declare");
  await shows(page, "#record", "In all: 0 solved and 1 near, for 7 points.");
  await page.evaluate(() => globalThis.scrollTo(0, 0));
  for (const selector of ["#again", "#next", "#way"])
    await assertInView(page, selector);
  for (let hand = 2; hand <= 10; hand++) {
    await page.tap("#next");
    await shows(page, "#progress", `Hand ${hand} `);
    await page.tap("#skip");
  }
  await page.tap("#next");
  await shows(page, "#total", "Finished: 0 solved and 1 near, for 7 points.");
  await assertInView(page, "#again");
});

test("when the time is up, typed digits are the declaration", async (t) => {
  for (const [before, after] of [
    ["", "614"],
    ["61", "4"],
  ]) {
    const page = await make617(t, TIMED);
    await page.keyboard.type(before);
    if (!before) await page.locator("#undo").focus();
    await page.clock.fastForward(31_000);
    await shows(page, "#play-status", "Time is up.");
    await page.keyboard.type(`${after}\n`);
    await shows(page, "#play-status", "617, not 614. Undo");
  }
});

test("a number that is typed in time is declared, if it can be", async (t) => {
  for (const [typed, said] of [
    ["614", "617, not 614"],
    ["61", "617 is 3 away. You score"],
  ]) {
    const page = await make617(t, TIMED);
    await page.clock.fastForward(31_000);
    await shows(page, "#play-status", "Time is up.");
    await page.fill("#result", typed);
    await page.clock.fastForward(16_000);
    await shows(page, "#play-status", said);
  }
});

test("declaring has a short limit, after which the nearest number scores once", async (t) => {
  const page = await make617(t, TIMED);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await shows(other, "#steps", "617");
  await page.clock.fastForward(31_000);
  await shows(page, "#play-status", "Time is up.");
  await shows(other, "#play-status", "Time is up.");
  await page.clock.fastForward(16_000);
  for (const tab of [page, other])
    await shows(tab, "#play-status", "617 is 3 away. You score 7 points.");
  await page.reload();
  await shows(page, "#record", "0 solved and 1 near, for 7 points");
});

/** Each window's time moves, and its clock ticks, only when the test calls `pass`. */
const BY_HAND = {
  before: (context) =>
    context.addInitScript(() => {
      let [elapsed, timeOfDay, onTick] = [0, 0];
      globalThis.performance.now = () => elapsed;
      Date.now = () => timeOfDay;
      globalThis.setInterval = (action) => (onTick = action);
      globalThis.pass = ([milliseconds, jump = 0]) => {
        elapsed += milliseconds;
        timeOfDay += milliseconds + jump;
        onTick();
      };
    }),
};

test("the clock keeps its pace in two windows, and ignores the time of day", async (t) => {
  const page = await open(t, "#play?seed=7&mode=clock", BY_HAND);
  const pass = (tab, ...times) =>
    tab.evaluate((given) => globalThis.pass(given), times);
  await page.click(".card");
  await page.locator(".card[aria-pressed=true]").waitFor();
  await pass(page, 20_000);
  await shows(page, "#clock", "2:40");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await shows(other, "#clock", "2:40");
  await pass(other, 25_000);
  await shows(other, "#clock", "2:35");
  await pass(other, 1000, 3_600_000);
  await shows(other, "#clock", "2:34");
});

test("nothing comes under the finger as three minutes end", async (t) => {
  const page = await open(t, "#play?seed=7&mode=clock", {
    ...PHONE,
    ...withClock(),
  });
  await inHand(page);
  for (let hand = 2; hand <= 3; hand++) {
    await page.keyboard.type(
      `${rows("solve", ...(await inHand(page)))[0].example}\n`,
    );
    await shows(page, "#progress", `Hand ${hand}`);
  }
  const places = await visible(page, "#table button").evaluateAll((all) =>
    all.map((one) => one.getBoundingClientRect().toJSON()),
  );
  await page.clock.fastForward(181_000);
  await shows(page, "#total", "Finished");
  for (const { x, y, width, height } of places)
    for (const down of [0.1, 0.5, 0.9])
      await page.touchscreen.tap(x + width / 2, y + height * down);
  await shows(page, "#total", "Finished");
  assert.match(page.url(), /seed=7$/);
});

test("each mode goes on where it was left, and so does a game that was left for a new one", async (t) => {
  const page = await open(t, "#play", withClock());
  const person = byKeyboard(page);
  await win(page, person);
  await page.click("#next");
  await shows(page, "#progress", "Hand 2");
  await visible(page, "[name=mode]").selectOption("daily");
  await shows(page, "#progress", "Mar 4");
  await win(page, person);
  await visible(page, "[name=mode]").selectOption("practice");
  await shows(page, "#tally", /Hand 2 of 10.*10 points/);
  await page.click("#again");
  await shows(page, "#progress", "Hand 1");
  await page.click("#skip");
  await page.click("#unfinished-caption");
  await page
    .getByRole("link", { name: "24 · Hand 2 of 10 · 10 points" })
    .click();
  await shows(page, "#tally", /Hand 2 of 10.*10 points/);
});

test("another day's hand gives way to today's, and Share is for the hand on the screen", async (t) => {
  const page = await open(t, "#play?mode=daily&seed=20300301", withClock());
  await shows(page, "#progress", "Mar 1,");
  await page.reload();
  await shows(page, "#progress", "Mar 1,");
  await follow(page, "#solve");
  await follow(page, "#play");
  await shows(page, "#progress", "Mar 4,");
  await page.clock.setSystemTime("2030-03-04T23:59");
  await page.click("#hint");
  await page.clock.fastForward("02:00");
  await page.click("#share");
  const friend = await open(t, "#play");
  await visible(friend, ".code input").fill(
    /.*/.exec(await page.innerText("#shared"))[0],
  );
  await friend.keyboard.press("Enter");
  await shows(friend, "#progress", "Mar 4, 2030");
  await page.clock.fastForward("08:00:00");
  await shows(page, "#progress", "Mar 5,");
  await visible(friend, ".code input").fill(
    " https://example.org/hand24.html#play?mode=daily&seed=20300305 ",
  );
  await friend.keyboard.press("Enter");
  await shows(friend, "#progress", "Mar 5, 2030");
  assert.deepEqual(await inHand(friend), await inHand(page));
});

test("keys work after a refused step, and a letter card is not lost", async (t) => {
  const page = await open(t, "#play?seed=7"); // 3 7 9 12
  await inHand(page);
  await page.keyboard.type("Q+3\n");
  await shows(page, "#steps", "= 15");
  for (const key of ["Escape", "u"]) {
    await page.keyboard.type("5+5\n");
    await page.waitForFunction(
      () =>
        document.getElementById("typed").selectionStart === 0 &&
        document.getElementById("typed").value,
    );
    await page.keyboard.press(key);
    assert.equal(await page.inputValue("#typed"), "");
  }
  await page.locator("#steps li").waitFor({ state: "detached" });
});

test("a typed answer with a false value does not win", async (t) => {
  const page = await open(t, "#play?seed=7");
  await inHand(page);
  await page.keyboard.type("(12-9)*7+3=13*2=26\n");
  await shows(page, "#play-status.bad", "is 24, not 13×2");
});

test("a code keeps rules that are like Countdown's, and new settings get new hands", async (t) => {
  const page = await open(t, "#play?seed=7&rules=whole:some&size=4");
  const hand = await inHand(page);
  await page.click("#share");
  const [code] = /[\dA-Z-]{6,}/.exec(await page.innerText("#shared"));
  const friend = await open(t, "#play?game=ten");
  await visible(friend, ".code input").fill(code);
  await friend.keyboard.press("Enter");
  await shows(friend, "#goal", "Make 24");
  assert.deepEqual(await inHand(friend), hand);
  await visible(page, "[name=level]").focus();
  await page.keyboard.press("h");
  await page.waitForURL(/level=hard/);
  assert.doesNotMatch(page.url(), /seed=7$/);
});

test("three minutes: each win is praised, and the clock survives a reload", async (t) => {
  const page = await open(t, "", withClock());
  await page.clock.pauseAt("2030-03-04T13:00");
  await follow(page, "#play?seed=7&mode=clock");
  await shows(page, "#clock", "3:00");
  await page.clock.resume();
  await page.keyboard.type("(9-7)*12*3\n");
  await shows(page, "#play-status.bad", "That makes 72, not 24.");
  await page.keyboard.type("u");
  await page.locator("#steps li").waitFor({ state: "detached" });
  await page.keyboard.type(
    `${rows("solve", 3, 7, 9, 12, "--rules", "classic")[0].example}\n`,
  );
  await shows(page, "#progress", "Hand 2");
  await shows(page, "#play-status.good", "Correct! You score 10 points.");
  await page.clock.fastForward(100_000);
  await shows(page, "#clock", /^1:[01]|^1:20/);
  await page.reload();
  await shows(page, "#tally", /Hand 2(1:[01]\d|1:20)10 points/);
  await page.clock.fastForward(81_000);
  await shows(page, "#total", "Finished: 1 solved, for 10 points.");
  await shows(page, "#new-best", "your best");
  await shows(page, "#record", "Best against the clock: 10 points.");
});

test("today's hand follows the date, and each daily hand scores once", async (t) => {
  const page = await open(t, "#play?mode=daily&level=easy", withClock());
  const person = byKeyboard(page);
  const forgetGames = () =>
    page.evaluate(() => globalThis.localStorage.removeItem("hand24.games"));
  await shows(page, "#progress", "Mar 4, 2030");
  await win(page, person);
  await follow(page, "#play?mode=daily&level=hard");
  await shows(page, "#points", /^0 points/);
  await win(page, person);
  await shows(page, "#record", "2 solved, for 20 points");
  await page.clock.setSystemTime("2030-03-05T12:00");
  await page.reload();
  await shows(page, "#progress", "Mar 5, 2030");
  await page.click("#skip");
  await shows(page, "#way", "= 24");
  for (const link of ["level=hard", "level=easy&seed=20300304"]) {
    await follow(page, "#solve");
    await forgetGames();
    await page.reload();
    await follow(page, `#play?mode=daily&${link}`);
    await win(page, person);
    await shows(page, "#play-status", "played this daily hand before");
    await shows(page, "#record", "2 solved, for 20 points");
  }
});

test("a result may be tapped again, and 24 with cards left is explained", async (t) => {
  const page = await open(t, "#play?seed=7", PHONE); // 3 7 9 12
  await inHand(page);
  await play(page, byTouch(page), "9 - 7", "2 * 12");
  await shows(
    page,
    "#play-status",
    "That is 24, but every number must be used.",
  );
});

test("a hint shows its price, is paid for once, and never ends a hand", async (t) => {
  const page = await open(t, "#play?seed=7");
  await shows(page, "#hint", "Hint (−4)");
  await page.dblclick("#hint");
  await shows(page, "#hint", /^Hint$/);
  await play(page, byKeyboard(page), "3 + 7");
  await page.keyboard.type("uh");
  await shows(page, "#play-status", "Try to reach");
  await page.click("#language");
  await shows(page, "#play-status", "试着凑出");
  await page.click("#language");
  await win(page, byKeyboard(page));
  await shows(page, "#play-status", "You score 6 points.");
});

test("one point is not plural", async (t) => {
  const page = await open(t, "#play?seed=7");
  for (const step of await stepsFor(page)) {
    await page.click("#hint");
    await play(page, byKeyboard(page), step);
  }
  await shows(page, "#play-status", "You score 1 point.");
  await shows(page, "#points", /^1 point$/);
});

test("no slip loses a hand or a game", async (t) => {
  const page = await open(t, "#play?seed=7");
  await page.dblclick("#skip");
  await shows(page, "#way", "= 24");
  await page.dblclick("#next");
  await shows(page, "#play-status", "Tap a number");
  await shows(page, "#progress", "Hand 2 of 10");
  await visible(page, "[name=level]").selectOption("hard");
  await shows(page, "#progress", "Hand 1 of 10");
  await visible(page, "[name=level]").selectOption("");
  await shows(page, "#progress", "Hand 2 of 10");
  // Typing goes to the table even while a list has the focus.
  await visible(page, "[name=level]").focus();
  await play(page, byKeyboard(page), "6 - 4");
});

test("a game that is open in two tabs scores once", async (t) => {
  const page = await open(t, "#play?seed=7");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await inHand(other);
  await win(page, byKeyboard(page));
  await shows(page, "#record", "1 solved");
  await other.keyboard.type("(12-9)*7+3\n");
  await shows(other, "#play-status", "Correct!");
  await shows(other, "#record", "1 solved, for 10 points");
});

for (const viewport of [
  { width: 320, height: 560 },
  { width: 640, height: 320 },
])
  test(`the table fits ${viewport.width} by ${viewport.height}`, async (t) => {
    const page = await open(t, COUNTDOWN, { ...PHONE, viewport });
    await inHand(page);
    for (const selector of ["#goal", "#board", "#operators", "#actions"])
      await assertInView(page, selector);
    // A trial tap fails if another element would take it.
    for (const one of await visible(page, "#match button:enabled").all())
      await one.tap({ trial: true });
    await play(page, byTouch(page), "8 * 8", "64 * 10", "640 * 6", "3840 * 3");
    const cutOff = await visible(page, "#table button").evaluateAll((buttons) =>
      buttons
        .filter((one) => one.scrollWidth > one.clientWidth)
        .map((one) => one.textContent),
    );
    assert.deepEqual(cutOff, []);
  });
