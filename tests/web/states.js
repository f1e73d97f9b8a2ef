// Each look that the page can have, for the tests that go through them all. They work in any language.
import { follow, visible } from "./browser.js";

const ANSWER = "(12-9)*7+3\n"; // for the first hand of seed 7
const until = (page, selector) => visible(page, selector).first().waitFor();

async function type(page, text, outcome) {
  await until(page, ".card:enabled");
  await page.keyboard.type(text);
  await until(page, outcome);
}

/** A link, and what to do there: a function, or a selector to wait for. */
const STATES = {
  empty: ["#solve?game=24", "#solve-status:not(:empty)"],
  solved: [
    "#solve?hand=2,3,4,12",
    async (page) => {
      await page.click("#solutions summary");
      await page.fill("#answer", "4 − 3 = 1\n2 × 12 = 26\n26 × 1 = 26");
      await until(page, "#marked mark");
    },
  ],
  unfolded: [
    "#solve?hand=1,2,3,4,5",
    async (page) => {
      for (const fold of await page.locator("#solve .more summary").all())
        await fold.click();
      await page.click("#map-caption");
      await page.click("#cells .made");
    },
  ],
  missed: [
    "#solve?game=countdown&hand=25,50,75,100,3,6&target=340",
    "#best li",
  ],
  "with extras": ["#solve?hand=1,1,1,1", "#with-extras b"],
  found: [
    "#solve?hand=4,4,4,4&target=70&rules=classic:fact:join:pow:sqrt",
    "#map",
  ],
  "bad card": ["#solve?hand=3,3,8,?", ".fault"],
  "bad link": ["#solve?1=2", "#notice:not(:empty)"],
  dealt: ["#play?seed=8", ".card"],
  hinted: [
    "#play?seed=7&mode=daily",
    (page) => type(page, "12-9\nh", "#steps li"),
  ],
  won: ["#play?seed=7", (page) => type(page, ANSWER, ".card.winner")],
  race: [
    "#play?seed=7&mode=clock",
    (page) => type(page, ANSWER, "#play-status.good"),
  ],
  summary: [
    "#play?seed=20300304&mode=daily",
    async (page) => {
      await page.click("#skip");
      await page.click("#next");
      await page.click("#share");
      await until(page, "#results li");
    },
  ],
  ready: ["#play?game=countdown&seed=7&timer=1", "#start"],
  refused: [
    "#play?game=countdown&seed=7&large=4",
    (page) => type(page, "25-50\n", "#play-status.bad"),
  ],
  declared: [
    "#play?game=countdown&seed=7",
    async (page) => {
      await type(page, "(8*8-3)*10+6\n", "#steps li");
      await page.click("#declare");
      await until(page, "#way");
    },
  ],
  unfinished: ["#play?seed=9", (page) => page.click("#unfinished-caption")],
  "no hands": ["#play?seed=7&size=2&target=999", "#dealing.bad:not(:empty)"],
  sheets: ["#worksheet?seed=7&sheets=2", "#preview h1"],
  tiles: [
    "#worksheet?seed=7&game=countdown",
    async (page) => {
      await page.click("#worksheet .more summary");
      await until(page, "#preview h1");
    },
  ],
  record: [
    "#worksheet?seed=7&title=4B",
    async (page) => {
      await until(page, "#preview h1");
      await page.click("#next-set");
      await page.click("#used-caption");
      await until(page, "#preview h1");
      await page.click("#used-sets summary");
    },
  ],
  counted: ["#worksheet?seed=7", "#next-set.primary"],
  repeated: ["#worksheet?seed=7&game=whole&hands=20", "#worksheet-status.bad"],
  "used up": ["#worksheet?sheets=120", "#worksheet-status.bad"],
  "run out": ["#worksheet?seed=7&max-card=3", "#worksheet-status.bad"],
  "bad setting": ["#worksheet?seed=7&hands=0", ".fault"],
};

/** Brings the page into each state in turn, and yields its name. */
export async function* states(page) {
  for (const [name, [link, then]] of Object.entries(STATES)) {
    await page.evaluate(() =>
      document.querySelectorAll("details").forEach((one) => (one.open = false)),
    );
    await follow(page, link);
    await (typeof then === "string" ? until(page, then) : then(page));
    yield name;
  }
}
