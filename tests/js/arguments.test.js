// What callers hand the package: it is read as they mean it, or refused with its cause.
import assert from "node:assert/strict";
import test from "node:test";
import { hand24 } from "./installed.js";

const { check, count, deal, find, hint, moves, solve, targets } = hand24;

test("cards come in any list, and as text", () => {
  for (const cards of [
    "8,3,8,3",
    "３ ３ ８ ８",
    ["3♥", 3n, "8", 8],
    Uint8Array.of(3, 3, 8, 8),
    [3, 3, 8, 8].values(),
  ])
    assert.deepEqual(
      solve(cards, { target: "24", rules: undefined, facesTen: false }),
      ["8/(3-8/3)"],
    );
  assert.equal(moves([-1.5, "-16"])[0].step.endsWith("= 24"), true);
  assert.equal(check("K 2 2 Q", "K+Q+2+2", { facesTen: true }).correct, true);
});

test("bad input throws its cause, and the module goes on working", () => {
  for (const [call, name, message] of [
    [() => solve(), "TypeError", /cards are text or a list, not undefined/],
    [() => solve(3388), "TypeError", /not 3388/],
    [
      () => solve(new Set([3, 3, 8, 8])),
      "TypeError",
      /cards are text or a list/,
    ],
    [
      () => solve([3, null]),
      "TypeError",
      /a card is a number or text, not null/,
    ],
    [() => solve([[3, 8]]), "TypeError", /not a list/],
    [() => solve([3, 8], 24), "TypeError", /options are an object/],
    [() => solve([3, 8], { targett: 11 }), "TypeError", /not 'targett'/],
    [
      () => solve([3, 8], { target: null }),
      "TypeError",
      /target is a number or text/,
    ],
    [
      () => solve([3, 8], { fewest: "false" }),
      "TypeError",
      /fewest is true or false/,
    ],
    [() => targets([3, 8], { target: 11 }), "TypeError", /not 'target'/],
    [() => check([3, 8]), "TypeError", /an answer is text/],
    [() => find([3, 8], { target: 2 ** 60 }), "TypeError", /is a bigint/],
    [() => deal({ exclude: "3 3 8 8" }), "TypeError", /a list of hands/],
    [
      () => deal({ exclude: [3, 3, 8, 8] }),
      "TypeError",
      /cards are text or a list/,
    ],
    [() => solve([]), "RangeError", /no cards/],
    [() => solve("3388"), "RangeError", /spaces/],
    [() => find("3388"), "RangeError", /spaces/],
    [() => solve([3, 8.5]), "RangeError", /'8.5' is not a whole number/],
    [() => solve([3, -8]), "RangeError", /negative/],
    [() => solve([3, NaN]), "RangeError", /'NaN' is not a card/],
    [() => solve(["3 3", 8]), "RangeError", /'3 3' is not one card/],
    [() => solve([3, "", 8]), "RangeError", /'' is not one card/],
    [() => solve(["3\x1f3", 8]), "RangeError", /is not a card/],
    [() => solve(Array(5000).fill(1)), "RangeError", /not 5000/],
    [() => solve([3, 8], { target: "" }), "RangeError", /the target is/],
    [() => solve([3, 8], { rules: "whole\0" }), "RangeError", /is no rule/],
    [() => solve([3, 8], { rules: "classic:pow" }), "RangeError", /use find/],
    [() => solve([3, 8], { limit: -1 }), "RangeError", /limit takes/],
    [() => targets([3, 8], { low: 2000 }), "RangeError", /low takes/],
    [() => hint([3, 8], { level: 4 }), "RangeError", /level takes/],
    [() => moves([3, 8], { rules: "flat" }), "RangeError", /brackets/],
    [
      () => check([3, 8], "3*8", { backtrack: true }),
      "RangeError",
      /needs steps/,
    ],
    [() => deal({ maxCard: 14 }), "RangeError", /^maxCard takes/],
    [() => deal({ n: 0 }), "RangeError", /^n takes/],
    [() => deal({ n: 2000 }), "RangeError", /only 1362 such hands exist/],
    [
      () => deal({ exclude: ["3 8 x"] }),
      "RangeError",
      /cannot leave out '3 8 x'/,
    ],
    [
      () => deal({ exclude: ["3 3 8 8 24"] }),
      "RangeError",
      /no hand in exclude has 4 cards/,
    ],
  ]) {
    assert.throws(call, { name, message }, String(call));
    assert.equal(count([3, 3, 8, 8]), 1);
  }
});

test("any text gets a verdict", () => {
  for (const answer of [
    "",
    "\uD800",
    "3*8\0",
    "(".repeat(1e6),
    "3*8 ".repeat(1e6),
  ])
    assert.equal(check([3, 8], answer).verdict, "unreadable");
  assert.equal(
    check([3, 8], `${"思".repeat(1e6)}<answer>3×8</answer>`, { extract: true })
      .answer,
    "3×8",
  );
});

test("a target past 2^53 stays exact", () => {
  const cards = [999999999, 999999997];
  const target = 999999999n * 999999997n;
  assert.equal(find(cards, { target }).reached, target);
  assert.throws(() => find(cards, { target: String(target) }), /bigint/);
});

test("a deal is fresh without a seed, and leaves out what it is told to", () => {
  const keys = (deals) => deals.map(({ hand }) => hand.join(" "));
  const first = deal({ n: 700 });
  assert.notDeepEqual(deal({ n: 700, exclude: [] }), first);
  assert.equal(deal({ maxCard: 10, exclude: ["1 2 J K"] }).length, 1);
  const exclude = new Set(first.map(({ hand }) => hand.toReversed()));
  assert.equal(
    new Set(keys([...first, ...deal({ n: 662, exclude })])).size,
    1362,
  );
});
