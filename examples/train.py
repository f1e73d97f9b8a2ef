"""Rewards, and labels for steps, as a training script uses them."""
import hand24

# As TRL calls it, with the dataset's columns.
print(hand24.rewards.trl(
    ["<answer>(70-60)*3</answer>", "<answer>70-60+3</answer>", "I give up"],
    nums=[[3, 60, 70]] * 3, target=[30] * 3))

# As verl calls it.
print(hand24.rewards.verl("countdown", "<answer>3 × (70 − 60)</answer>",
                          {"numbers": [3, 60, 70], "target": 30}))

found = hand24.check([1, 2, 3, 4], "1+2=3\n3*4=12\n12*2=24", steps=True)
print(found.verdict, found.step, found.lost_at)
print([move.step for move in hand24.moves([3, 3, 4]) if move.winning])
