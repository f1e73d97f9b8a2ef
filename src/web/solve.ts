// The panel that solves a hand: its keypad, and the answer under the cards.
import { asWritten, byId, element, patiently, tell, TYPING_PAUSE } from "./dom";
import {
  Cancelled,
  Engine,
  type Fields,
  Refusal,
  type Solution,
} from "./engine";
import { keysFor } from "./games";
import { clearFaults, type Panel, Settings, tidyRules } from "./settings";
import {
  hideSolutions,
  PAGE_SIZE,
  showSolutions,
  withSteps,
} from "./solutions";
import { showTargetMap } from "./target_map";
import { cardsInWord, runTogether } from "./typed_hand";
import { say, sentences } from "./words";
import { checkWorking } from "./working";

const status = byId("solve-status");
const best = byId("best");
const withExtras = byId("with-extras");
const engine = new Engine();
let settings: Settings;
let pause: number | undefined;

/** Their steps are open where no list of solutions follows. */
function showBest(solutions: Solution[], open = true): void {
  best.replaceChildren(...solutions.map((one) => withSteps(one, open)));
}

async function findNearest(fields: Fields, miss: string): Promise<void> {
  tell(status, miss);
  const { solutions, within, isUnknown } = await patiently(
    status,
    engine,
    engine.ask("nearest", fields),
    update,
  );
  const values = solutions.map(({ value }) => value);
  const phrase = values.length > 1 ? "PAGE_BOTH_NEAREST" : "PAGE_NEAREST";
  showBest(solutions);
  tell(
    status,
    sentences(
      miss,
      values.length
        ? say(phrase, ...values)
        : !isUnknown && say("PAGE_NOTHING_NEAR", within),
    ),
  );
}

async function offerExtras(fields: Fields): Promise<void> {
  const [way] = (await engine.ask("with-extras", fields)).solutions;
  if (!way) return;
  const rules = tidyRules(`${fields.rules}:pow:sqrt:fact`);
  withExtras.replaceChildren(
    `${say("PAGE_WITH_EXTRAS")} `,
    element("b", {}, `${asWritten(way.text)} = ${way.value}`),
    " ",
    element(
      "button",
      {
        type: "button",
        onclick: () =>
          settings.change({ rules: [...new Set(rules.split(":"))].join(":") }),
      },
      say("PAGE_ALLOW_EXTRAS"),
    ),
  );
}

async function solve(fields: Fields, readAs: string): Promise<void> {
  const asked = engine.ask("solutions", {
    ...fields,
    limit: String(PAGE_SIZE),
  });
  const found = await patiently(status, engine, asked, update);
  if (found.isUnknown)
    return tell(status, sentences(readAs, say("PAGE_UNKNOWN", found.target)));
  if (found.solutions.length === 0) {
    await findNearest(
      fields,
      sentences(
        readAs,
        say("PAGE_NO_SOLUTION", found.target),
        found.isLimited && say("PAGE_EXTENDED_LIMIT"),
      ),
    );
    return offerExtras(fields);
  }
  const count = found.count
    ? say(
        found.count > 1 ? "PAGE_SOLUTIONS" : "PAGE_ONE_SOLUTION",
        found.count.toLocaleString("en"),
      )
    : say("PAGE_ONE_FOUND");
  showBest(found.solutions.slice(0, 1), !found.count);
  tell(status, sentences(readAs, count, found.difficulty));
  showSolutions(engine, fields, found, 0);
}

/** Half a hand is no fault, and any other fault waits until the person has stopped typing. */
function explain(cause: unknown): void {
  if (cause instanceof Cancelled) return;
  if (
    cause instanceof Refusal &&
    ["NO_CARDS", "ONE_CARD", "ONE_LONG_CARD"].includes(cause.phrase)
  )
    tell(status, say("PAGE_TYPE_CARDS"));
  else pause = setTimeout(() => settings.report(cause, status), TYPING_PAUSE);
}

/** The keypad adds and takes one card at a time, so a word such as 3388 gets its spaces first. */
function cardsTyped(): string {
  const { fields } = settings;
  return cardsInWord(fields.hand, fields)?.join(" ") ?? fields.hand.trimEnd();
}

function showKeypad(fields: Fields): void {
  const keypad = byId("keypad");
  const keys = keysFor(fields);
  if (keypad.dataset.keys === String(keys)) return;
  keypad.dataset.keys = String(keys);
  keypad.replaceChildren(
    ...keys.map((key) => {
      const onclick = () =>
        settings.change({ hand: `${cardsTyped()} ${key}`.trim() });
      return element("button", { type: "button", tabIndex: -1, onclick }, key);
    }),
    byId("backspace"),
    byId("clear"),
  );
}

function update(): void {
  const typed = settings.fields;
  const cards = cardsInWord(typed.hand, typed);
  const hand = cards?.join(" ") ?? typed.hand;
  const fields: Fields = { ...typed, hand };
  clearTimeout(pause);
  clearFaults(settings.form);
  engine.cancel();
  showKeypad(fields);
  // What is on stays in sight.
  if (byId("extras").querySelector(":checked:enabled"))
    byId<HTMLDetailsElement>("extras").open = true;
  showBest([]);
  withExtras.replaceChildren();
  hideSolutions();
  showTargetMap(fields);
  checkWorking(fields);
  tell(
    status,
    fields.target
      ? ""
      : say(fields.hand ? "PAGE_TYPE_TARGET" : "PAGE_TYPE_CARDS"),
  );
  if (cards === null) explain(runTogether(hand, "hand"));
  else if (fields.target)
    solve(fields, cards ? say("PAGE_READ_AS", hand) : "").catch(explain);
}

export function makeSolve(): Panel {
  settings = new Settings(byId("solve-form"));
  byId("backspace").onclick = () =>
    settings.change({
      hand: cardsTyped().replace(/[\s,，、;]*[^\s,，、;]*$/, ""),
    });
  byId("clear").onclick = () => settings.change({ hand: "" });
  return { settings, update };
}
