// One job in each panel, in Firefox and in WebKitGTK. .ci/browsers runs this.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { execFileSync, spawnSync } from "node:child_process";
import test from "node:test";
import { drive } from "./webdriver.js";

const ENTER = "\uE007";
const BROWSERS = {
  Firefox: {
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
    canPrint: true,
  },
  // Its driver has no command for printing.
  WebKitGTK: { driver: "WebKitWebDriver", capabilities: {} },
};

async function solve({ click, type, shows }) {
  for (const place of [3, 3, 8, 8])
    await click(`#keypad button:nth-child(${place})`);
  await shows("#best", /8 ÷ \(3 − 8 ÷ 3\) = 24/);
  await type("#answer", `8/3=8/3${ENTER}3-8/3=1/2`);
  await shows("#verdict", /step 2: 3-8\/3 is 1\/3, not 1\/2/);
  await shows("#marked mark", /^3-8\/3=1\/2$/);
}

/** The tiles are 1 8 10 3 6 8. */
async function play({ call, run, click, type, shows }) {
  await run("location.hash = '#play?game=countdown&seed=7'");
  await shows("#goal", /Make 614/);
  for (const selector of [
    ".card:nth-child(2)",
    '[value="*"]',
    ".card:nth-child(6)",
  ])
    await click(`#table ${selector}`);
  await shows("#steps", /8 × 8 = 64/);
  await call("/refresh", {});
  await type("#typed", `(64-3)*10+6${ENTER}`);
  await shows("#steps", /= 616/);
  await click("#declare");
  await shows("#play-status", /616 is 2 away. You score 7 points/);
  await shows("#way", /= 614/);
}

async function makeSheets({ run, click, shows }) {
  await run("location.hash = '#worksheet?seed=7&sheets=2'");
  await shows("#worksheet-status", /No hand here/);
  await click("#next-set");
  await shows("#used-caption", /24/);
  await shows("#worksheet-status", /No hand here/);
  const preview = "document.getElementById('preview').shadowRoot";
  assert.equal(
    await run(`return ${preview}.querySelectorAll('.answers li').length`),
    24,
  );
}

async function print({ call }) {
  for (const page of [
    { width: 21, height: 29.7 },
    { width: 21.59, height: 27.94 },
  ]) {
    const input = Buffer.from(await call("/print", { page }), "base64");
    const pages = execFileSync("pdftotext", ["-", "-"], { input })
      .toString()
      .split("\f");
    assert.deepEqual(
      pages.slice(0, -1).map((text) => /Name|Answers|Next set/.exec(text)?.[0]),
      ["Name", "Name", "Answers"],
    );
  }
}

for (const [name, { driver, capabilities, canPrint }] of Object.entries(
  BROWSERS,
))
  test(
    name,
    { skip: spawnSync(driver, ["--help"]).error && `without ${driver}` },
    async (t) => {
      const browser = await drive(t, driver, capabilities);
      await browser.call("/url", {
        url: `file://${process.env.BUILD}/hand24.html#solve?lang=en`,
      });
      for (const job of [solve, play, makeSheets, ...(canPrint ? [print] : [])])
        await t.test(job.name, () => job(browser));
    },
  );
