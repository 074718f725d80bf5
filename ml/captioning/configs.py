"""Each model's settings, apart from the models so that forms can list them without torch."""

from dataclasses import dataclass

from ml.training.settings import Config, LoopConfig, setting


@dataclass(frozen=True)
class ConstantConfig(Config):
    pass


@dataclass(frozen=True)
class SatConfig(LoopConfig):
    encoder: str = setting(
        "timm/vgg16.tv_in1k",
        "A convolutional timm model: a hub name, a local folder, or untrained:NAME.",
    )
    image_size: int = setting(224, "Screens are resized to a square of this side.", between=(32, 1024))
    grid_size: int = setting(7, "Attention chooses among this many regions a side.", between=(1, 32))
    embedding_size: int = setting(512, "Width of a word's vector.", between=(1, 4096))
    hidden_size: int = setting(512, "Width of the LSTM.", between=(1, 4096))
    attention_size: int = setting(128, "Width of the attention layer.", between=(1, 4096))
    dropout: float = setting(0.3, "Share of units dropped in training.", between=(0, 0.95))
    word_dropout: float = setting(
        0.0, "Share of earlier words hidden in training, so that the screen matters more.", between=(0, 0.95)
    )
    attention_penalty: float = setting(
        1.0, "Weight of the penalty that spreads attention over the whole screen.", between=(0, 100)
    )
    vocabulary_size: int = setting(5000, "How many of the commonest words to learn.", between=(1, 100_000))
    max_words: int = setting(30, "The longest caption to learn or write.", between=(1, 200))
    beam_width: int = setting(3, "Captions kept while searching, and returned.", between=(1, 20))
    length_penalty: float = setting(
        1.0, "Beams rank by log-probability over length to this power; 0 favours short ones.", between=(0, 2)
    )
