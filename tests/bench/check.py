"""Times hand24.check beside a checker on ast and Fraction, for make bench."""
import random
import timeit

import hand24
import plain

rng = random.Random(1)
hands = [rng.choices(range(1, 14), k=4) for _ in range(20_000)]
cases = [(hand, "({}{}{}){}({}{}{})".format(
    hand[0], *(part for card in hand[1:] for part in
               (rng.choice("+-*/"), card)))) for hand in hands]


def seconds(check):
    return timeit.timeit(lambda: all(check(*case) is not None
                                     for case in cases), number=1)


ratio = sorted(seconds(plain.check) / seconds(hand24.check)
               for _ in range(5))[2]
print(f"{'Python check, beside ast and Fraction':46} "
      f"{f'{ratio:.1f} x':22} {'10 x':9} {'ok' if ratio >= 10 else 'MISSED'}")
