"""A fitted network as the files that `SentenceReader` loads."""

import warnings
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from huggingface_hub import hf_hub_download
from onnxruntime.quantization import quantize_dynamic
from tokenizers import Tokenizer

from mathtips.definitions.sentence_reader.decoding import Outputs
from mathtips.definitions.sentence_reader.encoding import Inputs
from mathtips.definitions.sentence_reader.reader import NETWORK_FILE
from mathtips.training.sentence_reader.network import PRETRAINED, Network

_FREE_AXES = {"pieces": {0: "windows", 1: "length"}, "rows": {0: "symbols"}, "mentions": {0: "symbols"}}


def save_tokenizer(file: Path) -> None:
    tokenizer = Tokenizer.from_file(hf_hub_download(PRETRAINED, "tokenizer.json"))
    tokenizer.padding = tokenizer.truncation = None
    file.parent.mkdir(parents=True, exist_ok=True)
    tokenizer.save(str(file), pretty=False)


def save_network(network: Network, sample: Inputs, folder: Path) -> None:
    """With 8-bit weights, which make it a quarter of the size and about twice as fast."""
    with TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        exact = Path(scratch, NETWORK_FILE)
        torch.onnx.export(
            network,
            tuple(map(torch.from_numpy, sample.values())),
            exact,
            input_names=list(sample),
            output_names=list(Outputs._fields),
            dynamic_axes=_FREE_AXES,
            dynamo=False,
        )
        # Without the reduced range, sums overflow on processors that lack VNNI.
        quantize_dynamic(exact, folder / NETWORK_FILE, per_channel=True, reduce_range=True)
