// Says what is so of the sheets on the screen, by holding their hands against the record as it is now.
import { button, byId, tell } from "./dom";
import type { Sheets } from "./sheets";
import { entries, handsIn, isSetOf, keyOf } from "./used";
import { say, sentences } from "./words";

/** Sheets that fall short have seen the whole of their series. */
function sayShortfall(
  { order, hands, wanted, isLeftOut }: Sheets,
  used: Set<string>,
): string {
  const shown = new Set(hands);
  const others = order.filter(
    (one) => !isLeftOut(one) && !shown.has(keyOf(one)),
  );
  const count = hands.length;
  if (!count) return say(others.length ? "PAGE_RUN_OUT" : "PAGE_NO_HANDS");
  if (others.some((one) => !used.has(keyOf(one))))
    return say("PAGE_SHORT_SET", count, wanted);
  return sentences(
    say("PAGE_RUNNING_OUT", count, wanted),
    say(others.length ? "PAGE_FEWER_OR_REPEATS" : "PAGE_FEWER"),
  );
}

export function drawStatus(sheets: Sheets, allowsRepeats: boolean): void {
  const { order, places, hands, wanted, isLeftOut, hasCode } = sheets;
  const all = entries();
  const own = all.findIndex((one) => isSetOf(one, hands));
  const used = handsIn(all.filter((_, at) => at !== own));
  const repeats = hands.filter((hand) => used.has(hand)).length;
  const listed = places.filter((place) => isLeftOut(order[place])).length;
  const isShort = hands.length < wanted;
  const isUnwanted = listed > 0 || (repeats > 0 && !allowsRepeats);
  tell(
    byId("worksheet-status"),
    sentences(
      isShort && sayShortfall(sheets, allowsRepeats ? new Set() : used),
      repeats > 0 && say("PAGE_REPEATED", repeats, hands.length),
      listed > 0 && say("PAGE_LISTED", listed, hands.length),
      own >= 0 && say("PAGE_COUNTED"),
      own === 0 && say("PAGE_CAN_UNDO"),
      hands.length > 0 &&
        own < 0 &&
        repeats + listed === 0 &&
        say("PAGE_UNUSED"),
      hands.length > 0 && !hasCode && say("PAGE_NO_CODE"),
    ),
    isShort || isUnwanted ? "bad" : "plain",
  );
  button("print").textContent = say(
    own >= 0 ? "PAGE_PRINT_AGAIN" : "PAGE_PRINT",
  );
  button("print").className = own >= 0 || isUnwanted ? "" : "primary";
  button("next-set").className = own >= 0 || isUnwanted ? "primary" : "";
}
