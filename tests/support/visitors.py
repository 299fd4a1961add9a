"""People at the practice and account pages."""

import re

from django.test import Client


class Visitor:
    def __init__(self, client):
        self.client = client

    @property
    def page(self):
        return self.client.get("/practice/").text

    @property
    def words(self):
        return " ".join(re.sub(r"<[^>]*>", "", self.page).split())

    @property
    def position(self):
        return re.search(r'name="at" value="([^"]*)"', self.page)[1]

    def press(self, do, **fields):
        return self.client.post("/practice/", {"do": do, "at": self.position} | fields, follow=True)


class Browser(Client):
    """Signs in as a player does, by the link that LINK brings."""

    def link_for(self, person):
        return re.search(r"/in/\w+", person.send("LINK"))[0]

    def sign_in(self, person, **fields):
        self.post(self.link_for(person), fields)
        return self

    @property
    def is_signed_in(self):
        return self.get("/me/").status_code == 200

    def save(self, section, **fields):
        return self.post("/me/settings/", {"section": section, **fields}, follow=True)
