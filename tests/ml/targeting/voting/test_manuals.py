import zipfile

import pytest

from ml.targeting.voting import manuals
from ml.targeting.voting.manuals import read_manuals
from ml.training.progress import TrainingError


def test_manuals_are_read_as_people_save_them(tmp_path):
    (tmp_path / "inner").mkdir()
    (tmp_path / "a.TXT").write_bytes(b"\xef\xbb\xbfTap the\r\n\r\ncart.")
    (tmp_path / "inner" / "b.html").write_text(
        "<style>p{}</style><p>Cut &amp; <b>paste</b> if 1 < 2<!-- x -->"
    )
    (tmp_path / "empty.md").write_text("\n")
    (tmp_path / "figure.png").write_bytes(b"\x89PNG")
    with zipfile.ZipFile(tmp_path / "more.zip", "w") as archive:
        archive.writestr("c.md", "Zipped")

    assert read_manuals(tmp_path) == ["Tap the cart.", "Cut & paste if 1 < 2", "Zipped"]


@pytest.mark.parametrize(
    "name, content, message",
    [
        ("notes.csv", b"a,b", "holds no manual"),
        ("guide.pdf", b"%PDF", "guide.pdf: save it as plain text"),
        ("guide.txt", "Secret".encode("utf-16"), "guide.txt: the file is not UTF-8"),
        ("guide.txt", b"Secret\n" * 20, "more than 100 characters"),
    ],
)
def test_what_cannot_be_read_is_named_and_not_quoted(tmp_path, monkeypatch, name, content, message):
    monkeypatch.setattr(manuals, "MOST_CHARACTERS", 100)
    (tmp_path / name).write_bytes(content)

    with pytest.raises(TrainingError, match=message) as refusal:
        read_manuals(tmp_path)
    assert "Secret" not in str(refusal.value)


def test_a_link_out_of_the_folder_is_refused(tmp_path):
    (tmp_path / "manuals").mkdir()
    (tmp_path / "private.txt").write_text("Not a manual")
    (tmp_path / "manuals" / "guide.txt").symlink_to(tmp_path / "private.txt")

    with pytest.raises(TrainingError, match=r"guide\.txt"):
        read_manuals(tmp_path / "manuals")


@pytest.mark.parametrize("opening", ["<a ", "<!--", "<script>"])
def test_markup_that_never_closes_is_passed_over(tmp_path, opening):
    (tmp_path / "guide.html").write_text("Start " + opening * 200_000)

    assert read_manuals(tmp_path) == ["Start"]
