"""An S3 server on loopback, and hosts that share nothing else."""

import secrets

import boto3
import pytest
from moto.server import ThreadedMotoServer

from ml.inference import warm


@pytest.fixture(scope="session")
def s3_environment():
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    yield {
        "AWS_ENDPOINT_URL_S3": f"http://127.0.0.1:{server.get_host_and_port()[1]}",
        "AWS_ACCESS_KEY_ID": "dummy-key",
        "AWS_SECRET_ACCESS_KEY": "dummy-secret",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
    }
    server.stop()


@pytest.fixture
def bucket(s3_environment, monkeypatch):
    for name, value in s3_environment.items():
        monkeypatch.setenv(name, value)
    return boto3.resource("s3").create_bucket(Bucket=f"study-{secrets.token_hex(4)}")


@pytest.fixture
def on_host(settings, tmp_path):
    def move(name, bucket=None):
        warm.forget_all()
        settings.FILES_URL = f"s3://{bucket.name}" if bucket else ""
        settings.HOME, settings.MEDIA_ROOT = tmp_path / name, tmp_path / name / "files"
        settings.HOME.mkdir(exist_ok=True)
        return settings.HOME

    return move


def keys(bucket, folder=""):
    found = bucket.objects.filter(Prefix=f"screengloss/{folder}")
    return sorted(item.key.removeprefix("screengloss/") for item in found)
