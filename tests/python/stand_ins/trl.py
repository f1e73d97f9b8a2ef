"""Stands in for TRL: calls a reward as its GRPOTrainer does, with no model."""


class GRPOTrainer:
    def __init__(self, model, reward_funcs, train_dataset):
        self.reward = reward_funcs
        self.rows = list(train_dataset)

    def train(self):
        columns = {name: [row[name] for row in self.rows]
                   for name in self.rows[0]}
        replies = [[{"role": "assistant", "content": f"<answer>{example}"}]
                   for example in columns["example"]]
        scores = self.reward(prompts=columns.pop("prompt"),
                             completions=replies, completion_ids=[],
                             trainer_state=None, **columns)
        assert scores == [1] * len(self.rows) and self.reward.__name__
