"""Stands in for verl: reads its keys and files, and calls the reward."""
import importlib
import json
import sys

import datasets

KEY = "reward.custom_reward_function."
settings = dict(word.split("=", 1) for word in sys.argv[1:])
module = importlib.import_module(settings.pop(KEY + "path").split("pkg://")[1])
reward = getattr(module, settings.pop(KEY + "name"))
files = settings.pop("data.train_files"), settings.pop("data.val_files")
options = {key.split(f"+{KEY}reward_kwargs.")[1]: json.loads(value)
           for key, value in settings.items()}

for file in files:
    for row in datasets.load_dataset("parquet", data_files=file)["train"]:
        assert row["prompt"][0]["role"] == "user"
        for answer, score in (row["example"], 1), ("1+1", options["wrong"]):
            assert score == reward(
                data_source=row["data_source"],
                solution_str=f"<answer>{answer}</answer>",
                ground_truth=row["reward_model"]["ground_truth"],
                extra_info=row["extra_info"], **options)
