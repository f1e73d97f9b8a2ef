"""Finds the text in a completion, in any shape that a trainer hands over."""
import warnings
from collections.abc import Collection, Mapping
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
    if content is not None and content == content:
        warnings.warn(f"a completion holds {type(content)} in place of text,"
                      " and so has no answer")
    return ""


def _has_reasoned(message: Mapping[str, Any]) -> bool:
    content = message.get("content")
    parts = content if isinstance(content, (list, tuple)) else ()
    return (any(message.get(key) is not None for key in _REASONING)
            or any(isinstance(part, Mapping) and part.get("type") in _REASONING
                   for part in parts))


def reply_in(completion: object) -> Reply:
    """A chat stands for its last message from the assistant."""
    if isinstance(completion, Mapping):
        completion = [completion]
    if isinstance(completion, (str, bytes)) or not isinstance(completion,
                                                              Collection):
        return Reply(_text_of(completion))
    for message in reversed(list(completion)):
        if not isinstance(message, Mapping):
            return Reply(_text_of(message))
        if message.get("role", "assistant") == "assistant":
            return Reply(_text_of(message.get("content", message)),
                         _has_reasoned(message))
    return Reply("")
