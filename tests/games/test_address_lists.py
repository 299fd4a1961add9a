import pytest

from games.address_lists import Cause, Flaw, Row, Unreadable, read

ANN, BO = ("Ann Lee", "ann@example.com", ""), ("Bo Díaz", "bo@example.com", "")


def people(source):
    return [(row.name, row.email, row.phone) for row in read(source)]


@pytest.mark.parametrize(
    "saved",
    [
        "Name,Email\nAnn Lee,ann@example.com\nBo Díaz,bo@example.com",
        "\ufeffE-Mail;Vorname;Name\r\nann@example.com;Ann;Lee\r\n;;\r\nbo@example.com;Bo;Díaz\r\n",
        "sep=;\nNombre;Apellido;Correo electrónico\nAnn;Lee;ann@example.com\nBo;Díaz;bo@example.com",
        "Email list\n\nTeam\tName\tEmail\nA\tAnn Lee\tann@example.com\nB\tBo Díaz\tbo@example.com",
        "Ann,Lee,ann@example.com,2024-01-31\rBo,Díaz,bo@example.com,2024-02-01\r",
        "ann@example.com,Ann Lee\nbo@example.com,Bo Díaz",
        '"Ann Lee" <ann@example.com>, Bo Díaz <bo@example.com>',
        "Ann Lee <ann@example.com>; Bo Díaz <bo@example.com>;",
        "1. Ann Lee - ann@example.com\n2. Bo Díaz (bo@example.com)",
        "First Name,Last Name,E-mail 1 - Label,E-mail 1 - Value,E-mail 2 - Value,Phone 1 - Label,Phone 1 - Value\n"
        "Ann,Lee,* Home,ann@example.com ::: lee@example.com,,,\nBo,Díaz,,,bo@example.com,,",
        '"First Name","Last Name","Notes","E-mail Type","E-mail Display Name","E-mail Address","Business Fax"\r\n'
        '"Ann","Lee","Ask cy@example.com;\r\nlater","SMTP","A","ann@example.com","+14155550100"\r\n'
        '"Bo","Díaz","","SMTP","B","bo@example.com",""\r\n',
    ],
)
def test_the_same_people_are_found_however_the_list_was_saved(saved):
    assert people(saved.encode()) == people(saved) == [ANN, BO]


def test_a_mobile_is_preferred_to_another_phone():
    assert people("Name,Home Phone,Mobile Phone\nAnn,020 7946 0000,+44 7700 900123") == [("Ann", "", "+44 7700 900123")]


def test_bare_addresses_are_one_person_each():
    assert people("a@example.com b@example.com\n+1 (415) 555-0123") == [
        ("", "a@example.com", ""),
        ("", "b@example.com", ""),
        ("", "", "+1 (415) 555-0123"),
    ]


def test_an_address_spelled_out_is_not_lost():
    found = people("Bo <bo@example.org>; gus at example.org")
    assert found == [("Bo", "bo@example.org", ""), ("", "gus at example.org", "")]


def test_a_row_knows_its_line_and_its_flaw():
    rows = list(read('Name,Email,Phone\n"Ann\nLee",ann@example.com,4.47E+11\n\nBo,,4.47E+11\nCy,,\nDi,di at home,'))
    assert [(row.line, row.flaw) for row in rows] == [
        (2, None),
        (5, Flaw.ROUNDED_PHONE),
        (6, Flaw.NO_ADDRESS),
        (7, None),
    ]
    assert rows[-1] == Row(7, "Di", "di at home", "")


@pytest.mark.parametrize(
    ("source", "cause", "line"),
    [
        ("ann@example.com\nZoë,zoe@example.com".encode("cp1252"), Cause.NOT_UTF8, 2),
        ("ann@example.com".encode("utf-16"), Cause.NOT_UTF8, 1),
        (b"PK\x03\x04\x14\x00", Cause.WORKBOOK, 0),
        ("Name,Team\nAnn,Sales", Cause.NO_ADDRESSES, 0),
        ("", Cause.NO_ADDRESSES, 0),
        ('ann@example.com\n"Bo,bo@example.com\ncy@example.com', Cause.BROKEN_QUOTES, 2),
        ("a@example.com\n" * 100, Cause.TOO_LARGE, 0),
    ],
)
def test_an_unreadable_list_names_the_cause(source, cause, line):
    with pytest.raises(Unreadable) as refused:
        list(read(source, most_bytes=1000))
    assert (refused.value.cause, refused.value.line) == (cause, line)


def test_rows_come_before_the_rest_is_read():
    assert next(read('ann@example.com\n"never closed')).email == "ann@example.com"
