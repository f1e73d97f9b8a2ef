// The package gives what the command gives, on seeded hands and answers.
import assert from "node:assert/strict";
import test from "node:test";
import { batch, dice, rows } from "./command.js";
import { hand24 } from "./installed.js";

const BRACKETED = ["classic", "whole", "countdown", "whole:no-div:no-negative"];
const RULES = [...BRACKETED, "flat", "chain:add-sub"];
const { below, pick } = dice(1);

const puzzles = (count, rules, most = 5) =>
  Array.from({ length: count }, () => ({
    hand: Array.from({ length: 2 + below(most - 1) }, () =>
      below(pick([14, 14, 101])),
    ),
    target: pick([24, 1 + below(100)]),
    rules: pick(rules),
  }));

/** Calls `compare` with each record's cards and options, and the command's row for it. */
function eachRow(records, words, compare) {
  const found = batch(records, ...words);
  assert.equal(found.length, records.length);
  records.forEach(({ hand, rules, target, answer }, at) => {
    const row = found[at];
    const call = () =>
      compare(at % 2 ? hand : hand.join(" "), { rules, target }, row, answer);
    if (row.error)
      assert.throws(call, { name: "RangeError", message: row.error });
    else call();
  });
}

test("solve, count, solvable and difficulty", () =>
  eachRow(
    puzzles(1500, RULES, 6),
    ["solve", "--with-solutions"],
    (hand, options, row) => {
      assert.deepEqual(hand24.solve(hand, options), row.solutions);
      assert.deepEqual(
        hand24.solve(hand, { ...options, limit: 2 }),
        row.solutions.slice(0, 2),
      );
      assert.equal(hand24.count(hand, options), row.solution_count);
      assert.equal(hand24.solvable(hand, options), row.solvable);
      assert.equal(hand24.difficulty(hand, options), row.difficulty);
    },
  ));

test("the fewest cards", () =>
  eachRow(
    puzzles(200, ["countdown"], 6),
    ["solve", "--with-solutions", "--fewest"],
    (hand, options, row) =>
      assert.deepEqual(
        hand24.solve(hand, { ...options, fewest: true }),
        row.solutions,
      ),
  ));

test("targets", () => {
  const hands = puzzles(300, RULES, 6).map(({ hand, rules }) => ({
    hand,
    rules,
  }));
  eachRow(
    hands,
    ["targets", "--range", "5-2000"],
    (hand, { rules }, { reachable }) => {
      const made = (reachable?.match(/[\d-]+/g) ?? []).flatMap((range) => {
        const [low, high = low] = range.split("-").map(Number);
        return Array.from({ length: high - low + 1 }, (_, at) => low + at);
      });
      assert.deepEqual(
        hand24.targets(hand, { rules, low: 5, high: 2000 }),
        made,
      );
    },
  );
});

test("find", () => {
  const records = [
    ...puzzles(200, BRACKETED, 12),
    ...puzzles(100, ["classic:pow:sqrt", "whole:ordered:join"], 4),
  ];
  eachRow(
    records,
    ["find", "--within", 3, "--with-steps"],
    (hand, options, { solvable, example, reached, steps }) =>
      assert.deepEqual(hand24.find(hand, { ...options, within: 3 }), {
        solvable,
        example,
        reached,
        steps: steps ?? [],
      }),
  );
});

test("moves and hint", () => {
  eachRow(puzzles(300, BRACKETED), ["moves"], (hand, options, row) =>
    assert.deepEqual(hand24.moves(hand, options), row.moves),
  );
  for (const level of [1, 2, 3])
    eachRow(
      puzzles(200, RULES),
      ["hint", "--level", level],
      (hand, options, { solvable, steps, example }) =>
        assert.deepEqual(hand24.hint(hand, { ...options, level }), {
          solvable,
          steps: steps ?? [],
          example,
        }),
    );
});

/** Right, wrong and garbled ones, plain or as working. */
function answerTo({ hand, rules, target }) {
  const guess = hand.reduce(
    (sum, card) => `${pick([sum, `(${sum})`])}${pick([..."+-*/×÷"])}${card}`,
  );
  const { steps, example } = hand24.hint(hand, { rules, target, level: 3 });
  const answer = pick([
    guess,
    example ?? "no solution",
    steps.join("\n") || "无解",
    `-${guess}`,
  ]);
  const at = below(answer.length);
  return pick([
    answer,
    answer,
    answer.slice(0, at) + pick([..."7)=é\0\x1f"]) + answer.slice(at + 1),
    `Well. <answer>${answer}</answer>`,
  ]);
}

for (const [words, chosen] of [
  [[], {}],
  [["--extract", "--unary-minus"], { extract: true, unaryMinus: true }],
  [["--marker", "<answer>"], { marker: "<answer>" }],
  [["--within", 10], { within: 10 }],
  [["--steps"], { steps: true }],
  [
    ["--steps", "--backtrack", "--rounded"],
    { steps: true, backtrack: true, rounded: true },
  ],
])
  test(`check ${words.join(" ")}`, () => {
    const records = puzzles(1000, chosen.steps ? BRACKETED : RULES).map(
      (one) => ({ ...one, answer: answerTo(one) }),
    );
    const verdicts = new Set();
    eachRow(records, ["check", ...words], (hand, options, row, answer) => {
      const { correct, verdict, value, step, lostAt } = hand24.check(
        hand,
        answer,
        { ...options, ...chosen },
      );
      assert.deepEqual(
        [correct, verdict, value, step, lostAt],
        [
          row.verdict === "correct",
          row.verdict,
          row.value,
          row.step ?? null,
          row.lost_at ?? null,
        ],
        JSON.stringify([hand, answer, options]),
      );
      verdicts.add(verdict);
    });
    assert.ok(verdicts.size >= 4);
  });

test("deal", () => {
  for (const [line, options] of [
    [
      "--level easy --max-card 9 --ramp",
      { level: "easy", maxCard: 9, ramp: true },
    ],
    ["--rules countdown --skip 5", { rules: "countdown", skip: 5 }],
    [
      "--deck 0-9 --size 5 --target 10-30",
      { deck: "0-9", size: 5, target: "10-30" },
    ],
    ["--unsolvable --rules flat", { unsolvable: true, rules: "flat" }],
  ])
    assert.deepEqual(
      hand24.deal({ ...options, n: 20, seed: 2n ** 63n }),
      rows("deal", "-n", 20, "--seed", 2n ** 63n, ...line.split(" ")).map(
        ({ hand, target }) => ({ hand, target }),
      ),
    );
});
