// Which of the targets from 1 to 1000 a hand can make, a hundred at a time.
import { asWritten, byId, element, showProblem, tell } from "./dom";
import { Engine, type Fields } from "./engine";
import { say } from "./words";

const hundred = byId<HTMLSelectElement>("hundred");
const answer = byId("map-answer");
const engine = new Engine();

for (let first = 1; first < 1000; first += 100)
  hundred.append(element("option", {}, `${first}–${first + 99}`));

/** It answers in place and leaves the form alone, so that nothing moves under the finger. */
function showHow(fields: Fields, target: number): void {
  engine.ask("solutions", { ...fields, target: String(target) }).then(
    ({ solutions: [first] }) =>
      tell(
        answer,
        first
          ? `${asWritten(first.text)} = ${target}`
          : say("PAGE_NO_SOLUTION", target),
      ),
    (cause) => showProblem(answer, cause),
  );
}

function showCells(fields: Fields, made: number[]): void {
  const cells = Array.from({ length: 100 }, (_, at) => {
    const target = 100 * hundred.selectedIndex + at + 1;
    const className = made.includes(target) ? "made" : "";
    const cell = element(
      "button",
      { className, onclick: () => showHow(fields, target) },
      String(target),
    );
    cell.setAttribute(
      "aria-label",
      `${target} ${say(className ? "PAGE_MAP_MADE" : "PAGE_MAP_MISSED")}`,
    );
    return cell;
  });
  byId("cells").replaceChildren(...cells);
}

export function showTargetMap(fields: Fields): void {
  byId("map").hidden = true;
  engine.ask("targets", { ...fields, target: "" }).then(
    ({ made }) => {
      byId("map").hidden = false;
      byId("map-caption").textContent = say("PAGE_MAP", made.length);
      tell(answer, say("PAGE_MAP_PICK"));
      hundred.selectedIndex = Math.min(
        9,
        Math.floor(((Number(fields.target) || 1) - 1) / 100),
      );
      hundred.oninput = () => showCells(fields, made);
      showCells(fields, made);
    },
    // The panel names any fault in the hand, and over six cards have no map.
    () => undefined,
  );
}
