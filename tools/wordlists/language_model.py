"""Score how readily GPT-2 names each word in a list of familiar ones, and write `gpt2-surprises.txt` beside this file.

`python -m tools.wordlists.language_model` takes a minute, and downloads 550 MB. It needs
`pip install huggingface-hub safetensors "tokenizers<0.23"`. Nothing else in the project loads the model, which dates
from 2019 and so has never heard of Wordle.
"""

from dataclasses import dataclass
from itertools import groupby

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from tilewise.words.english import english_list
from tools.wordlists.sources import SURPRISES

Tensor = NDArray[np.float32]
Tokens = tuple[int, ...]
Memory = list[tuple[Tensor, Tensor]]
"""Each layer's keys and values for the tokens that it has read."""

MODEL, REVISION = "openai-community/gpt2", "607a30d783dfa663caf39e06633721c8d4cfcd7e"
# No example has five letters, so none favours itself.
PROMPT = "A list of fun, familiar English words: pebble, jazz, wobble, quiz, banana, cozy, walrus, riddle,"
_LEAST_CHANCE = 3e-6  # On `open`. The rest are too obscure for a score to matter.
_LAYERS, _HEADS, _HEAD_SIZE, _BATCH = 12, 12, 64, 256


@dataclass(frozen=True)
class Gpt2:
    """The model's forward pass, which is short enough to spare us a framework."""

    weights: dict[str, Tensor]

    def read(self, texts: list[Tokens], before: Memory) -> tuple[Tensor, Memory]:
        """Return the log chance of each next token after texts of one length, which all follow `before`."""
        start, embedding = before[0][0].shape[2], self.weights["wte.weight"]
        state = embedding[np.array(texts)] + self.weights["wpe.weight"][start : start + len(texts[0])]
        memory = []
        for layer in range(_LAYERS):
            mixed = self._linear(self._normal(state, f"h.{layer}.ln_1"), f"h.{layer}.attn.c_attn")
            queries, keys, values = mixed.reshape(len(texts), -1, 3, _HEADS, _HEAD_SIZE).transpose(
                2, 0, 3, 1, 4
            )
            memory.append((keys, values))
            heard = _attend(queries, memory[layer], before[layer]).swapaxes(1, 2).reshape(state.shape)
            state += self._linear(heard, f"h.{layer}.attn.c_proj")
            wide = self._linear(self._normal(state, f"h.{layer}.ln_2"), f"h.{layer}.mlp.c_fc")
            gelu = wide / 2 * (1 + np.tanh(0.79788456 * (wide + 0.044715 * wide * wide * wide)))
            state += self._linear(gelu, f"h.{layer}.mlp.c_proj")
        return _log_softmax(self._normal(state[:, -1], "ln_f") @ embedding.T), memory

    def _linear(self, state: Tensor, name: str) -> Tensor:
        result: Tensor = np.tensordot(state, self.weights[f"{name}.weight"], 1) + self.weights[f"{name}.bias"]
        return result

    def _normal(self, state: Tensor, name: str) -> Tensor:
        scaled = (state - state.mean(-1, keepdims=True)) / np.sqrt(state.var(-1, keepdims=True) + 1e-5)
        result: Tensor = scaled * self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]
        return result


def _attend(queries: Tensor, own: tuple[Tensor, Tensor], before: tuple[Tensor, Tensor]) -> Tensor:
    length = queries.shape[2]
    later = np.triu(np.full((length, length), -np.inf, np.float32), 1)
    scores = np.concatenate([queries @ before[0].swapaxes(2, 3), queries @ own[0].swapaxes(2, 3) + later], -1)
    shares = np.exp(_log_softmax(scores / _HEAD_SIZE**0.5))
    heard = shares[..., :-length] @ before[1] + shares[..., -length:] @ own[1]
    return np.asarray(heard, np.float32)


def _log_softmax(scores: Tensor) -> Tensor:
    scores = scores - scores.max(-1, keepdims=True)
    result: Tensor = scores - np.log(np.exp(scores).sum(-1, keepdims=True))
    return result


def surprises(model: Gpt2, prompt: Tokens, texts: list[Tokens]) -> list[float]:
    """Return minus the log chance of each text after a prompt. A start that texts share is read once."""
    nothing = np.zeros((1, _HEADS, 0, _HEAD_SIZE), np.float32)
    first, memory = model.read([prompt], [(nothing, nothing)] * _LAYERS)
    wanted = sorted({token for text in texts for token in text})
    after = {Tokens(): first[0, wanted]}
    starts = sorted({text[:end] for text in texts for end in range(1, len(text))}, key=lambda s: (len(s), s))
    for _, batch in groupby(enumerate(starts), lambda pair: (len(pair[1]), pair[0] // _BATCH)):
        alike = [start for _, start in batch]
        after.update(zip(alike, model.read(alike, memory)[0][:, wanted], strict=True))
    place = {token: number for number, token in enumerate(wanted)}
    return [-sum(float(after[text[:end]][place[token]]) for end, token in enumerate(text)) for text in texts]


def main() -> None:
    """Write each word with its surprise, in nats."""
    model = Gpt2(load_file(hf_hub_download(MODEL, "model.safetensors", revision=REVISION)))
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json", revision=REVISION))
    listed = english_list("open", 5)
    words = listed.spell(np.flatnonzero(listed.prior >= _LEAST_CHANCE))
    texts = [tuple(tokenizer.encode(f" {word},").ids) for word in words]
    scores = surprises(model, tuple(tokenizer.encode(PROMPT).ids), texts)
    lines = (f"{word} {score:.1f}\n" for word, score in zip(words, scores, strict=True))
    SURPRISES.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
