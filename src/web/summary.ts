// Draws the end of a match: the total, and each hand with its working.
import { byId, element, stepAsWritten } from "./dom";
import { type Match, missOf, pointsOf } from "./match";
import { saySolved } from "./scores";
import { say, sayPoints } from "./words";

export function drawSummary({ progress }: Match): void {
  const { results, deals } = progress;
  const won = [...results.keys()].filter((at) => results[at].won);
  const near = won.filter((at) => missOf(progress, at)).length;
  byId("total").textContent = say(
    "PAGE_FINISHED",
    saySolved(won.length - near, near),
    sayPoints(pointsOf(progress)),
  );
  byId("new-best").hidden = !progress.isBest;
  byId("results").replaceChildren(
    ...results.map(({ won, points, lines }, at) => {
      const { cards, target } = deals[at];
      const working = lines
        .map((line) => stepAsWritten(line).replaceAll(" ", "\u00A0"))
        .join("; ");
      return element(
        "li",
        {},
        element(
          "b",
          {},
          `${cards.map(({ value }) => value).join(" ")} → ${target}`,
        ),
        element("span", { className: won ? "won" : "" }, sayPoints(points)),
        element("small", {}, won ? working : `${say("PAGE_SHOWN")} ${working}`),
      );
    }),
  );
}
