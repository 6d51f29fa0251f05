import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.deals import MAX_DEAL
from pool.cells import guard_text, unguard_text
from pool.spreadsheet import BadRow, Row, SpreadsheetError, decode, read_sheet, read_typed


def read(data):
    return read_sheet(decode(data if isinstance(data, bytes) else data.encode())).rows


def deals_and_draws(data):
    return [(row.deal, row.draw) if isinstance(row, Row) else row for row in read(data)]


PLAIN = "deal,draw\n38398589,3\n1234,1\n"


@pytest.mark.parametrize(
    "data",
    [
        PLAIN,
        PLAIN.encode("utf-8-sig"),
        PLAIN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace(",", ";"),
        "sep=;\n" + PLAIN.replace(",", ";"),
        " DEAL , Draw \n38398589, 3\n1234 ,1",
        "Draw;Who;Deal number\nTurn 3;Zoë;38398589\n1;;1234\n".encode("cp1252"),
        "\n,\ndeal,draw\n\n38398589,3\n,,\n1234,1,,\n\n",
        "Good deals, 2026\n\n" + PLAIN,
        "Deals;\n2026;\n;\nDeal;Draw\n38.398.589;3\n1.234;1\n",
        'deal,draw\n"38,398,589",3\n"1,234.00",1.0\n',
        "deal;draw\n38\u202f398\u202f589;3\n1’234;1\n",
        'deal,draw\n="38398589",3\n\'1234,1\n',
        'deal,draw\n"3,83,98,589",3\n1.234E+03,1\n',
        "draw,deal\n3,38398589\ndraw,deal\n1,1234\n",
        "38398589,3\n1234,1\n",
        "Meine Liste\n38,398,589;3\n1,234;1\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(data):
    assert deals_and_draws(data) == [(38398589, 3), (1234, 1)]


@pytest.mark.parametrize(
    "data",
    [
        "38398589\n1234\n",
        "\ufeff38398589\r\n\r\n1234",
        "38,398,589\n1,234\n",
        'Deal\n38,398,589\n"1,234"\n',
        "Favourites for 2026\n38 398 589;\n1234,00;\n",
        "Deal 38398589\n#1234\n",
    ],
)
def test_bare_numbers_read_the_same_however_they_were_saved(data):
    assert deals_and_draws(data) == [(38398589, None), (1234, None)]


def test_every_column_of_an_export_is_read():
    text = 'deal,draw,line,difficulty,status,note\n7,3,as-f  D,Hard.,ＲETIRED,"\'=1, and\nmore"\n'

    assert read(text) == [Row(2, 7, 3, "AS-F D", "hard", "retired", "=1, and more")]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1.2E+11,3", "a spreadsheet rounded this deal number to 1.2E+11"),
        ('"1,23457E+11",3', "a spreadsheet rounded this deal number to 1,23457E+11"),
        ("0,3", "a deal is a number from 1 to 999,999,999,999, not '0'"),
        ("1000000000000,3", "from 1 to 999,999,999,999"),
        ("9" * 5000 + ",3", "from 1 to 999,999,999,999"),
        ("-5,3", "'-5' is not a deal number"),
        ("12.5,3", "'12.5' is not a deal number"),
        ("#REF!,3", "'#REF!' is not a deal number"),
        (",3", "the deal number is missing"),
        ("5,2", "draw is 1 or 3, not '2'"),
        ("1,003", "draw is 1 or 3, not '003'"),
        ("38,398,589,3,", "draw is 1 or 3, not '398'"),
        ("5,3,tricky", "difficulty is easy, medium or hard, not 'tricky'"),
        ("5,3,,gone", "status is active or retired, not 'gone'"),
        ("5,3,,," + "x" * 201, "longer than 200 characters"),
        ("5,3,,,one,two", "6 cells where 5 were expected"),
    ],
)
def test_a_bad_row_is_named_with_its_cause_and_the_rest_are_read(row, cause):
    bad, good = read(f"deal,draw,difficulty,status,note\n\n{row}\n9,1\n")

    assert bad.number == 3
    assert cause in bad.cause
    assert good == Row(4, 9, 1)


@pytest.mark.parametrize(
    "first", ["1.2E+11", "1,2E+11", "12x45", "12abc", "about 38398589", "NaN", "inf"]
)
def test_a_bad_first_number_is_not_taken_for_a_title(first):
    assert [type(row) for row in read(f"{first}\n5\n")] == [BadRow, Row]


def test_rows_passed_over_as_titles_are_listed():
    assert read_sheet("Our picks,\n\ndeal,draw\n5,3\n").titles == [(1, "Our picks")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "there is no deal in it"),
        (b"deal,draw\n", "there is no deal in it"),
        (b"PK\x03\x04\x14\x00", "save it as CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"deal,Deal\n1,2\n", "two columns named deal"),
        (b'deal,note\n5,"open\n6,fine\n7,fine\n', "row 2 opens a quotation mark"),
    ],
)
def test_an_unreadable_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(SpreadsheetError, match=cause):
        read(data)


@pytest.mark.parametrize(
    ("typed", "deals"),
    [
        ("5, 6; 38,398,589\n1 234", [5, 6, 38398589, 1234]),
        ("38398589 1234", [38398589, 1234]),
        ("5,6,1234", [5, 6, 1234]),
    ],
)
def test_typed_numbers_may_share_a_line(typed, deals):
    assert [row.deal for row in read_typed(typed).rows] == deals


@pytest.mark.parametrize("first", ["oops", "deal", "12abc", '"5', "1.2E+11"])
def test_typed_numbers_have_no_title_or_header(first):
    sheet = read_typed(f"{first}\n5")

    assert ([type(row) for row in sheet.rows], sheet.titles) == ([BadRow, Row], [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("note", ["é", "Zoë’s “best” – €5", "½ × ²", "Ärger übel ß", "£", "™®"])
@pytest.mark.parametrize("rows_above", [0, 500])
def test_a_note_keeps_its_accents_in_each_encoding(encoding, note, rows_above):
    text = "1000001;1;AS-F D D KS-1\r\n" * rows_above + f"1\xa0234;3;;;;{note}\r\n"

    assert read(text.encode(encoding))[-1] == Row(rows_above + 1, 1234, 3, note=note)


@pytest.mark.parametrize("text", ["AS♠\n5\n", "°\n5\n", "5,,,,,™®", "# charset=cp1252\né"])
def test_valid_utf_8_is_never_taken_for_windows_1252(text):
    assert decode(text.encode()) == text


@given(st.binary(max_size=60) | st.text('deal,;"\r\n\t 0139.E+\0', max_size=60).map(str.encode))
def test_any_bytes_give_rows_or_a_named_refusal(data):
    try:
        rows = read(data)
    except SpreadsheetError:
        return
    assert all(isinstance(row, BadRow) or 1 <= row.deal <= MAX_DEAL for row in rows)


@given(st.text("=+-@'\"; a", max_size=8))
def test_guarded_text_starts_no_formula_and_reads_back_unchanged(text):
    guarded = guard_text(text)

    assert not any(cell.lstrip('" ').startswith(tuple("=+-@")) for cell in guarded.split(";"))
    assert unguard_text(guarded) == text
