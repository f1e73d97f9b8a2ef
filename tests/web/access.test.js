// Whether people can get the page, open it and use it, whatever their device and their sight.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import test from "node:test";
import axe from "axe-core";
import { DESKTOP, file, open, PHONE, shows } from "./browser.js";
import { states } from "./states.js";

test("it is small enough to mail", () =>
  assert.ok(statSync(file).size <= 800_000));

test("without WebAssembly or scripts, it says what it needs", async (t) => {
  const before = (context) =>
    context.addInitScript(() => delete globalThis.WebAssembly);
  for (const options of [{ before }, { javaScriptEnabled: false }]) {
    const page = await open(t, "", options);
    await shows(
      page,
      "#needs",
      /needs JavaScript and WebAssembly.*此页面需要/s,
    );
  }
});

for (const [colorScheme, device] of [
  ["light", DESKTOP],
  ["dark", { ...PHONE, viewport: { width: 320, height: 560 } }],
])
  test(`each state fits the screen, and axe finds no serious fault (${colorScheme})`, async (t) => {
    const page = await open(t, "", { ...device, colorScheme });
    await page.evaluate(axe.source);
    const faults = [];
    for await (const state of states(page)) {
      const { violations } = await page.evaluate(() => globalThis.axe.run());
      for (const { id, impact, nodes } of violations)
        if (["serious", "critical"].includes(impact))
          faults.push(`${state}: ${id} at ${nodes[0].target}`);
      if (
        (await page.evaluate(() => document.documentElement.scrollWidth)) >
        device.viewport.width
      )
        faults.push(`${state}: too wide`);
    }
    assert.deepEqual(faults, []);
  });
