// The panel that previews and prints worksheets.
import { button, byId, patiently, tell } from "./dom";
import { Engine } from "./engine";
import { seriesOf } from "./series";
import {
  fieldsOf,
  type Panel,
  queryOf,
  randomSeed,
  Settings,
  showFault,
} from "./settings";
import { makeSheets, type Sheets } from "./sheets";
import { drawStatus } from "./sheets_status";
import { onChangeElsewhere, recall } from "./storage";
import {
  addEntry,
  clearEntries,
  endOfUsed,
  type Entry,
  isSetOf,
  undoEntry,
} from "./used";
import { drawUsed } from "./used_list";
import { takeOverPrinted } from "./printed";
import { say } from "./words";

/** The width of a sheet on a screen, with its margins. */
const PAPER_PIXELS = 764;
/** These settings change how the sheets look, and not which hands they have. */
const LOOKS = ["title", "ramp", "with-solutions"];

const status = byId("worksheet-status");
const preview = byId("preview").attachShadow({ mode: "open" });
const engine = new Engine();
let settings: Settings;
let shown: Sheets | undefined;
/** Where the next set is sought. With no series, it holds for the link that is being followed. */
let start: { series?: string; place: number } | undefined;
let isFromKey = false;
let updates = 0;

const endOf = ({ places }: Sheets) => places[places.length - 1] + 1;

/** The sheets are part of this page, and not in a frame, so that the browser's Print reaches them. */
function showSheets(html: string): void {
  const sheets = new DOMParser().parseFromString(html, "text/html");
  preview.replaceChildren(...sheets.querySelectorAll("style, section"));
  byId("paper").hidden = !html;
  byId("worksheet").classList.toggle("has-sheets", Boolean(html));
  for (const id of ["print", "next-set"])
    byId(id).setAttribute("aria-disabled", String(!html));
}

function showStatus(): void {
  drawUsed();
  if (shown) drawStatus(shown, Boolean(settings.fields.repeats));
}

function countAsUsed(how: Entry["how"]): void {
  if (!shown?.html) return;
  const link = queryOf({ ...settings.fields, exclude: "", repeats: "" });
  addEntry({
    link,
    hands: shown.hands,
    end: endOf(shown),
    how,
    time: Date.now(),
  });
  showStatus();
}

async function make(mine: number): Promise<void> {
  const { fields } = settings;
  await takeOverPrinted();
  if (mine !== updates) return;
  const series = seriesOf(fields);
  const place =
    start && (start.series ?? series) === series
      ? start.place
      : endOfUsed(series);
  shown = await makeSheets(engine, fields, place);
  const { set, html, places, strangers } = shown;
  settings.settle({ set, skip: "" });
  const wasNamed = fields.skip || fields.set !== "next";
  start = { series, place: wasNamed ? (places[0] ?? 0) : place };
  showSheets(html);
  if (isFromKey) countAsUsed("opened");
  isFromKey = false;
  showStatus();
  if (status.className === "bad") status.scrollIntoView({ block: "nearest" });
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

function goOn(): void {
  if (!shown) return;
  countAsUsed("passed");
  start = { series: seriesOf(settings.fields), place: endOf(shown) };
  settings.change({ set: "next" });
}

/** Full sheets stay as they are, since they may be on paper. Others can now have more hands. */
function afterFreeing(): void {
  if (shown && shown.hands.length === shown.wanted) showStatus();
  else settings.change({ set: "next" });
}

/** Undoing Next set goes back to the set before. */
function undo(): void {
  const entry = undoEntry();
  const { set, hands, sheets, ...others } = fieldsOf(entry?.link ?? "");
  const isOnScreen = entry && shown && isSetOf(entry, shown.hands);
  if (isOnScreen) showStatus();
  else if (set && seriesOf(others) === seriesOf(settings.fields))
    settings.change({ set, hands, sheets });
  else afterFreeing();
}

/** A link with a seed asks for the very sheets that it names. Any other gets unused hands. */
function adapt(parts: URLSearchParams, isAsked: boolean): void {
  const typed = fieldsOf(recall("settings.worksheet") ?? "");
  const place = parts.get("skip") || parts.get("set") || "0";
  const hasSeed = Boolean(parts.get("seed"));
  isFromKey = parts.has("used");
  parts.delete("used");
  start = undefined;
  if (!isAsked || !hasSeed) {
    if (hasSeed && /^\d{1,9}(\.|$)/.test(place))
      start = { place: parseInt(place) };
    parts.delete("skip");
    parts.delete("set");
  } else if (!parts.get("exclude") || !parts.get("set")) {
    // Only `skip` depends on the hands that are left out, so it goes only with the link's own.
    parts.delete("skip");
    parts.set(parts.get("exclude") ? "skip" : "set", place);
  }
  // One seed keeps the used hands together at the start of each series, and so keeps codes short.
  if (!hasSeed)
    parts.set(
      "seed",
      /^\d{1,19}$/.test(typed.seed) ? typed.seed : randomSeed(),
    );
  // What was typed stays: the hands to leave out, and the title, which a code lacks.
  for (const name of isFromKey ? ["exclude", "title"] : ["exclude"])
    if (!parts.get(name)) parts.set(name, typed[name] ?? "");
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
    afterFreeing();
  });
  onChangeElsewhere("used", showStatus);
  return { settings, adapt, update };
}
