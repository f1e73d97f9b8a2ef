// The panel that previews and prints worksheets. The library writes them, as it does for `deal`.
import { byId, type Panel, patiently, randomSeed, showProblem } from "./dom";
import { Engine } from "./engine";
import { control, fieldsOf } from "./link";
import { say } from "./words";

const PAPER_PIXELS = 780;
const form = byId<HTMLFormElement>("worksheet-form");
const status = byId("worksheet-status");
const preview = byId<HTMLIFrameElement>("preview");
const printButton = byId<HTMLButtonElement>("print");
const engine = new Engine();

async function make(): Promise<void> {
  const fields = fieldsOf(form);
  const sheet = await patiently(
    status,
    engine,
    engine.ask("worksheet", fields),
  );
  const hands = sheet.split('class="working"').length - 1;
  status.textContent = say(
    hands < Number(fields.hands) * Number(fields.sheets)
      ? "PAGE_TOO_FEW"
      : "PAGE_DEALT",
    hands,
  );
  // A new frame for each sheet keeps the browser's history clean.
  preview.remove();
  preview.srcdoc = sheet;
  byId("paper").append(preview);
}

function update(): void {
  control(form, "seed").value ||= randomSeed();
  printButton.disabled = true;
  status.textContent = "";
  make().catch((cause) => showProblem(status, cause));
}

new ResizeObserver(([{ contentRect }]) => {
  preview.style.setProperty(
    "--scale",
    String(contentRect.width / PAPER_PIXELS || 1),
  );
}).observe(byId("paper"));
preview.onload = () => (printButton.disabled = !preview.srcdoc);
printButton.onclick = () => preview.contentWindow?.print();
byId("shuffle").onclick = () => {
  control(form, "seed").value = "";
  form.dispatchEvent(new Event("input"));
};

export const worksheet: Panel = { form, update, redraw: update };
