"""Fit the sentence reader: `python -m mathtips.training.sentence_reader CACHE`.

The ranking model must learn from spans as good as those of a new page, and no better. So beside the bundled reader
this fits one for each half of the pages with labelled meanings, which has not seen that half.
"""

from pathlib import Path

import click
import torch
from huggingface_hub import hf_hub_download

from mathtips.definitions.sentence_reader.encoding import Encoder, as_inputs
from mathtips.definitions.sentence_reader.reader import BUNDLED_READER, TOKENIZER_FILE
from mathtips.tagging import Tagger
from mathtips.training.labels.meanings import read_meanings
from mathtips.training.labels.pages import cache_argument
from mathtips.training.labels.sentences import read_sentences, written_sentences
from mathtips.training.labels.store import Tally
from mathtips.training.labels.templates import templated_sentences
from mathtips.training.sentence_reader.examples import labelled_spans
from mathtips.training.sentence_reader.export import save_network, save_tokenizer
from mathtips.training.sentence_reader.fitting import fit
from mathtips.training.sentence_reader.held_out import HELD_OUT_READERS, held_out_reader
from mathtips.training.sentence_reader.network import PRETRAINED

READERS = {"bundled": BUNDLED_READER} | {folder.name: folder for folder in HELD_OUT_READERS}


@click.command()
@cache_argument
@click.option("--only", type=click.Choice(READERS), help="Fit one of the three, so as to run them side by side.")
@click.option("--epochs", type=click.IntRange(min=1), help="By default 7 for the bundled reader, and 5 for the others.")
@click.option("--bfloat16", is_flag=True, help="Up to twice as fast on a processor that has it, and slower on others.")
def main(cache: Path, only: str | None, epochs: int | None, bfloat16: bool) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    tally, tagger, with_meanings = Tally(), Tagger(), read_meanings("train")
    by_page, written = read_sentences("train", cache, tally), [*written_sentences(tally), *templated_sentences()]
    click.echo(tally)
    weights = Path(hf_hub_download(PRETRAINED, "model.safetensors"))
    for folder in [READERS[only]] if only else READERS.values():
        seen = (page for page in by_page if page not in with_meanings or held_out_reader(page) != folder)
        labelled = [each for page in seen for each in by_page[page]] + written
        tagged = list(zip(labelled, tagger.tag([each.sentence for each in labelled]), strict=True))
        save_tokenizer(folder / TOKENIZER_FILE)
        encoder = Encoder(folder / TOKENIZER_FILE)
        windows = [window for each, tags in tagged for window in encoder.windows(each.sentence, tags)]
        spans = {(span.sentence, span.symbol): span for each, tags in tagged for span in labelled_spans(each, tags)}
        click.echo(f"{folder}: {len(labelled):,} sentences")
        network = fit(
            weights,
            windows,
            spans,
            epochs or (7 if folder == BUNDLED_READER else 5),
            lambda loss: click.echo(f"  loss {loss:.4f}"),
            bfloat16,
        )
        save_network(network, as_inputs(windows[:2]), folder)


if __name__ == "__main__":
    main()
