"""Reward functions with the calling conventions of TRL and verl.

A correct answer inside <answer> gets 1, any other answer there 0.1, and a
reply without one 0. No reply raises, but a puzzle of the wrong type does.
"""
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from hand24._game import Cards, Target, check

Completion = str | bytes | Sequence[Mapping[str, Any]] | Mapping[str, Any]


def _reply_text(completion: Completion) -> str | bytes:
    if isinstance(completion, (str, bytes)):
        return completion
    messages = [completion] if isinstance(completion, Mapping) else completion
    if not all(isinstance(message, Mapping) for message in messages):
        raise TypeError("a completion is text, or a list of chat messages")
    for message in reversed(messages):
        if message.get("role", "assistant") == "assistant":
            content = message.get("content") or ""
            if isinstance(content, (str, bytes)):
                return content
            return "".join(dict(part).get("text") or "" for part in content)
    return ""


def _column(name: str, given: Any, length: int) -> Collection[Any]:
    if isinstance(given, (str, bytes)) or not isinstance(given, Collection):
        return [given] * length
    if len(given) != length:
        raise ValueError(f"{length} completions came with {len(given)} {name}")
    return given


class Rewards(NamedTuple):
    """Reward functions with chosen scores; see `make`."""

    correct: float
    wrong: float
    missing: float
    marker: str | None
    rules: str | None

    def score(self, reply: Completion, cards: Cards, target: Target = 24,
              rules: str | None = None) -> float:
        """The reward for one reply."""
        rules = self.rules or ("classic" if rules is None else rules)
        text = _reply_text(reply)
        try:
            found = check(cards, text, target, rules, extract=True,
                          marker=self.marker)
        except ValueError:
            # Raises again if the puzzle is at fault. If not, the reply
            # claimed "no solution" past the solver's limits.
            check(cards, "", target, rules)
            return self.wrong
        if found.correct:
            return self.correct
        return self.wrong if found.answer else self.missing

    def trl(self, completions: Sequence[Completion], nums: Collection[Cards],
            target: Target | Collection[Target] = 24,
            **rest: Any) -> list[float]:
        """For TRL's `reward_funcs`, which passes the dataset's columns."""
        if isinstance(completions, (str, bytes)):
            raise TypeError("completions is a list, with one for each puzzle")
        length = len(completions)
        return list(map(self.score, completions, _column("nums", nums, length),
                        _column("targets", target, length),
                        _column("rules", rest.get("rules"), length)))

    def verl(self, data_source: object, solution_str: Completion,
             ground_truth: Mapping[str, Any], extra_info: object = None,
             **rest: Any) -> float:
        """For verl's `custom_reward_function`."""
        if not isinstance(ground_truth, Mapping):
            raise TypeError(
                f"ground_truth is a mapping, not {type(ground_truth)}")
        if "numbers" not in ground_truth or "target" not in ground_truth:
            raise ValueError("ground_truth needs 'numbers' and 'target'")
        return self.score(solution_str, ground_truth["numbers"],
                          ground_truth["target"], ground_truth.get("rules"))


def make(correct: float = 1.0, wrong: float = 0.1, missing: float = 0.0,
         marker: str | None = "<answer>", rules: str | None = None) -> Rewards:
    """An object whose `trl` and `verl` give these scores.

    With no marker, any usual one counts. With no rules, a puzzle's own field
    `rules` names them, or else they are "classic".
    """
    check("1 1", "", rules="classic" if rules is None else rules,
          marker=marker)
    return Rewards(float(correct), float(wrong), float(missing), marker, rules)


trl = make().trl
verl = make().verl
