from contextlib import suppress
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotations.formats.times import Calendar
from annotations.formats.values import BadValue
from tests.annotations.formats.samples import load, quick, refusal, results, save


def submitted(tmp_path, *times):
    return save(tmp_path / "batch.csv", results(*({"SubmitTime": time} for time in times)))


@pytest.mark.parametrize(
    "written",
    [
        "Fri Mar 23 11:39:55 PDT 2018",
        "FRI MAR 23 11:39:55 PDT 2018",
        "fri mar 23 11:39:55 pdt 2018",
        "2018-03-23 18:39:55 UTC",
        "2018-03-23T18:39:55Z",
        "2018-03-23T20:39:55+02:00",
        "2018-03-23 20:39:55 UTC+2",
        "Fri Mar 23 2018 11:39:55 GMT-0700",
        "Fri Mar 23 2018 11:39:55 GMT-0700 (Pacific Daylight Time)",
        "Fri, 23 Mar 2018 18:39:55 GMT",
        "2018/03/23 18:39:55",
        "3/23/2018 6:39:55\u202fPM",
        "23/03/18 18:39:55",
        "23.03.2018 18:39:55",
        "23-Mar-2018 18:39:55",
        "43182.777720",
        "43182,777720",
        "1521830395",
        "1521830395000",
    ],
)
def test_every_usual_spelling_of_a_time_is_the_same_moment(written):
    assert Calendar().parse(written) == datetime(2018, 3, 23, 18, 39, 55, tzinfo=UTC)


@pytest.mark.parametrize(
    "written", ["18:39", "2018", "March 2018", "23 March", "2018-03-23 18:39 IST", "#####"]
)
def test_a_time_with_a_part_missing_or_an_unknown_zone_is_refused(written):
    with pytest.raises(BadValue, match="a time must be"):
        Calendar().parse(written)


@pytest.mark.parametrize(("other", "month"), [("23/03/2018", 2), ("03/23/2018", 1)])
def test_a_later_row_shows_whether_the_day_or_the_month_comes_first(tmp_path, other, month):
    bundle = load(submitted(tmp_path, "01/02/2018", other))

    assert bundle.descriptions[0].work.submitted_at.month == month


@pytest.mark.parametrize("others", [[], ["23/03/2018", "03/23/2018"]])
@pytest.mark.parametrize("place", [0, 1, 2])
def test_the_order_of_day_and_month_is_never_guessed(tmp_path, others, place):
    message = refusal(submitted(tmp_path, *others[:place], "01/02/2018", *others[place:]))

    assert "'01/02/2018' may have the day or the month first" in message


@quick
@given(st.lists(st.sampled_from([*"0123456789 :/-.,+TZ", "2018", "Mar", "PM", "UTC", "9" * 30, "e9", "h"])))
def test_any_text_is_a_time_in_utc_or_is_refused(pieces):
    with suppress(BadValue):
        assert Calendar().parse("".join(pieces)).tzinfo is UTC
