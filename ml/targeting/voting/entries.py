"""The settings of `voting` and its baselines. Importing this module does not import torch."""

from dataclasses import dataclass

from ml.training.entries import ModelEntry
from ml.training.settings import Config, TuningConfig, setting

NO_MANUALS = "none"
SEED_HELP = "Decides the random choices. The same intent always gets the same answer."


@dataclass(frozen=True)
class VotingConfig(TuningConfig):
    encoder: str = setting(
        "google-bert/bert-base-uncased", "A masked language model: a hub name or a folder."
    )
    manuals: str = setting(
        NO_MANUALS, "A folder of app manuals (.txt, .md, .rst, .html) to tune the encoder on, or none."
    )
    words: int = setting(5, "How many of the encoder's words go to the voters.", between=(1, 50))
    voter_seed: int = setting(0, SEED_HELP, between=(0, 2**32))
    epochs: int = setting(3, "The most passes over the manuals.", between=(1, 100_000))
    min_steps: int = setting(0, "Steps before validation may pick the weights.", between=(0, 10**9))
    batch_size: int = setting(16, "Passages in one step.", between=(1, 65_536))
    learning_rate: float = setting(5e-5, "Adam's step size.", between=(1e-8, 1))
    checkpoint_seconds: float = setting(120.0, "The least time between checkpoints.", between=(0, 86_400))


@dataclass(frozen=True)
class IconsOnlyConfig(VotingConfig):
    pass


@dataclass(frozen=True)
class TextOnlyConfig(VotingConfig):
    pass


@dataclass(frozen=True)
class RandomConfig(Config):
    draw_seed: int = setting(0, SEED_HELP, between=(0, 2**32))


def _entry(name: str, config: type[Config], module: str, summary: str) -> ModelEntry:
    # None of them learns from a project's intents.
    return ModelEntry(
        name, "targeting", summary, config, f"ml.targeting.voting.{module}", (), needs_images=True
    )


ENTRIES = [
    _entry(
        "voting",
        VotingConfig,
        "model",
        "The paper's pipeline: BERT names an icon, 13 voters choose its class, or else text is searched.",
    ),
    _entry("voting-icons", IconsOnlyConfig, "model", "A baseline: voting without the screen's text."),
    _entry("voting-text", TextOnlyConfig, "model", "A baseline: voting without the screen's icons."),
    _entry("random", RandomConfig, "chance", "A baseline: the detected elements in a random order."),
]
