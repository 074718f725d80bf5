import csv
from datetime import UTC, datetime

import pytest

from annotations.formats.reading import UnknownColumns
from annotations.formats.records import DescriptionRecord, WorkRecord
from tests.annotations.formats.samples import (
    RESULT,
    captions,
    folder,
    load,
    refusal,
    result_rows,
    results,
    save,
    table,
)

REJECTED = {"AssignmentStatus": "Rejected", "RejectionTime": "Sat Jan 27 09:00:00 PST 2018"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "batch.csv"


def test_an_mturk_result_keeps_its_worker_times_verdict_and_raw_answer(path):
    high, low = RESULT["Answer.HighLevel"], RESULT["Answer.LowLevel1"]
    work = WorkRecord(
        id="A1",
        batch="batch",
        marketplace="mturk",
        worker="W1",
        submitted_at=datetime(2018, 3, 23, 18, 39, 55, tzinfo=UTC),
        decided_at=datetime(2018, 3, 26, 18, 40, 48, tzinfo=UTC),
        seconds=75,
        reward="$0.05",
        answer={"HighLevel": high, "LowLevel1": low, "LowLevel2": "{}"},
    )

    assert load(save(path, results())).descriptions == [
        DescriptionRecord(RESULT["Input.image_url"], high, [low], [], "accepted", work)
    ]


def test_the_status_column_is_the_verdict_and_picks_the_time_of_the_verdict(path):
    overturned = REJECTED | {"AssignmentStatus": "Approved"}
    waiting = {"AssignmentStatus": "Submitted", "ApprovalTime": ""}
    found = load(save(path, results(REJECTED, overturned, waiting))).descriptions

    assert [(d.status, d.work.decided_at and d.work.decided_at.month) for d in found] == [
        ("discarded", 1),
        ("accepted", 3),
        ("pending", None),
    ]


def test_work_that_is_only_fillers_is_kept_without_captions(path):
    fillers = {"Answer.HighLevel": "x", "Answer.LowLevel1": " N/A "}
    [found] = load(save(path, results(fillers, quoting=csv.QUOTE_ALL))).descriptions

    assert (found.high, found.low) == ("", [])
    assert found.work.answer == {"HighLevel": "x", "LowLevel1": " N/A ", "LowLevel2": "{}"}


def test_rows_without_ids_get_distinct_ids_that_survive_renaming_and_judging(tmp_path):
    pilot = {"AssignmentId": "NA", "WorkerId": "NA", "SubmitTime": "NA", "WorkTimeInSeconds": "NA"}
    first = load(save(tmp_path / "a.csv", results(pilot, pilot))).descriptions
    again = load(save(tmp_path / "b.csv", results(pilot, pilot | REJECTED, delimiter=";"))).descriptions

    ids = [found.work.id for found in first]
    assert ids == [found.work.id for found in again]
    assert len(set(ids)) == 2
    assert first[0].work.worker is None


@pytest.mark.parametrize("names", ["ab", "ba"])
def test_a_batch_downloaded_before_and_after_judging_counts_once_as_judged(tmp_path, names):
    folder(tmp_path, {"a.csv": results({"AssignmentStatus": "Submitted"}), "b.csv": results(REJECTED)})

    [found] = load(*(tmp_path / f"{name}.csv" for name in names)).descriptions

    assert found.status == "discarded"


def renamed(rows, change):
    return table([list(map(change, rows[0])), *rows[1:]])


RESAVES = {
    "semicolons": lambda rows: table(rows, delimiter=";"),
    "tabs": lambda rows: table(rows, delimiter="\t"),
    "a separator hint": lambda rows: "sep=;\r\n" + table(rows, delimiter=";"),
    "a byte order mark": lambda rows: "\ufeff" + table(rows, quoting=csv.QUOTE_ALL),
    "unix line ends": lambda rows: table(rows, lineterminator="\n").rstrip(),
    "old mac line ends": lambda rows: table(rows, lineterminator="\r"),
    "a capitalised header": lambda rows: renamed(rows, str.upper),
    "a spaced header": lambda rows: renamed(rows, lambda name: f" {name.replace('.', ' ')} "),
    "a capitalised verdict": lambda rows: table(rows).replace("Approved", "APPROVED"),
    "empty rows": lambda rows: table([[], rows[0], [""] * 15, rows[1], [], rows[2], [" "] * 15]),
    "empty columns": lambda rows: table([["", *row, "", ""] for row in rows]),
    "reversed columns": lambda rows: table([row[::-1] for row in rows]),
    "a title above the header": lambda rows: table([["Batch 7, final", "", ""], [], *rows]),
    "a repeated header": lambda rows: table([rows[0], rows[1], rows[0], rows[2]]),
    "two files joined": lambda rows: "\ufeff" + table(rows[:2]) + "\ufeff" + table(rows[::2]),
    "a total under the rows": lambda rows: table([*rows, ["Total", *[""] * 9, "150"]]),
    "an american date": lambda rows: table(rows).replace(RESULT["SubmitTime"], "3/23/2018 6:39:55 PM"),
    "a german date": lambda rows: table(rows).replace(RESULT["SubmitTime"], "23.03.2018 18:39:55"),
}


@pytest.mark.parametrize("change", RESAVES)
def test_a_file_saved_again_by_a_spreadsheet_reads_the_same(path, change):
    rows = result_rows({"Answer.HighLevel": 'A "café"; tea\nor coffee'}, REJECTED)
    clean = load(save(path, table(rows)))
    resaved = load(save(path, RESAVES[change](rows)))

    for found in (*clean.descriptions, *resaved.descriptions):
        found.work.answer = sorted(found.work.answer.values())
    assert resaved == clean


@pytest.mark.parametrize("written", ["1255", "1255.0", "1,255", "1.255", "1\u202f255", "1.255,00"])
@pytest.mark.parametrize("separator", ",;")
def test_mturk_work_times_are_whole_seconds_however_they_are_grouped(path, written, separator):
    save(path, results({"WorkTimeInSeconds": written}, delimiter=separator))

    assert load(path).descriptions[0].work.seconds == 1255


@pytest.mark.parametrize(
    ("separator", "written", "seconds"),
    [(",", "12.345", 12.345), (",", "1,255", 1255), (";", "12,345", 12.345), (";", "1.255,5", 1255.5)],
)
def test_other_work_times_may_have_a_decimal_point_or_comma(path, separator, written, seconds):
    save(path, table([["screen", "high", "seconds"], ["a", "A map", written]], delimiter=separator))

    assert load(path).descriptions[0].work.seconds == seconds


def test_a_point_that_may_group_thousands_is_pointed_out(path):
    bundle = load(save(path, "screen;high;seconds\na;A map;12,345\nb;A list;2.000\n"), confined=True)

    assert bundle.skipped == ["batch.csv: work times such as 2.000 on line 3 were read with a decimal point"]


def test_screen2words_has_a_row_for_each_summary(path):
    bundle = load(save(path, 'screenId,summary\n7,login page\n7,"page to sign in, or up"\n9.0,a map\n'))

    assert captions(bundle) == [
        ("7", "login page", []),
        ("7", "page to sign in, or up", []),
        ("9", "a map", []),
    ]
    assert [found.work for found in bundle.descriptions] == [None] * 3


def test_numbered_columns_are_read_in_their_order(path):
    save(path, "image,low10,low2,caption_1,caption_2\na.png,Tenth,Second,A map,A town\n")

    assert captions(load(path)) == [
        ("a.png", "", ["Second", "Tenth"]),
        ("a.png", "A map", []),
        ("a.png", "A town", []),
    ]


def test_a_level_column_says_which_kind_a_caption_is(path):
    save(path, "screen,level,caption\na,High,A map\na,low,Zoom at the top\n")

    assert captions(load(path)) == [("a", "A map", []), ("a", "", ["Zoom at the top"])]


def test_rows_without_a_caption_are_pointed_out(path):
    bundle = load(save(path, "screen,caption\na,A map\nb,\nChecked on Monday\n"), confined=True)

    assert list(bundle.screens) == ["a", "b", "Checked on Monday"]
    assert bundle.skipped == ["batch.csv: 2 rows have no caption, the first on line 3"]


def test_an_apostrophe_in_somebody_elses_file_is_kept(path):
    assert captions(load(save(path, "screen,caption\na,'+' adds a note\n"))) == [("a", "'+' adds a note", [])]


def test_unknown_columns_come_with_a_preview_and_can_be_mapped(path):
    save(path, "Pilot study\npic;gist;detail\na.png;A map;Zoom at the top\nb.png;A list;\n")

    with pytest.raises(UnknownColumns) as raised:
        load(path)
    mapped = load(path, columns={"screen": ["pic"], "high": ["Gist"], "low": ["detail"]})

    assert raised.value.header == ["pic", "gist", "detail"]
    assert raised.value.rows == [["a.png", "A map", "Zoom at the top"], ["b.png", "A list", ""]]
    assert captions(mapped) == [("a.png", "A map", ["Zoom at the top"]), ("b.png", "A list", [])]


def test_results_with_unknown_answers_stop_a_folder_but_other_tables_are_passed_over(tmp_path):
    folder(tmp_path, {"batch.csv": results(), "budget.csv": "item,cost\ntea,3\n"})
    assert len(load(tmp_path).skipped) == 1

    save(tmp_path / "other.csv", results().replace("HighLevel", "gist").replace("LowLevel", "part"))
    assert "other.csv: cannot tell which columns" in refusal(tmp_path)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "batch.csv: the file is empty"),
        ("screen,caption\n", "There are no screens or captions in batch.csv"),
        ("screen,caption\na,A map, a list\n", "batch.csv, line 2: the row has 3 cells and the header 2"),
        ('screen,caption\na,"Two\nlines"\nb,"Cut sho', "batch.csv, line 4: a quote is misplaced or never"),
        ("screen,caption\n,A map\n", "batch.csv, line 2: the row names no screen"),
        ("screen,caption,split\na,A map,train\na,A town,test\n", "line 3: a is in two splits"),
        ("screen,caption\na,A map\n".encode("utf-16"), "batch.csv: the file is not UTF-8 text"),
        (results({"AssignmentStatus": "Maybe"}), "line 2: the status must be accepted, pending or"),
        (results({}, {"SubmitTime": "soon"}), "line 3: a time must be a date such as"),
        (results({"WorkTimeInSeconds": "#DIV/0!"}), "must be a number of seconds, not '#DIV/0!'"),
        (results({}, {"AssignmentId": "A1", "Input.image_url": "b.png"}), "assignment A1 is about both"),
    ],
    ids=lambda value: ascii(value[-24:]),
)
def test_a_bad_table_is_named_with_its_line_and_cause(path, content, cause):
    assert cause in refusal(save(path, content))
