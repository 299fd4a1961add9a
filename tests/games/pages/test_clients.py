import pytest

from games.pages.clients import client_of


@pytest.mark.parametrize(
    ("proxies", "forwarded", "expected"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "192.0.2.1, 192.0.2.2", "192.0.2.2"),
        (2, "192.0.2.1,192.0.2.2, 192.0.2.3", "192.0.2.2"),
        (2, "192.0.2.1", "127.0.0.1"),
        (1, "", "127.0.0.1"),
    ],
)
def test_only_our_own_proxies_are_believed(rf, settings, proxies, forwarded, expected):
    settings.MIA_PROXIES = proxies
    assert client_of(rf.get("/", headers={"X-Forwarded-For": forwarded})) == expected


@pytest.mark.parametrize(
    ("one", "other", "are_one_client"),
    [
        ("2001:db8:0:100::1", "2001:DB8:0:1ff:a:b:c:d", True),
        ("2001:db8:0:100::1", "2001:db8:0:200::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("192.0.2.1:50001", "192.0.2.1:50002", True),
        ("[2001:db8::1]:50001", "2001:db8::2", True),
        ("unknown", "192.0.2.1", False),
    ],
)
def test_a_client_gains_nothing_by_another_address_in_its_prefix_or_another_port(
    rf, settings, one, other, are_one_client
):
    settings.MIA_PROXIES = 1
    clients = {client_of(rf.get("/", headers={"X-Forwarded-For": address})) for address in (one, other)}
    assert (len(clients) == 1) == are_one_client
