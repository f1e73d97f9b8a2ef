// Draws the list of the other matches that have been begun, each with a link to it.
import { byId, element } from "./dom";
import { sayGame } from "./games";
import { pointsOf } from "./match";
import { fieldsOf } from "./settings";
import { type Progress, unfinished } from "./stored_matches";
import { sayProgress } from "./table";
import { say, sayPoints } from "./words";

function item(progress: Progress): HTMLElement {
  const fields = fieldsOf(progress.link);
  const caption = [
    sayGame(fields),
    fields.mode === "clock" && say("PAGE_CLOCK"),
    sayProgress(fields, progress),
    sayPoints(pointsOf(progress)),
  ];
  const href = `#play?${progress.link}`;
  return element(
    "li",
    {},
    element("a", { href }, caption.filter(Boolean).join(" · ")),
  );
}

export function drawUnfinished(shown?: Progress): void {
  const others = unfinished().filter(({ link }) => link !== shown?.link);
  byId("unfinished").hidden = others.length === 0;
  byId("unfinished-caption").textContent = say(
    "PAGE_UNFINISHED",
    others.length,
  );
  byId("unfinished-games").replaceChildren(...others.map(item));
}
