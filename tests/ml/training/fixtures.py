"""Fixtures for the tests of everything that trains."""

import pytest

from ml.training import progress


@pytest.fixture
def torch():
    module = pytest.importorskip("torch")
    threads = module.get_num_threads()
    module.set_num_threads(1)  # tiny models only lose by threads, badly so on a busy machine
    yield module
    module.set_num_threads(threads)


@pytest.fixture
def cpu(torch, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)


@pytest.fixture
def cuda(torch):
    if not torch.cuda.is_available():
        pytest.skip("needs a CUDA device")


@pytest.fixture
def every_report(monkeypatch):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_REPORTS", 0)
