import json

import pytest

pytest.importorskip("huggingface_hub")

from ml.training.pretrained import find_source
from ml.training.progress import TrainingError


def model(folder, **config):
    (folder / "config.json").write_text(json.dumps({"model_type": "bert", **config}))
    (folder / "model.safetensors").write_bytes(b"")
    return str(folder)


@pytest.mark.parametrize(
    "config",
    [
        {"attn_implementation": "someone/kernel"},
        {"_attn_implementation_internal": {"": "someone/kernel"}},
        {"text_config": {"experts_implementation": "someone/kernel"}},
        {"quantization_config": {"quant_method": "mxfp4"}},
        {"transformers_weights": "adapter_model.bin"},
    ],
)
def test_a_model_whose_settings_lead_to_code_is_refused(tmp_path, config):
    with pytest.raises(TrainingError, match="could run code"):
        find_source(model(tmp_path, **config))


def test_an_adapter_cannot_bring_in_another_model(tmp_path):
    (tmp_path / "adapter_config.json").write_text("{}")

    with pytest.raises(TrainingError, match="adapter"):
        find_source(model(tmp_path))


def test_the_built_in_attention_may_be_named(tmp_path):
    name = model(tmp_path, attn_implementation="sdpa", _attn_implementation_autoset=True)

    assert find_source(name).folder == tmp_path
