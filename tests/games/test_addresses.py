import pytest

from games.addresses import read_address


@pytest.mark.parametrize(
    ("typed", "address"),
    [(" Bo@Example.ORG\n", "bo@example.org"), ("bo@bücher.example", "bo@xn--bcher-kva.example")],
)
def test_an_address_is_read_as_its_replies_will_be_signed(typed, address):
    assert read_address(typed) == address


@pytest.mark.parametrize(
    "typed",
    ["", "bo", "bo@localhost", "bo@[192.0.2.1]", '"b,o"@example.org', "b\0o@example.org", "b" * 250 + "@example.org"],
)
def test_what_we_would_not_mail_is_no_address(typed):
    assert read_address(typed) is None
