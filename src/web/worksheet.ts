// The panel that previews and prints worksheets. The library writes them, as it does for `deal`.
import { toCode } from "./code";
import { button, byId, patiently, tell } from "./dom";
import { Engine, type Fields, type Puzzle, type Replies } from "./engine";
import {
  type Chosen,
  nextSet,
  orderOf,
  placesWhere,
  runsOf,
  seriesOf,
  setByRuns,
} from "./series";
import {
  fieldsOf,
  type Panel,
  queryOf,
  randomSeed,
  Settings,
  showFault,
} from "./settings";
import { onChangeElsewhere, recall } from "./storage";
import { spelledOut } from "./typed_hand";
import {
  addEntry,
  clearEntries,
  endOfUsed,
  entries,
  type Entry,
  handsIn,
  isSetOf,
  keyOf,
  takeOverPrinted,
  undoEntry,
} from "./used";
import { drawUsed } from "./used_list";
import { say, sentences } from "./words";

/** The width of a sheet on a screen, with its margins. */
const PAPER_PIXELS = 764;
/** Nobody would type a longer one. */
const LONGEST_CODE = 60;
/** These settings change how the sheets look, and not which hands they have. */
const LOOKS = ["title", "ramp", "with-solutions"];

interface Sheets extends Chosen {
  wanted: number;
  isLeftOut: (one: Puzzle) => boolean;
  hasCode: boolean;
}

const status = byId("worksheet-status");
const preview = byId("preview").attachShadow({ mode: "open" });
const engine = new Engine();
let settings: Settings;
let shown: Sheets | undefined;
/** Where the next set is sought. With no series, it holds for the link that is being followed. */
let start: { series?: string; place: number } | undefined;
let isFromKey = false;
let takingOver: Promise<void> | undefined;
let updates = 0;

const handsOf = ({ order, places }: Chosen) =>
  places.map((place) => keyOf(order[place]));
const endOf = ({ places }: Chosen) => places[places.length - 1] + 1;

/** The sheets are part of this page, and not in a frame, so that the browser's Print reaches them. */
function showSheets(html: string): void {
  const sheets = new DOMParser().parseFromString(html, "text/html");
  preview.replaceChildren(...sheets.querySelectorAll("style, section"));
  byId("paper").hidden = !html;
  byId("worksheet").classList.toggle("has-sheets", Boolean(html));
  for (const id of ["print", "next-set"])
    byId(id).setAttribute("aria-disabled", String(!html));
}

function sayShortfall(
  { order, places, wanted }: Sheets,
  used: Set<string>,
): string {
  const count = places.length;
  const repeatsHelp =
    !settings.fields.repeats && order.some((one) => used.has(keyOf(one)));
  const advice = repeatsHelp
    ? count
      ? "PAGE_FEWER_OR_REPEATS"
      : "PAGE_TARGET_OR_REPEATS"
    : count
      ? "PAGE_FEWER"
      : "PAGE_NO_HANDS";
  return sentences(
    (count > 0 || repeatsHelp) &&
      say(count ? "PAGE_RUNNING_OUT" : "PAGE_RUN_OUT", count, wanted),
    say(advice),
  );
}

/** Holds the hands on the screen against the record as it is now. */
function showStatus(): void {
  drawUsed();
  if (!shown) return;
  const { order, places, wanted, isLeftOut, hasCode } = shown;
  const hands = handsOf(shown);
  const all = entries();
  const others = all.filter((one) => !isSetOf(one, hands));
  const isUsed = others.length < all.length;
  const used = handsIn(others);
  const repeats = places.filter(
    (place, at) => used.has(hands[at]) || isLeftOut(order[place]),
  ).length;
  const hasUnwanted = repeats > 0 && !settings.fields.repeats;
  const isShort = places.length < wanted;
  tell(
    status,
    sentences(
      isShort && sayShortfall(shown, used),
      repeats > 0 && say("PAGE_REPEATED", repeats, places.length),
      isUsed && say("PAGE_COUNTED"),
      !isUsed && repeats === 0 && places.length > 0 && say("PAGE_UNUSED"),
      !hasCode && places.length > 0 && say("PAGE_NO_CODE"),
    ),
    isShort || hasUnwanted ? "bad" : "plain",
  );
  button("print").textContent = say(isUsed ? "PAGE_PRINT_AGAIN" : "PAGE_PRINT");
  button("print").className = isUsed || hasUnwanted ? "" : "primary";
  button("next-set").className = isUsed || hasUnwanted ? "primary" : "";
}

function countAsUsed(how: Entry["how"]): void {
  if (!shown?.places.length) return;
  const link = queryOf({ ...settings.fields, exclude: "", repeats: "" });
  addEntry({
    link,
    hands: handsOf(shown),
    end: endOf(shown),
    how,
    time: Date.now(),
  });
  showStatus();
}

async function choose(
  fields: Fields,
  { wanted, excluded }: Replies["left-out"],
  isLeftOut: Sheets["isLeftOut"],
): Promise<Chosen> {
  const first = (count: number) => orderOf(engine, fields, count);
  if (fields.skip) {
    const skip = Number(fields.skip);
    const order = await first(skip + wanted + excluded.length);
    return {
      order,
      places: placesWhere(order, (one) => !isLeftOut(one)).slice(
        skip,
        skip + wanted,
      ),
    };
  }
  if (fields.set !== "next")
    return setByRuns(first, fields.set.split(".").map(Number), wanted);
  const series = seriesOf(fields);
  const used = handsIn(fields.repeats ? [] : entries());
  const from =
    start && (start.series ?? series) === series
      ? start.place
      : endOfUsed(series);
  return nextSet(
    first,
    from,
    wanted,
    (one) => !isLeftOut(one) && !used.has(keyOf(one)),
  );
}

async function make(mine: number): Promise<void> {
  const { fields } = settings;
  await (takingOver ??= takeOverPrinted());
  if (mine !== updates) return;
  const read = await engine.ask("left-out", {
    ...fields,
    exclude: spelledOut(fields.exclude, fields),
  });
  const { wanted, excluded } = read;
  const leftOut = new Set(excluded.map(({ hand }) => hand));
  const isLeftOut = ({ hand }: Puzzle) => leftOut.has(hand.join(" "));
  const chosen = await choose(fields, read, isLeftOut);
  const { order, places } = chosen;
  const [skip = 0, ...runs] = runsOf(chosen, wanted);
  const code = toCode("worksheet", {
    ...fields,
    exclude: "",
    skip: String(skip),
    runs: runs.join("."),
  });
  const hasCode = code.replaceAll("-", "").length <= LONGEST_CODE;
  const taken = new Set(places);
  const passed = order
    .slice(skip, places.length < wanted ? undefined : endOf(chosen))
    .filter((_, at) => !taken.has(skip + at));
  const { html } = await engine.ask("worksheet", {
    ...fields,
    skip: String(skip),
    exclude: passed.map(({ hand }) => hand.join(" ")).join("\n"),
    code: hasCode ? code : "",
  });
  // With no hands there is no set to come back to.
  settings.settle({
    skip: "",
    set: places.length ? [skip, ...runs].join(".") : "next",
  });
  start = { series: seriesOf(fields), place: places[0] ?? 0 };
  shown = { ...chosen, wanted, isLeftOut, hasCode };
  showSheets(places.length ? html : "");
  if (isFromKey) countAsUsed("opened");
  isFromKey = false;
  showStatus();
  if (status.className === "bad") status.scrollIntoView({ block: "nearest" });
  const strangers = excluded
    .filter(({ matters }) => !matters)
    .map(({ hand }) => hand);
  if (strangers.length)
    showFault(
      settings.control("exclude"),
      say("PAGE_STRANGERS", strangers.slice(0, 10).join("; ")),
    );
}

function update(changed?: string): void {
  if (changed && !LOOKS.includes(changed)) {
    settings.settle({ set: "next", skip: "" });
    isFromKey = false;
  }
  shown = undefined;
  const mine = ++updates;
  engine.cancel();
  tell(status, "");
  showSheets("");
  drawUsed();
  if (settings.isComplete())
    patiently(status, engine, make(mine), () => update()).catch((cause) =>
      settings.report(cause, status),
    );
}

function chooseAgain(from = start): void {
  start = from;
  settings.change({ set: "next", skip: "" });
}

function goOn(): void {
  if (!shown) return;
  countAsUsed("passed");
  chooseAgain({ series: seriesOf(settings.fields), place: endOf(shown) });
}

/** The set that is taken back comes onto the screen again, if it is of this series. */
function undo(): void {
  const fields = fieldsOf(undoEntry()?.link ?? "");
  const series = seriesOf(fields);
  chooseAgain(
    series === seriesOf(settings.fields)
      ? { series, place: parseInt(fields.set ?? fields.skip) }
      : start,
  );
}

/** A link with a seed asks for the very sheets that it names. Any other gets unused hands. */
function adapt(parts: URLSearchParams, isAsked: boolean): void {
  const place = parts.get("skip") || parts.get("set");
  isFromKey = parts.has("used");
  parts.delete("used");
  start = undefined;
  if (isAsked && parts.get("seed")) {
    if (!place) parts.set("skip", "0");
    return;
  }
  if (parts.get("seed") && /^\d{1,9}(\.|$)/.test(place ?? ""))
    start = { place: parseInt(place ?? "") };
  parts.delete("skip");
  parts.delete("set");
  // One seed keeps the used hands together at the start of each series, and so keeps codes short.
  if (!parts.get("seed"))
    parts.set(
      "seed",
      fieldsOf(recall("settings.worksheet") ?? "").seed || randomSeed(),
    );
}

/** The second click of a double click would pass a set over, or take a second one back. */
function onClick(id: string, action: () => void): void {
  button(id).onclick = ({ detail }) => {
    if (detail < 2 && button(id).getAttribute("aria-disabled") !== "true")
      action();
  };
}

export function makeWorksheet(): Panel {
  settings = new Settings(byId("worksheet-form"));
  new ResizeObserver(([{ contentRect }]) =>
    byId("preview").style.setProperty(
      "--scale",
      String(Math.min(1, contentRect.width / PAPER_PIXELS) || 1),
    ),
  ).observe(byId("paper"));
  onClick("print", () => print());
  addEventListener("beforeprint", () => {
    if (!byId("worksheet").hidden) countAsUsed("printed");
  });
  onClick("next-set", goOn);
  onClick("undo-used", undo);
  onClick("clear-used", () => {
    if (!confirm(say("PAGE_CLEAR_USED_SURE"))) return;
    clearEntries();
    chooseAgain();
  });
  onChangeElsewhere("used", showStatus);
  return { settings, adapt, update };
}
