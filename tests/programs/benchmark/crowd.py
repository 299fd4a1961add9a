"""Texting players who answer whatever prompt reaches the stand-in."""

import re
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

from games.engine.ranks import RANKS, Rank
from games.engine.rules import HouseRules
from notifications.channels.sms.segments import count_segments
from tests.programs.benchmark.posting import CONNECTIONS, Line
from tests.support.serving import wait_for
from tests.support.stand_ins.webhooks import twilio_text

NAMES = ("Ann", "Bo", "Cyrus", "Dana", "Emeka", "Farid", "Gwen", "Hiro", "Ines", "Jo")
QUIET_SECONDS = 0.5
PATIENCE_SECONDS = 900

# In English, German and Spanish. The players answer in English, which every language reads.
PROMPT = re.compile("Your turn|Du bist dran|Te toca")
CLAIM_OFFERED = re.compile(r"(?:Reply|Claim|truth, reply|Sende|Responde|Di) (\d\d)\b(?!:)")
CLAIM_MADE = re.compile(r"(?:claims|sagt|canta) (\d-\d)")
VICTORY = re.compile("You win|Du gewinnst|Ganas")
BLUFF_BY_EMAIL = re.compile(r"for that, reply (\d\d)")


class Crowd:
    """It takes the place of the stand-in's list of sent messages."""

    def __init__(self, url, stand_in):
        self.url, self.line, self.pool = url, Line(url), ThreadPoolExecutor(CONNECTIONS)
        self.lock, self.choices = threading.Lock(), Random(8)
        self.phones, self.addresses, self.parties = [], set(), {}
        self.hosts_of_the_unseated = {}  # By each guest's phone.
        self.prompts = {}  # Those not yet answered, by phone.
        self.running = self.moves_left = 0
        self.plays_again, self.one_message = True, False
        self.counts, self.last_heard, self.errors = Counter(), 0, []
        self.rolled_at, self.waits_for_dice = {}, []
        stand_in.sent = self

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.pool.shutdown(cancel_futures=True)

    def sit_down(self, tables, seats=2, options="10 strikes"):
        for _ in range(tables):
            party = [self._address(len(self.phones) + seat) for seat in range(seats)]
            self.phones += party
            self.addresses.update(party)
            self.parties[party[0]] = party
            self.hosts_of_the_unseated |= dict.fromkeys(party[1:], party[0])
            self.running += 1
            self._send(party[0], f"NAME {NAMES[0]}").result()
            self._send(party[0], f"NEW {options}")
        self._settle()

    def switch_language(self, phones, name):
        answered = self.counts["messages"] + len(phones)
        for phone in phones:
            self._send(phone, f"LANGUAGE {name}")
        wait_for(lambda: self.counts["messages"] >= answered, "every change of language", PATIENCE_SECONDS)
        self._settle()

    def play(self, moves, at_once=None):
        """Returns the seconds from the first move's webhook until the last resulting message was accepted."""
        began = time.monotonic()
        with self.lock:
            self.moves_left = moves
            for phone in list(self.prompts)[: min(moves, at_once or moves)]:
                self._answer(phone)
        self._settle()
        return self.last_heard - began

    def play_at_leisure(self, rolls, seconds):
        """One move at a time, at moments that no poll is in step with. Returns each wait for dice."""
        self.waits_for_dice, end = [], time.monotonic() + seconds
        while len(self.waits_for_dice) < rolls and time.monotonic() < end:
            time.sleep(self.choices.uniform(0.02, 0.12))
            with self.lock:
                self._answer(next(iter(self.prompts)))
            wait_for(lambda: self.errors or len(self.prompts) == self.running, "the next prompt")
        return self.waits_for_dice

    def append(self, sent):
        with self.lock:
            self.counts.update(messages=1, segments=count_segments(sent.text))
            if sent.to not in self.addresses:
                return
            self.last_heard = sent.at
            if sent.to in self.rolled_at and "You rolled" in sent.text:
                self.waits_for_dice.append(sent.at - self.rolled_at.pop(sent.to))
            self._react(sent.to, sent.text)

    def _address(self, number):
        return f"+1212{2_000_000 + number}"

    def _react(self, phone, text):
        party = self.parties.get(phone, [])
        if PROMPT.search(text):
            self.prompts[phone] = text
            if self.moves_left > 0:
                self._answer(phone)
        elif invitation := re.search(r"Send (JOIN \w{5})", text):
            for guest, name in zip(party[1:], NAMES[1:], strict=False):
                self._send(guest, f"{invitation[1]} {name}")
        elif "You are in" in text and (host := self.hosts_of_the_unseated.pop(phone, None)):
            if host not in self.hosts_of_the_unseated.values():
                self._send(host, "BEGIN")
        elif "Reply REMATCH to go" in text and self.plays_again:
            self._send(phone, "REMATCH")
        elif VICTORY.search(text):
            self.running -= 1

    def _answer(self, phone):
        prompt = self.prompts.pop(phone)
        if claim := CLAIM_OFFERED.search(prompt) or BLUFF_BY_EMAIL.search(prompt):
            move = claim[1]
        else:
            standing = Rank.parse(CLAIM_MADE.findall(prompt)[-1])
            roll = f"ROLL {HouseRules().legal_claims(standing)[0].digits}" if self.one_message else "ROLL"
            move = "CALL" if self.choices.random() < (RANKS.index(standing) - 4) / 17 else roll
        self.moves_left -= 1
        self.counts.update(moves=1, turns=move != "ROLL")
        if move == "ROLL":
            self.rolled_at[phone] = time.monotonic()
        self._send(phone, move)

    def _send(self, phone, text):
        return self._post(twilio_text(self.url, phone, text))

    def _post(self, webhook):
        posted = self.pool.submit(self.line.post, webhook)
        posted.add_done_callback(lambda done: not done.cancelled() and done.exception() and self.errors.append(done))
        return posted

    def _settle(self):
        def is_settled():
            for failure in self.errors:
                failure.result()
            return len(self.prompts) == self.running and time.monotonic() - self.last_heard > QUIET_SECONDS

        wait_for(is_settled, "every table's next prompt", PATIENCE_SECONDS)
