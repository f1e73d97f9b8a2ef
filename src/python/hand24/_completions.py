"""Finds the text in a completion, in any shape that a trainer hands over."""
from collections.abc import Collection, Mapping
from numbers import Real
from typing import Any, NamedTuple

Completion = str | bytes | Collection[Any] | Mapping[str, Any] | None

# Where a trainer or a server puts reasoning that it has split off.
_REASONING = ("reasoning_content", "reasoning", "thinking")


class Reply(NamedTuple):
    text: str
    has_reasoned: bool = False


def _text_of(content: object) -> str:
    if isinstance(content, str):
        return content
    if isinstance(content, bytes):
        return content.decode(errors="replace")
    if isinstance(content, Mapping):
        is_reasoning = content.get("type") in _REASONING
        return "" if is_reasoning else _text_of(content.get("text"))
    if isinstance(content, Collection):
        return "".join(map(_text_of, content))
    # pandas has NaN for None.
    if content is None or content != content:
        return ""
    raise TypeError(f"a completion holds {type(content)} in place of text;"
                    " if these are tokens, decode them first")


def _has_reasoned(message: Mapping[str, Any]) -> bool:
    content = message.get("content")
    parts = content if isinstance(content, (list, tuple)) else ()
    return (any(message.get(key) for key in _REASONING)
            or any(isinstance(part, Mapping) and part.get("type") in _REASONING
                   for part in parts))


def _whole_text_of(content: object) -> str:
    """pandas reads the reply "24" as a number."""
    is_number = isinstance(content, Real) and content == content
    return str(content) if is_number else _text_of(content)


def reply_in(completion: object) -> Reply:
    """A chat stands for its last message from the assistant."""
    if isinstance(completion, Mapping):
        completion = [completion]
    if isinstance(completion, (str, bytes)) or not isinstance(completion,
                                                              Collection):
        return Reply(_whole_text_of(completion))
    messages = [item for item in completion if isinstance(item, Mapping)
                and ("role" in item or "content" in item)]
    # Without messages, the items are the parts of one.
    for message in reversed(messages or [{"content": list(completion)}]):
        if message.get("role", "assistant") == "assistant":
            return Reply(_whole_text_of(message.get("content")),
                         _has_reasoned(message))
    return Reply("")


def opens_reasoning(prompt: object) -> bool:
    """A chat does so in a last message that the model is to carry on."""
    if isinstance(prompt, Collection) and not isinstance(prompt, (str, bytes)):
        last = list(prompt)[-1] if len(prompt) else None
        prompt = last.get("content") if isinstance(last, Mapping) else None
    return (isinstance(prompt, (str, bytes, Collection))
            and _text_of(prompt).rstrip().endswith("<think>"))
