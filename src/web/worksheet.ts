// The panel that previews and prints worksheets. The library writes them, as it does for `deal`.
import { toCode } from "./code";
import { button, byId, patiently, tell } from "./dom";
import { Engine, type Replies } from "./engine";
import { type Panel, randomSeed, Settings, showFault } from "./settings";
import { say, sentences } from "./words";

/** The width of a sheet on a screen, with its margins. */
const PAPER_PIXELS = 764;
const status = byId("worksheet-status");
const preview = byId("preview").attachShadow({ mode: "open" });
const engine = new Engine();
let settings: Settings;

/** The sheets are part of this page, and not in a frame, so that the browser's Print reaches them. */
function showSheets(html: string): void {
  const sheets = new DOMParser().parseFromString(html, "text/html");
  preview.replaceChildren(...sheets.querySelectorAll("style, section"));
  byId("paper").hidden = button("print").disabled = !html;
}

function showSet({
  count,
  wanted,
  skipped,
  strangers,
  html,
}: Replies["worksheet"]): void {
  showSheets(count ? html : "");
  if (count === wanted)
    tell(status, say("PAGE_DEALT", skipped + 1, skipped + count));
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
  const exclude = (await engine.ask("left-out", fields)).hands.join("\n");
  const code = toCode("worksheet", { ...fields, exclude });
  showSet(
    await patiently(
      status,
      engine,
      engine.ask("worksheet", { ...fields, code }),
      update,
    ),
  );
}

function update(): void {
  engine.cancel();
  tell(status, "");
  showSheets("");
  if (settings.isComplete())
    make().catch((cause) => settings.report(cause, status));
}

/** A series is one seed's order of hands, and a set is a stretch of it. */
function turnSet(direction: number): void {
  const { skip, hands, sheets } = settings.fields;
  const next = Number(skip) + direction * Number(hands) * Number(sheets);
  if (!isNaN(next)) settings.change({ skip: String(Math.max(0, next)) });
}

function adapt(parts: URLSearchParams): void {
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
  button("next-set").onclick = () => turnSet(1);
  button("last-set").onclick = () => turnSet(-1);
  button("new-series").onclick = () =>
    settings.change({ seed: randomSeed(), skip: "0" });
  return { settings, adapt, update };
}
