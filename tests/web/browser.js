// What the page's tests share: a copy of the page in a real browser, and the command line.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { chromium } from "playwright-core";

const build = process.env.BUILD;
const folder = mkdtempSync(`${tmpdir()}/page-`);
export const file = `${folder}/copy.html`;
copyFileSync(`${build}/hand24.html`, file);

export const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"])
    .toString()
    .trim(),
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const hand24 = (...words) =>
  spawnSync(`${build}/hand24`, words.map(String), { encoding: "utf8" }).stdout;

/** The test fails if the page throws, or asks for anything but itself. */
export async function open(test, link, options = {}) {
  const page = await browser.newPage({
    locale: "en-GB",
    offline: true,
    ...options,
  });
  const faults = [];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) =>
      // Playwright's own clock tries to run in the preview's sandbox.
      message.type() === "error" &&
      !message.text().includes("in 'about:blank'") &&
      faults.push(message.text()),
  );
  page.on("request", (request) => {
    if (
      !/^(blob|data):/.test(request.url()) &&
      !request.url().startsWith(`file://${file}`)
    )
      faults.push(request.url());
  });
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(`file://${file}${link}`);
  return page;
}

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

export const shows = (page, selector, text) =>
  page.locator(selector).filter({ hasText: text }).waitFor();

export const plain = (written) =>
  written
    .replaceAll(" ", "")
    .replaceAll("−", "-")
    .replaceAll("×", "*")
    .replaceAll("÷", "/");
