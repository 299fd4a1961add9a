"""People who know of their game only what the provider hands them, and answer only by webhook."""

import re
import threading
import uuid
from random import Random

from games.engine.ranks import RANKS, Rank
from games.engine.rules import HouseRules
from tests.programs.faults.carrier import Post
from tests.support.stand_ins import accounts, webhooks

NAMES = ("Ann", "Bo", "Cy")
POISON = "RULES"  # The run makes the database refuse to mark this text as done.
LAST_CALL = re.compile("Time is nearly up|Hurry!")
REMINDER = re.compile(f"The table is waiting|{LAST_CALL.pattern}")
TIMED_OUT = re.compile("You (ran out of time|timed out)")
CODE_NEEDED = re.compile(r"Your turn.*?\b([A-Z]{5} )(?:ROLL|\d\d\b)", re.DOTALL)
CALLING, CHATTING, TAPPING, OVERSLEEPING = 0.28, 0.04, 0.7, 0.3
WHATSAPP = "whatsapp:"


def message(url, address, text, reply_to="", **fields):
    if "@" in address:
        letter = webhooks.Letter(sender=address, text=text, to=reply_to or accounts.GAME_ADDRESS)
        return Post(webhooks.postmark_mail(letter), "message", address, text, letter.message_id)
    sid = f"SM{uuid.uuid4().hex}"
    return Post(webhooks.twilio_text(url, address, text, MessageSid=sid, **fields), "message", address, text, sid)


class Crowd:
    def __init__(self, plan, seed, carrier, windows, tally):
        self.plan, self.carrier, self.windows, self.tally = plan, carrier, windows, tally
        self.is_hurrying = False  # Once the faults are over, everyone calls at once.
        self.has_seen_a_timeout = False
        self.last_call_ignored = threading.Event()
        self.players, self.hosts = {}, []
        for game in range(plan.games):
            host, *host.guests = (self._add(name, Random(f"{seed} {game} {name}")) for name in NAMES[: 2 + game % 2])
            self.hosts.append(host)
        self.members = [self._add(NAMES[n % len(NAMES)], Random(f"{seed} member {n}")) for n in range(plan.members)]
        self.organiser = self.members[0]
        self.organiser.guests = self.members
        self.regulars = list(self.players.values())
        self.seekers = [self._add("", Random(f"{seed} seeker {n}")) for n in range(plan.seekers)]

    def open_tables(self):
        for host in self.hosts:
            host.write(f"NEW {self.plan.strikes} strikes")
        self.organiser.write(f"LEAGUE NEW Office {self.plan.league_rounds} rounds back to back 2 strikes")

    def is_seated(self):
        return all(player.is_seated for player in self.regulars)

    def begin(self):
        for host in self.hosts:
            host.write("BEGIN")
        self.organiser.write(f"{self.organiser.code} BEGIN")

    def seek(self, wave, waves):
        for seeker in self.seekers[wave::waves]:
            seeker.write("PLAY")

    def hand_over(self, sent):
        if player := self.players.get(sent.to):
            with player.attention:
                player.read(sent)

    def _add(self, name, chance):
        number = len(self.players)
        phone = f"+1{212 + number // 100}55501{number % 100:02}"
        address = (phone, f"player{number}@example.org", WHATSAPP + phone, phone)[number % 4]
        self.players[address] = Player(self, name, address, chance)
        return self.players[address]


class Player:
    def __init__(self, crowd, name, address, chance):
        self.crowd, self.name, self.address, self.chance = crowd, name, address, chance
        self.attention = threading.Lock()
        self.guests, self.code, self.reply_to, self.buttons = [], "", "", {}
        self.has_confirmed = self.is_seated = self.is_dawdling = self.is_asleep = self.awaits_answer = False

    def write(self, text, after=0.0):
        carrier, self.awaits_answer = self.crowd.carrier, True
        if self.address.startswith(WHATSAPP):
            self.crowd.windows.open(self.address)
        carrier.send(message(carrier.url, self.address, text, self.reply_to, **self._tap(text)), after)

    def _tap(self, text):
        """Twilio's fields for the latest prompt's button, if it has one for this move and they choose to use it."""
        title = text.capitalize()
        if title not in self.buttons or self.chance.random() >= TAPPING:
            return {}
        self.crowd.tally.note("buttons tapped")
        return {"Body": title, "ButtonText": title, "ButtonPayload": self.buttons[title]}

    def read(self, sent):
        if sent.reply_to == accounts.GAME_ADDRESS:
            return  # The invitation to forward. Their own email has the code too.
        if self.awaits_answer and REMINDER.search(sent.text):
            self.awaits_answer = False
            return  # It crossed with their reply. They will answer the next one.
        self.reply_to, self.awaits_answer = sent.reply_to, False
        if TIMED_OUT.search(sent.text):
            self.is_asleep = False
            self.crowd.has_seen_a_timeout = True
        if "Your turn" in sent.text:
            self.buttons = sent.buttons
            self._take_turn(sent.text)
        elif self.is_seated:
            return
        elif "reply YES" in sent.text and not self.has_confirmed:
            self.has_confirmed = True
            self.write("YES")
        elif "You are in" in sent.text:
            self.is_seated = True
        elif self.guests and not self.code and (invitation := re.search("JOIN ([A-Z]{5})", sent.text)):
            self.code, self.is_seated = invitation[1], self not in self.guests  # An organiser must join, too.
            for guest in self.guests:
                guest.write(f"{invitation[0]} {guest.name}")

    def _take_turn(self, prompt):
        crowd, plan, chance = self.crowd, self.crowd.plan, self.chance
        if crowd.is_hurrying:
            self.write(self._choose(prompt))
        elif self.is_asleep:
            return
        elif self.is_dawdling:
            if LAST_CALL.search(prompt):
                self._cut_it_fine(prompt)
        elif chance.random() < plan.dawdling and not LAST_CALL.search(prompt):
            self.is_dawdling = True
        else:
            thinking = chance.uniform(0, plan.thinking)
            self.write(self._choose(prompt), thinking)
            if chance.random() < CHATTING:
                self.write("STATUS", chance.uniform(0, thinking))

    def _cut_it_fine(self, prompt):
        plan = self.crowd.plan
        self.is_dawdling = False
        self.crowd.last_call_ignored.set()
        self.is_asleep = self.chance.random() < OVERSLEEPING
        if not self.is_asleep:
            self.crowd.tally.note("moves aimed at their own deadline")
            self.write(self._choose(prompt), plan.last_call + plan.tick * self.chance.uniform(-1, 1.5))

    def _choose(self, prompt):
        code = CODE_NEEDED.search(prompt)
        return (code[1] if code else "") + self._move(prompt)

    def _move(self, prompt):
        if "ROLL or " in prompt:
            return "CALL" if self.crowd.is_hurrying or self.chance.random() < CALLING else "ROLL"
        standing = re.search(r"claims (\d-\d)\D*Your turn", prompt.replace("(MiA!)", ""))
        legal = HouseRules().legal_claims(Rank.parse(standing[1])) if standing else RANKS
        return self.chance.choice(legal[:6]).digits
