"""SET: a host changes the rules of a table that has not begun."""

from games.commands.vocabulary import SetRules
from games.engine.rules import switches_of
from games.letters import Letters
from games.models import Seat, Table
from games.services.sitting import Sitting
from games.services.tables import lobby, options


def change(sitting: Sitting, asker: Seat, wanted: SetRules, letters: Letters) -> None:
    lobby.require_host(sitting, asker)
    table, before = sitting.table, terms_of(sitting.table)
    _apply(table, wanted)
    lobby.keep_open(sitting)
    facts, has_changed = lobby.describe(sitting), terms_of(table) != before
    letters.answer_about(asker).say("lobby.rules_set", has_changed=has_changed, **facts)
    if has_changed:
        sitting.notify_others(letters, asker, "lobby.rules_changed", host=asker.name, **facts)


def terms_of(table: Table) -> tuple[object, ...]:
    """All that SET can change."""
    return table.rules, table.turn_length, table.ends_after, table.ends_on, table.ends_time


def _apply(table: Table, wanted: SetRules) -> None:
    """Every refusal comes before the first change."""
    asked, switched_on = wanted.options, [name for name, on in switches_of(wanted.options).items() if on]
    options.check_not_on_and_off(wanted)
    with options.with_examples_of("SET"):
        strikes = options.house_rules(asked).strikes if asked.quick or asked.strikes is not None else table.strikes
        turn_length = options.turn_length(asked) if asked.quick or asked.turn is not None else table.turn_length
    options.apply_ending(table, asked)
    table.strikes, table.turn_length = strikes, turn_length
    if "ends" in wanted.off:
        table.ends_after = table.ends_on = table.ends_time = None
    for name, is_on in switches_of(table).items():
        setattr(table, name, (is_on or name in switched_on) and name not in wanted.off)
