// Draws the record of used hands.
import { byId, element } from "./dom";
import { sayGame } from "./games";
import { fieldsOf } from "./settings";
import { isSaved, recall } from "./storage";
import { entries, type Entry, handsIn } from "./used";
import { language, say, sayDate } from "./words";

const HOW = {
  printed: "PAGE_USED_PRINTED",
  opened: "PAGE_USED_OPENED",
  passed: "PAGE_USED_PASSED",
};

function item({ link, hands, how, time }: Entry): HTMLElement {
  const fields = fieldsOf(link);
  const caption = [
    fields.title || sayGame(fields),
    say("PAGE_USED_COUNT", hands.length),
    say(HOW[how]),
    time && sayDate(new Date(time)),
  ];
  const list = hands.map((hand) =>
    hand.replace("=", " → ").replaceAll(" ", "\u00A0"),
  );
  return element(
    "li",
    {},
    element(
      "details",
      {},
      element("summary", {}, caption.filter(Boolean).join(" · ")),
      element("a", { href: `#worksheet?${link}` }, say("PAGE_USED_SHOW")),
      element("p", {}, list.join("; ")),
    ),
  );
}

let drawn = "";

export function drawUsed(): void {
  // Drawing it again would close the entries that are open.
  const state = `${language()} ${isSaved("used")} ${recall("used")}`;
  if (state === drawn) return;
  drawn = state;
  const all = entries();
  byId("used-caption").textContent = say("PAGE_USED", handsIn(all).size);
  byId("used-sets").replaceChildren(...all.map(item));
  byId("unsaved").hidden = isSaved("used");
  // A button that is really disabled would lose the keyboard's focus.
  for (const id of ["undo-used", "clear-used"])
    byId(id).setAttribute("aria-disabled", String(all.length === 0));
}
