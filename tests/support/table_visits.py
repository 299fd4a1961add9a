"""Visits a table's pages as one of the club's people, or as nobody."""

from django.test import Client
from selectolax.lexbor import LexborHTMLParser

from games.models import PlayerContact
from games.pages.session import PROOF_KEY


class Visitor:
    def __init__(self, game, person=None):
        self.path, self.client = f"/t/{game.table.slug}/", Client(HTTP_HOST="mia.test")
        if person:
            session = self.client.session
            session[PROOF_KEY] = PlayerContact.objects.get(contact__address=person.address).pk
            session.save()

    def get(self, rest=""):
        return self.client.get(self.path + rest)

    def find(self, selector):
        return LexborHTMLParser(self.get().text).css(selector)

    def read(self, selector="main"):
        return " ".join(" ".join(node.text() for node in self.find(selector)).split())

    def form(self):
        """The hidden fields of the page as it is now."""
        return {node.attributes["name"]: node.attributes["value"] for node in self.find("input[type=hidden]")}

    def do(self, action, form=None, **fields):
        """Returns the page that the press leads to."""
        response = self.client.post(self.path, (form or self.form()) | {"do": action} | fields, follow=True)
        assert [status for _, status in response.redirect_chain] == [302]
        return response

    def poller(self):
        address = self.find("#board")[0].attributes["hx-get"]
        return lambda: self.client.get(address)
