import json

import pytest


def test_the_benchmark_compares_two_files(peer, tmp_path, capsys):
    predictions, references = tmp_path / "predictions.jsonl", tmp_path / "references.jsonl"
    predictions.write_text('{"screen": "a", "captions": ["a map", "a list"]}\n')
    references.write_text(
        '{"screen": "a", "high": "A map.", "low": ["a pin"]}\n{"screen": "b", "high": "x"}\n'
    )

    peer.main([str(predictions), str(references), "--level", "high", "--repeats", "1", "--json"])

    result = json.loads(capsys.readouterr().out)
    assert (result["screens"], result["references"], result["rouge_l"]) == (1, 1, 1.0)
    assert result["largest_difference"] < 1e-12


def test_a_missing_file_is_named(peer, tmp_path, capsys):
    with pytest.raises(SystemExit):
        peer.main([str(tmp_path / "absent.jsonl")] * 2)

    assert "absent.jsonl" in capsys.readouterr().err
