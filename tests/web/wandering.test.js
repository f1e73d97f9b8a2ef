// People who wander: seeded runs of random actions, with a promise checked after each.
import assert from "node:assert/strict";
import test from "node:test";
import {
  dice,
  follow,
  handsOnSheets,
  open,
  rows,
  shows,
  visible,
  withClock,
} from "./browser.js";

const SEEDS = process.env.SEEDS?.split(",").map(Number) ?? [1, 2];

/** The page's own dice follow the seed too. */
const seeded = (seed) => ({
  async before(context) {
    await withClock().before(context);
    await context.addInitScript((start) => {
      // A window's name outlasts a reload, and so counts its loads.
      globalThis.name += "x";
      let state =
        start * 1000003 +
        1009 * globalThis.name.length +
        document.location.hash.length;
      Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    }, seed);
  },
});

const unfold = (page) =>
  page.evaluate(() =>
    document.querySelectorAll(".more").forEach((one) => (one.open = true)),
  );

async function choose(page, selector, values, pick) {
  const value = pick(values);
  const list = visible(page, selector);
  if ((await list.count()) && (await list.inputValue()) !== value)
    await list.selectOption(value);
}

async function sheetsOn(page) {
  await shows(page, "#worksheet-status", /hand|sheets/i);
  const [code] = await page.locator("#preview .code b").allTextContents();
  return {
    hands: await handsOnSheets(page),
    code,
    status: await page.textContent("#worksheet-status"),
  };
}

for (const seed of SEEDS)
  test(`a teacher is never told that a used hand is new (seed ${seed})`, async (t) => {
    const { below, pick } = dice(seed);
    const page = await open(t, "#worksheet?max-card=8&sheets=2", seeded(seed));
    const elsewhere = await open(t, "#worksheet", seeded(seed + 100));
    const sets = []; // that have been used, the newest last
    const keys = [];
    const use = ({ hands }) =>
      hands.length &&
      !sets.some((set) => String(set) === String(hands.toSorted())) &&
      sets.push(hands.toSorted());
    async function enter(where, { code, hands }) {
      await visible(where, ".code input").fill(code);
      await where.keyboard.press("Enter");
      await where.waitForFunction(
        () => !document.location.hash.includes("used="),
      );
      await shows(where, "#worksheet-status", "count as used");
      assert.deepEqual(await handsOnSheets(where), hands, code);
    }
    const changes = [
      () =>
        choose(
          page,
          "[data-part=game]",
          ["24", "whole", "young", "young", "countdown", "ten"],
          pick,
        ),
      () => choose(page, "[name=level], [name=large]", [""], pick),
      () => choose(page, "[name=level]", ["easy", "medium", "hard"], pick),
      () => choose(page, "[name=large]", ["3", "4"], pick),
      () => choose(page, "[name=max-card]", ["6", "7", "8", "10"], pick),
      () =>
        choose(page, "[data-part=operators]", ["", "no-div", "add-sub"], pick),
      () => visible(page, "[data-part=no-negative]").click(),
      () => page.fill("[name=sheets]", String(1 + below(4))),
      () =>
        page.fill(
          "[name=exclude]",
          now.hands.slice(0, below(3)).join("\n").replace(/=\d+/g, ""),
        ),
      () => visible(page, "[name=seed]").fill(String(below(5))),
      () => follow(page, `#worksheet?game=young&sheets=${1 + below(3)}`),
    ];
    const others = [
      () => page.reload(),
      () => follow(page, "#solve").then(() => follow(page, "#worksheet")),
      () => page.clock.fastForward("24:00:00").then(() => page.reload()),
      () =>
        follow(
          page,
          `#worksheet?game=young&seed=${below(5)}&skip=${below(30)}`,
        ),
      () => page.click("[name=ramp]"),
      async () => {
        if (!now.hands.length) return;
        use(now);
        await page.click("#next-set");
      },
      async () => {
        if (sets.pop()) await page.click("#undo-used");
      },
      async () => {
        const key = keys.length && pick(keys);
        if (!key) return;
        await enter(page, key);
        use(key);
      },
      async () => {
        await elsewhere.click("#next-set", { force: true });
        const key = await sheetsOn(elsewhere);
        if (key.code) keys.push(key);
      },
    ];
    let now = await sheetsOn(page);
    let claims = 0;
    for (let step = 0; step < 90; step++) {
      await unfold(page);
      if (below(3) === 0) {
        await page.pdf();
        use(now);
        if (now.code) {
          await enter(elsewhere, now);
          keys.push(now);
        }
      }
      const before = await sheetsOn(page);
      const action = pick(below(2) ? changes : others);
      await action();
      now = await sheetsOn(page);
      const used = new Set(sets.flat());
      const repeats = now.hands.filter((hand) => used.has(hand));
      const where = `step ${step}, ${action}: ${now.status}`;
      const saysNew = now.status.includes("No hand here has been used");
      claims += saysNew;
      if (saysNew) assert.deepEqual(repeats, [], where);
      if (
        changes.includes(action) &&
        String(now.hands) !== String(before.hands)
      )
        assert.deepEqual(repeats, [], where);
      assert.match(
        await page.textContent("#used-caption"),
        new RegExp(`\\(${used.size}\\)`),
        where,
      );
    }
    assert.ok(claims > 20 && sets.length > 5);
  });

/** Another tab's move takes a moment to arrive. */
const showsTable = (page, table) =>
  page.waitForFunction(
    (wanted) =>
      [
        ...document.querySelectorAll(
          "#progress, #points, .card:not(.used) b, #steps li",
        ),
      ]
        .map((one) => one.textContent)
        .join(" ") === wanted,
    table,
  );

/** What a player sees of a game, once the page has settled on it. */
async function gameOn(page) {
  await visible(page, "#table, #summary").waitFor();
  return page.evaluate(() => {
    const text = (selector) =>
      [...document.querySelectorAll(selector)]
        .map((one) => one.textContent)
        .join(" ");
    const link = document.location.hash;
    return {
      name: link.includes("daily")
        ? `${link.replace(/&seed=\d+/, "")} ${text("#progress")}`
        : link,
      table: text("#progress, #points, .card:not(.used) b, #steps li"),
      cards: text(".card:not(.used) b").replaceAll("−", "-").split(" "),
      isOpen:
        document.getElementById("next").hidden &&
        document.getElementById("summary").hidden,
      isLast: /daily/.test(link) || text("#progress") === "Hand 10 of 10",
      steps: document.querySelectorAll("#steps li").length,
    };
  });
}

for (const seed of SEEDS)
  test(`a player loses no game and no point (seed ${seed})`, async (t) => {
    const { below, pick } = dice(seed);
    const first = await open(t, "#play", seeded(seed));
    const tabs = [first, await first.context().newPage()];
    await gameOn(first);
    await tabs[1].goto(first.url());
    const games = new Map(); // each as it was left
    const unfinished = new Set();
    let solved = 0;
    let day = 4;

    /** `then` waits until the move has been made. */
    async function play(page, keys, then) {
      await page.locator("#typed").pressSequentially(keys);
      await then();
      const game = await gameOn(page);
      games.set(game.name, game.table);
      unfinished.add(game.name);
      if (game.isLast && !game.isOpen) unfinished.delete(game.name);
    }
    const moves = [
      async (page, { cards, steps, name }) => {
        if (steps)
          return play(page, "u", () =>
            page.locator("#steps li").waitFor({ state: "detached" }),
          );
        const rules = /rules=([^&]*)/.exec(name)[1];
        const target = /target=(\d+)/.exec(name)[1];
        const [{ example }] = rows(
          "solve",
          ...cards,
          "--rules",
          rules,
          "--target",
          target,
        );
        solved++;
        await play(page, `${example}\n`, () =>
          shows(
            page,
            "#record",
            `In all: ${solved} solved, for ${10 * solved} points`,
          ),
        );
      },
      (page, { cards, steps }) =>
        steps ||
        play(page, `${cards[0]}+${cards[1]}\n`, () =>
          page.locator("#steps li").waitFor(),
        ),
    ];
    const wanderings = [
      (page) =>
        choose(page, "[name=mode]", ["practice", "clock", "daily"], pick),
      (page) => choose(page, "[name=mode]", ["practice", "daily"], pick),
      (page) => choose(page, "[data-part=game]", ["24", "ten"], pick),
      (page) => page.click("#again"),
      (page) => page.reload(),
      (page) => follow(page, "#solve").then(() => follow(page, "#play")),
      async (page) => {
        day += pick([1, 2, -1]);
        await page.clock.setSystemTime(new Date(2030, 2, day, 12));
        for (const tab of tabs)
          if (tab.url().includes("daily"))
            await shows(
              tab,
              "#progress",
              new Date(2030, 2, day).toLocaleDateString("en", {
                dateStyle: "medium",
              }),
            );
      },
    ];
    for (let step = 0; step < 70; step++) {
      const page = pick(tabs);
      await page.bringToFront();
      const before = await gameOn(page);
      if (games.has(before.name))
        await showsTable(page, games.get(before.name));
      const game = await gameOn(page);
      if (below(2)) await pick(wanderings)(page);
      else if (game.isOpen) await pick(moves)(page, game);
      else if (!game.isLast) {
        await page.click("#next");
        await play(page, "", () => shows(page, "#play-status", "Tap a number"));
      }
    }

    // Every unfinished game is one tap away, and is as it was left.
    assert.ok(unfinished.size > 3 && solved > 3);
    await follow(first, "#play?game=young");
    await shows(first, "#unfinished-caption", `(${unfinished.size})`);
    const links = await first
      .locator("#unfinished a")
      .evaluateAll((all) => all.map(({ hash }) => hash));
    for (const link of links) {
      await follow(first, link);
      const { name, table } = await gameOn(first);
      assert.ok(unfinished.delete(name), name);
      assert.equal(table, games.get(name));
    }
    await shows(
      first,
      "#record",
      `In all: ${solved} solved, for ${10 * solved} points`,
    );
  });
