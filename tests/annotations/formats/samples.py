"""Small files to read, and short ways to say what was read."""

import csv
import io
import json
import zipfile

import pytest
from hypothesis import settings
from PIL import Image

from annotations.formats.reading import read
from annotations.formats.records import FormatError

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)

RESULT = {
    "HITId": "H1",
    "Description": "Describe a screenshot",
    "Reward": "$0.05",
    "AssignmentId": "A1",
    "WorkerId": "W1",
    "AssignmentStatus": "Approved",
    "SubmitTime": "Fri Mar 23 11:39:55 PDT 2018",
    "ApprovalTime": "2018-03-26 18:40:48 UTC",
    "RejectionTime": "",
    "RequesterFeedback": "",
    "WorkTimeInSeconds": "75",
    "Input.image_url": "https://host.example/shots/login.png",
    "Answer.HighLevel": "The user signs in.",
    "Answer.LowLevel1": "The top field takes a name, or an address.",
    "Answer.LowLevel2": "{}",
}


def image(colour="red", size=(54, 96), format="PNG", **options):
    data = io.BytesIO()
    Image.new("RGB", size, colour).save(data, format, **options)
    return data.getvalue()


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def table(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def result_rows(*changes):
    rows = [RESULT | {"AssignmentId": f"A{n}"} | change for n, change in enumerate(changes or [{}], 1)]
    return [list(rows[0]), *(list(row.values()) for row in rows)]


def results(*changes, **dialect):
    """An MTurk results file with one row for each set of changes to RESULT."""
    return table(result_rows(*changes), **dialect)


def save(path, content):
    """Bytes and text are saved as they are, and anything else as JSON."""
    if not isinstance(content, bytes | str):
        content = json.dumps(content)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def folder(path, files):
    for name, content in files.items():
        save(path / name, content)
    return path


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def load(*paths, **options):
    with read(paths, **options) as bundle:
        return bundle


def refusal(*paths, **options):
    with pytest.raises(FormatError) as raised:
        load(*paths, **options)
    return str(raised.value)


def captions(bundle):
    return [(found.screen, found.high, found.low) for found in bundle.descriptions]
