"""The reward functions behind hand24.rewards."""
import difflib
import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from hand24 import _core
from hand24._completions import Completion, opens_reasoning, reply_in
from hand24._game import Cards, Judgement, Target
from hand24._other_target import is_list, refuse_other_target

Truth = Mapping[str, Any] | str


class _Assumed(int):
    """A default that can be told from the same number when it is given."""


_NO_TARGET = _Assumed(24)


def _column(name: str, given: Any, length: int) -> Collection[Any]:
    if isinstance(given, (str, bytes)) or not isinstance(given, Collection):
        return [given] * length
    if len(given) != length:
        raise ValueError(f"{length} completions came with {len(given)} {name}")
    return given


def _puzzle_in(ground_truth: Truth | None) -> tuple[Cards, Target, str | None]:
    # Parquet gives a column one type, so mixed data sets store JSON text.
    is_json = isinstance(ground_truth, str) and "{" in ground_truth
    truth = json.loads(str(ground_truth)) if is_json else ground_truth
    if not isinstance(truth, Mapping):
        raise TypeError(f"ground_truth is a mapping, not {type(truth)}")
    cards = truth.get("numbers")
    cards = truth.get("nums") if cards is None else cards
    target = truth.get("target")
    target = truth.get("goal") if target is None else target
    if cards is None or target is None:
        raise ValueError("ground_truth needs 'numbers' and 'target'")
    return cards, target, truth.get("rules")


class Rewards(NamedTuple):
    """Reward functions with chosen scores; see `make`."""

    correct: float
    wrong: float
    missing: float
    marker: str | None
    rules: str | None
    steps: bool = False
    unary_minus: bool = False
    thinking: bool | None = None
    backtrack: bool = False
    rounded: bool = False
    faces_ten: bool = False
    within: int | None = None
    near: float | None = None

    def _judge(self, text: str, cards: Cards, target: Target = 24,
               rules: str | None = None) -> Judgement:
        return _core.grade(
            cards, text, target,
            next(name for name in (self.rules, rules, "classic")
                 if name is not None),
            extract=True, marker=self.marker, steps=self.steps,
            unary_minus=self.unary_minus, backtrack=self.backtrack,
            rounded=self.rounded, faces_ten=self.faces_ten, within=self.within)

    def score(self, reply: Completion, cards: Cards, target: Target = 24,
              rules: str | None = None, prompt: object = None) -> float:
        """The reward for one reply. Its prompt may show that it thinks."""
        text, has_reasoned = reply_in(reply)
        thinks = self.thinking
        if thinks is None:
            thinks = opens_reasoning(prompt)
        if thinks and not has_reasoned:
            text = "<think>" + text
        try:
            found = self._judge(text, cards, target, rules)
        except ValueError:
            # Raises again if the puzzle is at fault. If not, the reply
            # claimed "no solution" past the solver's limits.
            self._judge("", cards, target, rules)
            return self.wrong
        if found.correct:
            return self.correct
        if found.verdict == "near":
            halfway = (self.correct + self.wrong) / 2
            return halfway if self.near is None else self.near
        return self.wrong if found.answer else self.missing

    def trl(self, completions: Sequence[Completion],
            nums: Collection[Cards] | None = None,
            target: Target | Collection[Target] = _NO_TARGET,
            **rest: Any) -> list[float]:
        """For TRL's `reward_funcs`, which passes the dataset's columns."""
        if isinstance(completions, (str, bytes)):
            raise TypeError("completions is a list, with one for each puzzle")
        for name in "numbers", "hand":
            column = rest.pop(name, None)
            nums = column if nums is None else nums
        if nums is None:
            raise TypeError(
                "the dataset needs a column 'nums', 'numbers' or 'hand'")
        length = len(completions)
        prompts: Any = rest.get("prompts")
        if not is_list(prompts) or len(prompts) != length:
            prompts = [None] * length
        hands = _column("nums", nums, length)
        if target is _NO_TARGET:
            target = self._target_among(rest, hands)
        return list(map(self.score, completions, hands,
                        _column("targets", target, length),
                        _column("rules", rest.get("rules"), length), prompts))

    def _target_among(self, columns: Mapping[str, Any],
                      hands: Collection[Cards]) -> Any:
        if "goal" in columns:
            return columns["goal"]
        for name, column in columns.items():
            values = column if is_list(column) else [column] * len(hands)
            for cards, value in zip(hands, values):
                refuse_other_target(cards, self.faces_ten, name, value)
        return _NO_TARGET

    def _with_options(self, given: Mapping[str, Any]) -> "Rewards":
        """verl passes arguments of its own too, so most others are no slip."""
        options = {key: given[key] for key in self._fields if key in given}
        for key in given.keys() - options.keys():
            for meant in difflib.get_close_matches(key, self._fields, 1, 0.75):
                raise TypeError(f"unknown option {key!r}; is it {meant!r}?")
        return make(**self._asdict() | options) if options else self

    def verl(self, data_source: object = None, solution_str: Completion = None,
             ground_truth: Truth | None = None, extra_info: object = None, *,
             solution_strs: Sequence[Completion] | None = None,
             ground_truths: Collection[Truth] = (),
             **rest: Any) -> Any:
        """For verl's `custom_reward_function`, under any of its managers.

        It gives a score, or for the batch manager's `solution_strs` a list.
        It takes the options of `make` too, as verl's `reward_kwargs`.
        """
        rewards = self._with_options(rest)
        if solution_strs is None:
            return rewards.score(solution_str, *_puzzle_in(ground_truth))
        return [rewards.score(reply, *_puzzle_in(truth)) for reply, truth
                in zip(solution_strs, ground_truths, strict=True)]


def make(correct: float = 1.0, wrong: float = 0.1, missing: float = 0.0,
         marker: str | None = "<answer>", rules: str | None = None,
         steps: bool = False, unary_minus: bool = False,
         thinking: bool | None = None, *, backtrack: bool = False,
         rounded: bool = False, faces_ten: bool = False,
         within: int | None = None, near: float | None = None) -> Rewards:
    """An object whose `trl` and `verl` give these scores.

    With no marker, any usual one counts. With no rules, a puzzle's own field
    `rules` names them, or else they are "classic". With `thinking` the prompt
    has opened <think>, so a reply that never closes it has no answer; left
    out, it is on where `trl` is given a prompt that ends so. An answer that
    misses by at most `within` scores `near`, or else halfway between `wrong`
    and `correct`. The other options are those of `check`.
    """
    if near is not None and within is None:
        raise ValueError("near needs within, which says how near is near")
    rewards = Rewards(float(correct), float(wrong), float(missing), marker,
                      rules, steps, unary_minus, thinking, backtrack, rounded,
                      faces_ten, within, None if near is None else float(near))
    rewards._judge("", "1 1")  # so that a bad option raises now
    return rewards
