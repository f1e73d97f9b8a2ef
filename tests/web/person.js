// Two people who use the page: one has only a finger, and the other only a keyboard.
import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, open, PHONE, visible } from "./browser.js";

export function byTouch(page) {
  const press = (selector) => visible(page, selector).first().tap();
  return {
    press,
    tick: press,
    async write(selector, text) {
      await press(selector);
      await visible(page, selector).fill(text);
    },
    // The list that opens belongs to the system, and not to the page.
    choose: (selector, label) =>
      visible(page, selector).selectOption({ label }),
    async enterCards(cards) {
      for (const card of cards)
        await press(`#keypad button:text-is("${card}")`);
    },
    /** A step such as ["7", "-", "3"]. */
    async step([left, operator, right]) {
      const card = (value) =>
        `.card:enabled:has(b:text-is("${value.replace("-", "−")}"))`;
      await page.locator(card(left)).first().tap();
      await press(`#operators [value="${operator}"]`);
      await page.locator(card(right)).last().tap();
    },
  };
}

export function byKeyboard(page) {
  const { keyboard } = page;
  async function reach(selector) {
    const control = await visible(page, selector).first().elementHandle();
    await control.waitForElementState("enabled");
    for (let presses = 0; presses < 200; presses++) {
      const key = await control.evaluate(
        (goal) =>
          goal !== document.activeElement &&
          (goal.compareDocumentPosition(document.activeElement) &
          goal.DOCUMENT_POSITION_FOLLOWING
            ? "Shift+Tab"
            : "Tab"),
      );
      if (!key) return control;
      await keyboard.press(key);
    }
    assert.fail(`Tab does not reach ${selector}`);
  }
  const pressWith = (key) => async (selector) => {
    await reach(selector);
    await keyboard.press(key);
  };
  async function write(selector, text) {
    await pressWith("Control+A")(selector);
    await keyboard.type(text);
  }
  return {
    press: pressWith("Enter"),
    tick: pressWith("Space"),
    write,
    async choose(selector, label) {
      const distance = await (
        await reach(selector)
      ).evaluate(
        (list, wanted) =>
          [...list.options].findIndex(({ text }) => text === wanted) -
          list.selectedIndex,
        label,
      );
      for (let moved = 0; moved < Math.abs(distance); moved++)
        await keyboard.press(distance > 0 ? "ArrowDown" : "ArrowUp");
    },
    enterCards: (cards) => write("[name=hand]", cards.join(" ")),
    step: ([left, operator, right]) =>
      keyboard.type(
        `${[left, right].map((value) => (/^\d+$/.test(value) ? value : `(${value})`)).join(operator)}\n`,
      ),
  };
}

/** Runs a job from the bare file: by touch and by keyboard, on a phone and on a desktop. */
export function job(name, run, options = {}) {
  for (const [screen, device] of Object.entries({
    phone: PHONE,
    desktop: DESKTOP,
  }))
    for (const [means, person] of Object.entries({
      touch: byTouch,
      keyboard: byKeyboard,
    }))
      test(`${name} (${screen}, ${means})`, async (t) => {
        const page = await open(t, "", {
          ...device,
          hasTouch: means === "touch",
          ...options,
        });
        const user = person(page);
        user.goTo = async (panel) => {
          await user.press(`#to-${panel}`);
          await page.locator(`#${panel}`).waitFor();
        };
        await run(page, user, t);
      });
}
