"""A reward function for training language models on the 24 game."""
from ctypes import (CDLL, byref, c_int, c_size_t, c_void_p,
                    create_string_buffer)

CLASSIC, EXTRACT, CORRECT = 1, 2, 0

lib = CDLL("libhand24.so.0")
game = c_void_p()
if lib.hand24_open(None, byref(game), None):
    raise MemoryError


def reward(cards: list[int], reply: str, target: int = 24) -> float:
    text = reply.encode(errors="replace")
    judgement, error = c_void_p(), create_string_buffer(512)
    if lib.hand24_check(game, (c_int * len(cards))(*cards),
                        c_size_t(len(cards)), CLASSIC, target, text,
                        c_size_t(len(text)), EXTRACT, byref(judgement), error):
        raise ValueError(error.value.decode())
    verdict = lib.hand24_judgement_verdict(judgement)
    lib.hand24_judgement_free(judgement)
    return 1.0 if verdict == CORRECT else 0.0


if __name__ == "__main__":
    print(reward([3, 3, 8, 8], r"So we get \boxed{8 \div (3 - 8/3)}."))
    print(reward([3, 3, 8, 8], "<answer>6+6+6+6</answer>"))
