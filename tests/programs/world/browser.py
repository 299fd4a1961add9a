"""A person's browser. It fills in and sends whichever form a page offers."""

from django.test import Client
from selectolax.lexbor import LexborHTMLParser

TYPED = ("Nice try", "Robin", "3", "", "Zoë <b>")


class Browser:
    def __init__(self, person):
        self.person, self.world, self.chance = person, person.world, person.chance
        self.client, self.is_signed_in = Client(HTTP_HOST="mia.test", raise_request_exception=False), False

    def sign_in(self, path):
        self.is_signed_in = self.post(path, {}).status_code == 302

    def get(self, path):
        self.world.figures["pages"] += 1
        response = self.client.get(path)
        self.world.note("GET", self.person.lines[0].address, path, response.status_code)
        return response

    def post(self, path, fields):
        self.world.figures["presses"] += 1
        self.world.actors.append(self.person)
        self.world.note("POST", self.person.lines[0].address, path, fields)
        if path == "/me/settings/":  # It can close any of their channels.
            for line in self.person.lines:
                line.may_be_closed = True
        return self.client.post(path, fields)

    def press_something(self, path):
        page = LexborHTMLParser(self.get(path).content)
        if not (forms := page.css("main form[method=post]")):
            return
        form = self.chance.choice(forms)
        fields = self._filled_in(form)
        if buttons := form.css("button[name]"):
            pressed = self.chance.choice(buttons).attributes
            fields[pressed["name"]] = pressed.get("value") or ""
        for _ in range(self.chance.choice([1, 1, 1, 2])):
            self.post((form.attributes.get("action") or "").partition("#")[0] or path, fields)

    def _filled_in(self, form):
        fields = {}
        for node in form.css("input[name], textarea[name], select[name]"):
            name, kind, value = (node.attributes.get(each) for each in ("name", "type", "value"))
            if node.tag == "select":
                options = [each.attributes.get("value") or "" for each in node.css("option")]
                fields[name] = self.chance.choice(options or [""])
            elif kind in ("checkbox", "radio"):
                if self.chance.random() < 0.5 or (kind == "radio" and name not in fields):
                    fields[name] = value or "on"
            else:
                fields[name] = value or ("" if kind == "hidden" else self.chance.choice(TYPED))
        return fields
