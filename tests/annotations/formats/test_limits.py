import gzip
import stat
import zipfile

import pytest

from annotations.formats import limits
from tests.annotations.formats.samples import folder, image, lines, load, refusal, save, zipped

ROW = lines({"screen": "a", "high": "A map"})


@pytest.mark.parametrize(
    ("limit", "value", "name", "content", "cause"),
    [
        ("ZIP_ENTRIES", 1, "a.zip", zipped({"a.jsonl": ROW, "b.jsonl": ROW}), "holds more than 1 files"),
        ("FREE_EXPANSION", 0, "a.zip", zipped({"a.jsonl": "\n" * 10**6}), "expands to more than 250 times"),
        ("FREE_EXPANSION", 0, "a.jsonl.gz", gzip.compress(b"\n" * 10**6), "expands to more than 250 times"),
        ("IMAGE_BYTES", 50, "a.png", image(), "the file is larger than"),
        ("IMAGE_PIXELS", 5000, "a.png", image(), "the image has more than 5,000 pixels"),
        ("DOCUMENT_BYTES", 10, "a.json", ROW, "the file is larger than"),
        ("LINE_LENGTH", 10, "a.jsonl", ROW, "line 1 is longer than"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isupper() else "",
)
def test_input_over_a_limit_is_refused_by_name(tmp_path, monkeypatch, limit, value, name, content, cause):
    monkeypatch.setattr(limits, limit, value)

    message = refusal(save(tmp_path / name, content), confined=True)

    assert message.startswith(name) and cause in message


@pytest.mark.parametrize("field", ["screen", "assignment", "worker", "marketplace", "batch", "app", "group"])
def test_a_name_too_long_for_a_database_index_is_refused(tmp_path, field):
    row = {"screen": "a", "high": "A map", field: "\u5c4f" * 1000}

    assert "is longer than 2,000 bytes" in refusal(save(tmp_path / "a.jsonl", lines(row)))


@pytest.mark.parametrize("depth", [300, 100_000])
def test_deeply_nested_json_is_refused(tmp_path, depth):
    row = '{"screen": "a", "worker": "W", "answer": ' + "[" * depth + "]" * depth + "}"

    assert "line 1: the JSON is nested" in refusal(save(tmp_path / "a.jsonl", row))


def test_xml_entities_are_not_expanded(tmp_path):
    xml = '<!DOCTYPE h [<!ENTITY a "text">]><hierarchy><node text="&a;" bounds="[0,0][9,9]"/></hierarchy>'

    assert "declares entities" in refusal(folder(tmp_path, {"a.png": image(), "a.xml": xml}))


@pytest.mark.parametrize("name", ["../a.png", "/a.png", "in\\..\\..\\a.png"])
def test_a_zip_entry_cannot_leave_the_zip(tmp_path, name):
    assert "leaves the zip" in refusal(save(tmp_path / "a.zip", zipped({name: image()})))


def test_a_zip_with_a_link_or_an_unusual_compression_says_how_to_save_it(tmp_path):
    link = zipfile.ZipInfo("a.png")
    link.external_attr = stat.S_IFLNK << 16

    assert "is a symbolic link" in refusal(save(tmp_path / "a.zip", zipped({link: "b.png"})))
    assert "with Deflate" in refusal(save(tmp_path / "b.zip", zipped({"a.jsonl": ROW}, zipfile.ZIP_BZIP2)))


@pytest.mark.parametrize("absolute", [False, True])
def test_an_upload_cannot_name_a_file_outside_itself_but_a_command_can(tmp_path, absolute):
    outside = save(tmp_path / "outside.png", image())
    rows = lines({"image": str(outside) if absolute else "../outside.png"})
    upload = save(tmp_path / "upload/rows.jsonl", rows)

    assert "leaves the uploaded folder" in refusal(upload, confined=True)
    assert "leaves the zip" in refusal(save(tmp_path / "upload/a.zip", zipped({"rows.jsonl": rows})))
    assert all(screen.image for screen in load(upload).screens.values())


def test_an_upload_cannot_link_to_a_file_outside_itself(tmp_path):
    upload = folder(tmp_path / "upload", {"rows.jsonl": ROW})
    (upload / "a.png").symlink_to(save(tmp_path / "outside.png", image()))

    assert refusal(upload, confined=True) == "upload/a.png: the link leaves the uploaded folder"


def test_a_folder_that_links_to_itself_is_read_once(tmp_path):
    folder(tmp_path, {"a.png": image()})
    (tmp_path / "again").symlink_to(tmp_path)

    assert len(load(tmp_path).screens) == 1
