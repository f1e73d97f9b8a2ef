// The panel that previews and prints worksheets. The library writes them, as it does for `deal`.
import { toCode } from "./code";
import { button, byId, patiently, tell } from "./dom";
import { Engine, type Replies } from "./engine";
import {
  endOfPrinted,
  hasPrintedHands,
  noteOpened,
  notePrinted,
  seriesOf,
  startOfNext,
  startOfPrevious,
} from "./series";
import {
  type Panel,
  queryOf,
  randomSeed,
  Settings,
  showFault,
} from "./settings";
import { recall, remember } from "./storage";
import { spelledOut } from "./typed_hand";
import { say, sentences } from "./words";

/** The width of a sheet on a screen, with its margins. */
const PAPER_PIXELS = 764;
const status = byId("worksheet-status");
const preview = byId("preview").attachShadow({ mode: "open" });
const engine = new Engine();
let settings: Settings;
let series = ""; // that was shown last; empty while a link is being followed

/** The sheets are part of this page, and not in a frame, so that the browser's Print reaches them. */
function showSheets(html: string): void {
  const sheets = new DOMParser().parseFromString(html, "text/html");
  preview.replaceChildren(...sheets.querySelectorAll("style, section"));
  byId("paper").hidden = button("print").disabled = !html;
}

function showSet(
  html: string,
  { wanted, skip: skipped, excluded }: Replies["left-out"],
): void {
  const count = html.split("<li><b>").length - 1;
  const strangers = excluded
    .filter((one) => !one.matters)
    .map((one) => one.hand);
  showSheets(count ? html : "");
  if (count === wanted)
    tell(
      status,
      say(
        hasPrintedHands(settings.fields) ? "PAGE_PRINTED" : "PAGE_DEALT",
        skipped + 1,
        skipped + count,
      ),
    );
  else
    tell(
      status,
      sentences(
        say(count ? "PAGE_RUNNING_OUT" : "PAGE_RUN_OUT", count, wanted),
        say("PAGE_FOR_MORE"),
      ),
      "bad",
    );
  if (strangers.length)
    showFault(
      settings.control("exclude"),
      say("PAGE_STRANGERS", strangers.slice(0, 10).join("; ")),
    );
  button("next-set").disabled = count < wanted;
  button("last-set").disabled = skipped === 0;
}

async function make(): Promise<void> {
  const { fields } = settings;
  fields.exclude = spelledOut(fields.exclude, fields);
  const read = await engine.ask("left-out", fields);
  const exclude = read.excluded.map(({ hand }) => hand).join("\n");
  const code = toCode("worksheet", { ...fields, exclude });
  const asked = engine.ask("worksheet", { ...fields, code });
  showSet((await patiently(status, engine, asked, update)).html, read);
}

function update(): void {
  const { fields } = settings;
  if (!series) noteOpened(fields);
  else if (series !== seriesOf(fields))
    settings.control("skip").value = String(endOfPrinted(fields));
  series = seriesOf(fields);
  byId("old-series").hidden = !recall("old-series");
  engine.cancel();
  tell(status, "");
  showSheets("");
  if (settings.isComplete())
    make().catch((cause) => settings.report(cause, status));
}

function turnTo(start: number): void {
  if (!isNaN(start)) settings.change({ skip: String(start) });
}

/** The series that is left can be had back. */
function leaveSeries(leave: () => void): void {
  remember("old-series", queryOf(settings.fields));
  leave();
}

/** The second click of a double click would pass a set over. */
function onSingleClick(id: string, action: () => void): void {
  button(id).onclick = ({ detail }) => detail > 1 || action();
}

function adapt(parts: URLSearchParams): void {
  series = "";
  if (!parts.get("seed")) parts.set("seed", randomSeed());
}

export function makeWorksheet(): Panel {
  settings = new Settings(byId("worksheet-form"));
  new ResizeObserver(([{ contentRect }]) =>
    byId("preview").style.setProperty(
      "--scale",
      String(Math.min(1, contentRect.width / PAPER_PIXELS) || 1),
    ),
  ).observe(byId("paper"));
  button("print").onclick = () => print();
  addEventListener("beforeprint", () => {
    if (byId("paper").offsetParent) notePrinted(settings.fields);
  });
  onSingleClick("next-set", () => turnTo(startOfNext(settings.fields)));
  onSingleClick("last-set", () => turnTo(startOfPrevious(settings.fields)));
  onSingleClick("new-series", () =>
    leaveSeries(() => settings.change({ seed: randomSeed() })),
  );
  onSingleClick("old-series", () => {
    const link = `#worksheet?${recall("old-series")}`;
    leaveSeries(() => (location.hash = link));
  });
  return { settings, adapt, update };
}
