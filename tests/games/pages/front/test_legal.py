import pytest


def words_on(client, path):
    return " ".join(client.get(path).text.split())


@pytest.mark.parametrize("path", ["/privacy/", "/terms/"])
def test_both_pages_carry_what_carriers_ask_for(client, settings, path):
    settings.MIA_OPERATOR_EMAIL = "host@example.com"
    page = words_on(client, path)
    for needed in ["MiA!", "frequency varies", "Message and data rates may apply", "STOP", "HELP", "mailto:host@"]:
        assert needed in page


def test_the_terms_excuse_the_carriers(client):
    assert "Carriers are not liable" in words_on(client, "/terms/")


def test_privacy_states_the_retention_that_is_set(client, settings):
    settings.MIA_KEEP_MESSAGES_DAYS = 9
    assert "erased after 9 days" in words_on(client, "/privacy/")


def test_with_no_operator_address_there_is_no_dead_link(client):
    assert "mailto:" not in words_on(client, "/privacy/")
