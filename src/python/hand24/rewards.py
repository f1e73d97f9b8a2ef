"""Reward functions with the calling conventions of TRL and verl.

A correct answer inside <answer> gets 1, any other answer there 0.1, and a
reply without one 0. No reply raises, but a puzzle of the wrong type does.
"""
# verl may load this file by its path, under a name that no other process can
# import. What is defined elsewhere can still be pickled.
from hand24._completions import Completion
from hand24._rewards import Rewards, make

__all__ = ["Completion", "Rewards", "make", "trl", "verl"]

trl = make().trl
verl = make().verl
