"""Everything that people do besides answering a prompt. An errand has so many cards in a deck."""

import re
import tempfile
from contextlib import suppress
from datetime import timedelta
from io import StringIO

from django.core.management import CommandError, call_command

from tests.programs.world.people import CODE, CONNECT, OWN_NAME

DECK = []
INVITATION = re.compile(rf"(?:JOIN|MITSPIELEN|UNIRME|UNIRSE|ENTRAR) ({CODE.pattern})")
SIGN_IN = re.compile(r"http://mia\.test(/in/[\w-]+)")
OPTIONS = (
    ("1 strike", "3 strikes", "5 strikes", "5 strikes"),
    ("", "1h", "4h", "2 days"),
    ("", "", "ties", "exact", "autoplay"),
)
BOTS = ("BOT", "BOT easy", "BOT easy", "BOT steady")
ENDINGS = ("", "", "", "ends 3 hours", "ends 2 days", "ends Friday")
AT_A_TABLE = (
    *("PAUSE", "RESUME", "RESUME", "FINISH", "FINISH", "NUDGE", "BEGIN", "BOT", "SET 2 strikes", "SET ends 2 days"),
    *("KICK {name}", "HOST {name}", "ADMIT {name}", "REFUSE {name}", "REMATCH", "REMATCH", "RESIGN", "STATUS", "HINT"),
    *("SAY Nice try", "SAY see www.example.org", "SAY ¡Qué morro! 🎲", "AUTO CALL 55", "AUTO ROLL 52", "AUTO OFF"),
    *("MUTE {name}", "UNMUTE {name}", "WATCH OFF", "INVITE {mailbox}", "CALL", "ROLL", "LOWEST"),
)
ABOUT_ONESELF = (
    *("STATUS", "RULES", "COMMANDS", "STATS", "LEADERBOARD", "LEADERBOARD ON", "LEADERBOARD OFF", "NAME {name}"),
    *("ZONE Tokyo", "ZONE Berlin", "QUIET 22:00-07:00", "QUIET OFF", "QUIET WEEKENDS", "QUIET WEEKENDS OFF"),
    *("VIA text", "VIA email", "VIA whatsapp", "FOLLOW all", "FOLLOW turns", "FOLLOW rounds", "PLAY OFF", "BACK"),
    *("SUPPORT I never got my dice", "whose turn is it?", "what did I roll?", "how long do I have", "OK", "YES", "NO"),
)
IN_A_LEAGUE = (
    *("STANDINGS", "STANDINGS", "LEAGUE SKIP", "LEAGUE LEAVE", "LEAGUE BACK", "LEAGUE BACK", "LEAGUE REMOVE {name}"),
    *("LEAGUE HOST {name}", "LEAGUE SAY Good luck", "LEAGUE INVITE {mailbox}", "BEGIN"),
)
GARBAGE = (
    "",
    "asdf qwer",
    "🎲🎲",
    "99",
    "{{ 7*7 }} <b>",
    "x" * 1500,
    "\0",
    "JOIN",
    "ZONE Atlantis",
    "Liked “Your turn”",
)


def errand(cards):
    def register(deed):
        DECK.extend([deed] * cards)
        return deed

    return register


def run_one(world):
    if world.is_winding_down:
        return
    deed = world.draw(DECK)
    world.figures[f"errands: {deed.__name__.replace('_', ' ')}"] += 1
    deed(world, world.chance.choice(world.people))
    world.after(world.chance.expovariate(1 / 2400), run_one, world)


def _others(world, person, most):
    return world.chance.sample([each for each in world.people if each is not person], most)


def _one_of(world, texts):
    mailboxes = [address for address in world.lines if "@" in address]
    text = world.chance.choice(texts).replace("{name}", world.chance.choice(world.people).name)
    return text.replace("{mailbox}", world.chance.choice([*mailboxes, "stranger@example.org"]))


def _gather(world, host, line, guests, known, bots=0):
    """Pass on the code that the host is about to be sent, and begin once the guests have had time."""

    def pass_on(found):
        known.append(code := found[1])
        for guest in guests:
            guest.later(world.chance.uniform(20, 900), f"JOIN {code} {guest.name}")
        for bot in range(bots):
            host.later(200 + 30 * bot, f"{code} {world.chance.choice(BOTS)}", line)
        host.later(1000, f"{code} BEGIN", line)

    host.expect(INVITATION, pass_on)


@errand(13)
def host_a_table(world, person):
    chance, line = world.chance, person.line
    guests = _others(world, person, chance.choice([1, 1, 1, 2, 3]))
    _gather(world, person, line, guests, world.tables, bots=chance.choice([0, 1, 3, 5, 6, 6]))
    person.say(" ".join(["NEW", *filter(None, map(chance.choice, (*OPTIONS, ENDINGS)))]), line)


@errand(4)
def join_late_or_watch(world, person):
    if world.tables:
        person.say(f"{world.chance.choice(['JOIN', 'JOIN', 'WATCH'])} {world.tables[-1]}")


@errand(4)
def seek_strangers(world, person):
    for seeker in (person, *_others(world, person, world.chance.randrange(3))):
        seeker.later(world.chance.uniform(1, 600), "PLAY")


@errand(2)
def practise(world, person):
    person.say(world.chance.choice(["PRACTICE", "PRACTICE easy"]))


@errand(1)
def found_a_league(world, person):
    chance, line = world.chance, person.line
    _gather(world, person, line, chance.sample(world.people, chance.randint(2, 7)), world.leagues)
    pace = chance.choice(["back to back", "back to back", "weekly"])
    person.say(f"LEAGUE NEW The Office 1 strike 4h ends 2 days, {chance.randint(1, 3)} rounds {pace}", line)


@errand(4)
def act_in_a_league(world, person):
    if world.leagues:
        code = world.leagues[-1]
        person.say(f"JOIN {code}" if world.chance.random() < 0.2 else f"{code} {_one_of(world, IN_A_LEAGUE)}")


@errand(30)
def act_at_a_table(world, person):
    code = world.chance.choice([*person.codes, ""])
    person.say(f"{code} {_one_of(world, AT_A_TABLE)}".strip())


@errand(10)
def ask_or_set(world, person):
    person.say(_one_of(world, ABOUT_ONESELF))


@errand(1)
def change_language(world, person):
    person.language = world.chance.choice(list(OWN_NAME))
    person.say(OWN_NAME[person.language])


@errand(3)
def send_garbage(world, person):
    person.say(world.chance.choice(GARBAGE), token=world.chance.choice([None, None, ""]))


@errand(2)
def tap_an_old_button(world, person):
    for line in person.lines:
        if line.buttons:
            person.tap(line, world.chance.choice(line.buttons))


@errand(2)
def fall_out(world, person):
    name = world.chance.choice(world.people).name
    person.say(world.chance.choice([f"BLOCK {name}", f"REPORT {name} keeps insulting me"]))
    person.later(86400, f"UNBLOCK {name}")


@errand(2)
def go_away(world, person):
    person.say(world.chance.choice(["AWAY 1 day", "AWAY 3 days", "AWAY until Monday", "AWAY BOT", "AWAY BOT"]))
    person.later(world.chance.uniform(1, 30) * 3600, "BACK")


@errand(1)
def go_silent(world, person):
    person.silent_until = world.now + timedelta(hours=world.chance.choice([6, 30, 80]))


@errand(1)
def opt_out(world, person):
    person.lose(line := person.line)
    person.say("STOP", line)


@errand(2)
def connect_a_channel(world, person):
    """The new one may have been playing as an account of its own."""
    first = person.lines[0]
    second = person.lines[-1] if len(person.lines) > 1 else person.add_line()
    person.say(world.chance.choice(["PLAY", "PRACTICE", f"NAME {person.name}"]), second)

    def ask_for_a_code():
        person.expect(CONNECT, lambda found: person.say(f"CONNECT {found[1]}", second))
        person.say("CONNECT", first)

    world.after(world.chance.choice([120, 20 * 3600]), ask_for_a_code)


@errand(1)
def lose_a_phone(world, person):
    if person.codes:
        line = person.add_line()
        person.lines = [line]
        person.say(f"RECLAIM {person.codes[-1]} {person.name}")
        for other in _others(world, person, 4):
            other.later(600, f"{person.codes[-1]} ADMIT {person.name}")


def _signed_in(world, person, deed):
    def sign_in(found):
        person.browser.sign_in(found[1])
        deed()

    if person.browser.is_signed_in and world.chance.random() < 0.9:
        deed()
    else:
        person.expect(SIGN_IN, sign_in)
        person.say("LINK")


@errand(8)
def use_a_page(world, person):
    paths = [*person.pages, *person.pages, "/me/", "/me/settings/", "/me/play/"]
    _signed_in(world, person, lambda: person.browser.press_something(world.chance.choice(paths)))


@errand(1)
def export_and_delete(world, person):
    def leave():
        person.browser.get("/me/export.json")
        world.figures["accounts deleted"] += (
            person.browser.post("/me/delete/", {"sure": "on"}).get("Location") == "/me/deleted/"
        )
        person.browser.is_signed_in = False
        for line in person.lines:
            line.token, line.may_be_closed = "", True
        world.after(world.chance.choice([60, 86400]), person.arrive)

    _signed_in(world, person, leave)


@errand(1)
def pester(world, person):
    """Too many new names for a minute, too many remarks, or in and out of a lobby until its host has had enough."""
    person = next((each for each in world.people if each.prompts), person)
    line, code = person.line, person.codes[-1] if person.codes else ""

    def come_and_go(found):
        for number in range(16):
            person.later(30 * number, f"{found[1]} RESIGN" if number % 2 else f"JOIN {found[1]}", line)

    match world.figures["errands: pester"] % 3:
        case 1:
            for number in range(20):
                person.later(number, f"NAME {person.name}{'ao'[number % 2]}", line)
        case 2:
            (host,) = _others(world, person, 1)
            host.expect(INVITATION, come_and_go)
            host.say("NEW")
        case _:
            for number in range(15):
                person.later(10 * number, f"{code} SAY Hurry up".strip(), line)


@errand(1)
def announce(world, _):
    with tempfile.NamedTemporaryFile("w") as file, suppress(CommandError):  # There may be no mailbox to tell.
        print(f"News of {world.now:%B %d}.", file=file, flush=True)
        call_command("announce", file.name, "--subject", "News", "--to", "players", "--send", stdout=StringIO())
    world.tick(everything=True)
