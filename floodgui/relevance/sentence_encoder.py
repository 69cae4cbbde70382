"""A sentence encoder that runs on this computer. Importing this needs the extra, and takes seconds."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import torch
from sentence_transformers import SentenceTransformer
from transformers.utils import logging

from floodgui.arrays import Flags, Floats
from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.progress import Progress

ENCODED_AT_ONCE = 16
LONGEST_IN_TOKENS = 256
# Every two texts of a step form a pair, so one pass through the encoder yields 120 pairs.
TEXTS_OF_EACH_CLASS = 8
EPOCHS = 3
FEWEST_STEPS = 12
MOST_STEPS = 200
LEARNING_RATE = 5e-5


class SentenceEncoder:
    def __init__(self, folder: Path) -> None:
        logging.disable_progress_bar()
        try:
            # On the processor, where the same seed gives the same result.
            model = SentenceTransformer(
                str(folder), device="cpu", local_files_only=True, trust_remote_code=False
            ).float()
            model.max_seq_length = min(model.max_seq_length or LONGEST_IN_TOKENS, LONGEST_IN_TOKENS)
            model.encode(["A trial."], show_progress_bar=False)
        except Exception as error:  # Each kind of file has its own parser, with its own errors.
            raise UserError(
                tr(
                    "The embedding model in “{folder}” cannot be used. Its files are incomplete, or it needs "
                    "program code of its own, which is never run. Choose another model."
                ).format(folder=folder)
            ) from error
        self._model = model

    def encode(self, texts: Sequence[str], progress: Progress) -> Floats:
        # Texts of like length need the least padding.
        order = np.argsort([len(text) for text in texts], kind="stable")
        batches: list[Floats] = []
        self._model.eval()
        with torch.no_grad(), self._ticking(lambda: progress(len(batches) * ENCODED_AT_ONCE / len(texts))):
            for start in range(0, len(texts), ENCODED_AT_ONCE):
                batch = [texts[index] for index in order[start : start + ENCODED_AT_ONCE]]
                batches.append(self._vectors(batch).numpy())
        return np.concatenate(batches)[np.argsort(order)]

    def fine_tune(self, texts: Sequence[str], truth: Flags, seed: int, progress: Progress) -> None:
        """SetFit's first stage: pairs of one class learn a cosine of 1, and mixed pairs one of 0."""
        random = np.random.default_rng(seed)
        steps = int(np.clip(EPOCHS * len(texts) / (2 * TEXTS_OF_EACH_CLASS), FEWEST_STEPS, MOST_STEPS))
        # The word table is most of a multilingual model, and a few labels touch hardly any of it.
        for module in self._model.modules():
            if isinstance(module, torch.nn.Embedding):
                module.requires_grad_(False)
        weights = [weight for weight in self._model.parameters() if weight.requires_grad]
        optimiser = torch.optim.AdamW(weights, LEARNING_RATE)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / (0.1 * steps), (steps - step) / (0.9 * steps))
        )
        classes = [np.flatnonzero(truth), np.flatnonzero(~truth)]
        self._model.train()
        step = 0
        with torch.random.fork_rng(devices=[]), self._ticking(lambda: progress(step / steps)):
            torch.manual_seed(seed)
            for step in range(steps):  # noqa: B007 (the ticks read it)
                batch = np.concatenate([random.permutation(each)[:TEXTS_OF_EACH_CLASS] for each in classes])
                vectors = self._vectors([texts[index] for index in batch])
                _pair_loss(vectors, torch.from_numpy(truth[batch])).backward()
                torch.nn.utils.clip_grad_norm_(weights, 1.0)
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()

    def _vectors(self, texts: list[str]) -> torch.Tensor:
        return self._model(self._model.preprocess(texts))["sentence_embedding"]

    @contextmanager
    def _ticking(self, tick: Callable[[], None]) -> Iterator[None]:
        """Tick at every layer, forwards and backwards, since a whole batch takes seconds."""

        def after_layer(layer: torch.nn.Module, inputs: object, output: torch.Tensor) -> None:
            tick()
            if output.requires_grad:
                output.register_hook(lambda gradient: tick())

        layers = [module for module in self._model.modules() if isinstance(module, torch.nn.Linear)]
        hooks = [layer.register_forward_hook(after_layer) for layer in layers]
        try:
            tick()
            yield
        finally:
            for hook in hooks:
                hook.remove()


def _pair_loss(vectors: torch.Tensor, truth: torch.Tensor) -> torch.Tensor:
    unit = torch.nn.functional.normalize(vectors)
    first, second = torch.triu_indices(len(unit), len(unit), offset=1)
    alike = (truth[first] == truth[second]).float()
    return torch.nn.functional.mse_loss((unit @ unit.T)[first, second], alike)
