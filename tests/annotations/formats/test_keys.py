import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotations.formats import keys
from annotations.formats.records import FormatError
from tests.annotations.formats.samples import quick

URL = "https://host.example/study/shots/login.png"


@pytest.mark.parametrize(
    ("written", "key"),
    [
        (".\\shots\\a.png", "shots/a.png"),
        (
            "https://host.example/Clarity/org.maps-screens/screenshot_2.png?v=1",
            "org.maps-screens/screenshot_2.png",
        ),
        ("org.maps-screens/screenshot_2.jpg", "org.maps-screens/screenshot_2.png"),
        ("1264.0", "1264"),
        ("1.05", "1.05"),
        (URL, URL),
    ],
)
def test_a_key_has_one_spelling(written, key):
    assert keys.normal(written) == key


@pytest.mark.parametrize(
    ("key", "file"),
    [
        (URL, "shots/login.png"),
        (URL, "downloads/login.png"),
        (f"{URL}?signature=1", "shots/login.jpg"),
        ("https://host.example/shots/log%20in.png", "shots/log in.png"),
        ("1264", "rico/combined/1264.jpg"),
    ],
)
def test_an_image_finds_its_screen_whichever_is_imported_first(key, file):
    assert keys.match({file: "hash"}, {key: None}) == {file: key}
    assert keys.match({key: None}, {file: "hash"}) == {key: file}


@pytest.mark.parametrize(
    ("incoming", "existing"),
    [
        ({"new/login.png": "other"}, {"login.png": "hash"}),
        ({"mail/login.png": "hash"}, {"maps/login.png": "hash"}),
        ({"11.png": "hash"}, {"1.png": None}),
        ({"Login.png": None}, {"login.png": None}),
        ({"mail-screens/screenshot_1.png": "hash"}, {"maps-screens/screenshot_1.png": None}),
        ({"https://host.example/mail/login.png": None}, {"https://host.example/maps/login.png": None}),
    ],
)
def test_different_screens_are_not_joined(incoming, existing):
    assert keys.match(incoming, existing) == {}


def test_an_image_that_could_belong_to_two_screens_is_an_error():
    with pytest.raises(FormatError, match=r"could be the same screen as mail/login\.png or maps/login\.png"):
        keys.match({"login.png": "hash"}, {"mail/login.png": None, "maps/login.png": None})


def test_the_same_image_settles_a_tie():
    existing = {"mail/login.png": "one", "maps/login.png": "two"}

    assert keys.match({"login.png": "two"}, existing) == {"login.png": "maps/login.png"}


paths = st.lists(st.sampled_from("abc"), min_size=1, max_size=3).map("/".join)
names = st.tuples(st.sampled_from(["", "http://h/"]), paths, st.sampled_from(["", ".png"])).map("".join)
screens = st.dictionaries(names, st.sampled_from([None, "one", "two"]), max_size=5)


@quick
@given(screens, screens)
def test_matching_is_one_to_one_and_never_joins_two_images_under_different_keys(incoming, existing):
    try:
        matched = keys.match(incoming, existing)
    except FormatError:
        return

    assert len(set(matched.values())) == len(matched)
    assert all(matched[key] == key for key in incoming.keys() & existing.keys())
    for key, target in matched.items():
        assert key == target or len({incoming[key], existing[target]} - {None}) <= 1
