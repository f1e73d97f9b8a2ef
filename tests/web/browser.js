// What the page's tests share: a copy of the page in a real browser, and the command line.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { launch } from "../js/chromium.js";

export { dice, hand24, rows } from "../js/command.js";

const build = process.env.BUILD;
const folder = mkdtempSync(`${tmpdir()}/page-`);
export const file = `${folder}/copy.html`;
copyFileSync(`${build}/hand24.html`, file);
writeFileSync(`${file}.empty.html`, "<p>");

export const PHONE = {
  viewport: { width: 360, height: 560 },
  isMobile: true,
  hasTouch: true,
};
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Opens the page for someone who has never been there. `before` prepares the browser, and
 * `stored` its storage. The test fails if the page throws, or asks for anything but itself.
 */
export async function open(test, link, { before, stored, ...options } = {}) {
  const context = await browser.newContext({
    locale: "en-GB",
    offline: true,
    ...options,
  });
  const faults = [];
  context.setDefaultTimeout(20_000);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on(
    "console",
    (message) => message.type() === "error" && faults.push(message.text()),
  );
  context.on("request", (request) => {
    if (
      !/^(blob|data):/.test(request.url()) &&
      !request.url().startsWith(`file://${file}`)
    )
      faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await before?.(context);
  const page = await context.newPage();
  // Not in an init script: one that touches a file's storage sometimes gets an empty one for the page.
  if (stored) {
    await page.goto(`file://${file}.empty.html`);
    await page.evaluate((entries) => {
      for (const [key, value] of entries)
        globalThis.localStorage[`hand24.${key}`] = value;
    }, Object.entries(stored));
  }
  await page.goto(`file://${file}${link}`);
  await page.locator("#language:visible, #needs:visible").waitFor();
  return page;
}

/** Options for `open` under which `page.clock` sets the time. */
export const withClock = (time = "2030-03-04T12:00") => ({
  before: (context) => context.clock.install({ time }),
});

/** Returns once the page has seen the new link. */
export const follow = (page, link) =>
  page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        globalThis.addEventListener("hashchange", () => resolve(), {
          once: true,
        });
        document.location.hash = hash;
      }),
    link,
  );

/** Of the elements that match, those of the panel that is shown. */
export const visible = (page, selector) =>
  page.locator(selector).filter({ visible: true });

export async function shows(page, selector, text) {
  try {
    await visible(page, selector).filter({ hasText: text }).first().waitFor();
  } catch {
    assert.fail(
      `${selector} lacks ${text}: ${await page.locator(selector).allInnerTexts()}`,
    );
  }
}

/** The message that stands right after a field. */
export const faultAt = (name) =>
  `label:has([name="${name}"][aria-invalid]) + .fault`;

export async function assertInView(page, selector) {
  const { x, y, width, height } = await visible(page, selector)
    .first()
    .boundingBox();
  const view = page.viewportSize();
  assert.ok(
    x >= 0 &&
      y >= 0 &&
      x + width <= view.width + 1 &&
      y + height <= view.height + 1,
    `${selector} is out of view, at ${x}, ${y}`,
  );
}

export const plain = (written) =>
  written
    .replaceAll(" ", "")
    .replaceAll("−", "-")
    .replaceAll("×", "*")
    .replaceAll("÷", "/");

/** With their targets, as in "3 3 8 8=24". */
export const handsOnSheets = (page) =>
  page
    .locator("#preview .hands li")
    .evaluateAll((items) =>
      items.map(
        (item) =>
          item.firstChild.ariaLabel +
          item.lastChild.textContent.replace(" ", ""),
      ),
    );
