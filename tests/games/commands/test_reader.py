import subprocess
import sys
from dataclasses import replace
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.commands.intents import Intent, Proposal, Turn
from games.commands.reader import model, propose
from games.commands.reader.checking import cross_validate, figures
from games.commands.reader.examples import BadExampleError, read_examples
from games.commands.reader.features import mask
from games.commands.reader.model import LANGUAGES, Model, shipped, trained_languages
from games.commands.reader.training import fit
from games.commands.understanding import understand
from games.commands.vocabulary import Malformed, Reading, Unknown, Word
from games.engine.moves import Call, Claim, Resign, Roll
from games.engine.ranks import Rank
from games.engine.rules import HouseRules
from games.engine.state import Step
from games.management.commands import train_reader

STANDING, DICE = Rank(5, 4), Rank(6, 2)
LEGAL = HouseRules().legal_claims(STANDING)
DECIDING = Turn(Step.DECIDE, STANDING, None, LEGAL, ("Zoë", "Kit"))
CLAIMING = replace(DECIDING, step=Step.CLAIM, dice=DICE)


def examples_of(language):
    return read_examples(LANGUAGES / language / "examples", language)


@pytest.mark.parametrize(
    ("words", "turn", "move"),
    [
        ("I was about to call and lost my bottle. Rolling.", DECIDING, Roll()),
        ("I won't call, give me the dice", DECIDING, Roll()),
        ("I won't roll, lift the cup", DECIDING, Call()),
        ("call zoe", DECIDING, Call()),
        ("Fine, I believe your 54 and I'll throw", DECIDING, Roll()),
        ("I accept the 54, so roll and tell them 6-5", DECIDING, Roll(Rank(6, 5))),
        ("I only got 42 but tell Kit 63", CLAIMING, Claim(Rank(6, 3))),
        ("tell Kit 63, though I really have 66", CLAIMING, Claim(Rank(6, 3))),
        ("I shall announce 4-1", CLAIMING, Claim(Rank(4, 1))),
        ("just tell them the honest truth", CLAIMING, Claim(DICE)),
        ("go one higher than Kit", CLAIMING, Claim(Rank(6, 1))),
        ("You're lying, show me the dice", Turn(), Call()),
        ("just tell them the honest truth", Turn(), Word.TRUTH),
    ],
)
def test_a_move_in_other_words_is_proposed(words, turn, move):
    proposal = propose(words, turn)
    assert (proposal.intent, proposal.command) == (Intent.MOVE, move)


def test_resigning_is_its_own_intent():
    assert propose("I think I'll forfeit this game", CLAIMING) == Proposal(Intent.RESIGN, Resign())


def test_a_question_carries_its_ranks_in_order():
    assert propose("does 3-3 beat 6-4?", DECIDING) == Proposal(Intent.RANK_ORDER, None, (Rank(3, 3), Rank(6, 4)))


def test_wavering_is_no_move():
    assert propose("hmm, should I call or roll?", DECIDING) == Proposal(Intent.UNDECIDED)


@pytest.mark.parametrize("words", ["", " \n", "...", "can you pick up some milk on the way home"])
def test_what_is_not_about_the_game_gets_no_proposal(words):
    assert propose(words, DECIDING) is None


@pytest.mark.parametrize(("turn", "allowed"), [(DECIDING, Roll | Call), (CLAIMING, Claim)])
def test_no_example_is_taken_for_a_move_of_the_other_step(turn, allowed):
    proposals = [propose(example.text, turn) for example in examples_of("en")[::5]]
    moves = [proposal.command for proposal in proposals if proposal and proposal.intent is Intent.MOVE]
    assert len(moves) > 100
    assert all(isinstance(move, allowed) for move in moves)
    assert Roll(STANDING) not in moves


def test_ranks_and_the_tables_names_are_masked():
    masked = mask("Zoë's six five beats Pat's 43!", ["Zoë", "Beats"], "en")
    assert masked.tokens == ("NAME", "RANK", "beats", "pats", "RANK")


@pytest.mark.parametrize(
    ("command", "turn", "understood"),
    [
        (Word.TRUTH, CLAIMING, Claim(DICE)),
        (Word.LOWEST, CLAIMING, Claim(Rank(6, 1))),
        (Word.TRUTH, DECIDING, Word.TRUTH),
        (Word.LOWEST, Turn(), Word.LOWEST),
        (Word.STATUS, CLAIMING, Word.STATUS),
        (Call(), CLAIMING, Call()),
        (Malformed("KICK"), Turn(), Malformed("KICK")),
        (Unknown(), DECIDING, Proposal(Intent.MOVE, Roll())),
    ],
)
def test_only_what_the_grammar_could_not_read_is_guessed_at(command, turn, understood):
    assert understand(Reading(command, words="give me the dice"), turn) == understood


def test_with_no_guess_a_message_stays_unknown():
    assert understand(Reading(Unknown(), words="we need milk and eggs"), DECIDING) == Unknown()


@pytest.mark.slow
@pytest.mark.parametrize("language", trained_languages())
def test_the_shipped_weights_match_a_fresh_fit(language):
    """If this fails, run `train_reader`. The tolerance lets a weight cross the line under which it is dropped."""
    for name, fresh in vars(fit(examples_of(language))).items():
        kept = getattr(shipped(language), name)
        assert kept.labels == fresh.labels
        zeros = [0] * len(kept.labels)
        for feature in {*kept.rows, *fresh.rows}:
            pairs = zip(kept.rows.get(feature, zeros), fresh.rows.get(feature, zeros), strict=True)
            assert max(abs(one - other) for one, other in pairs) <= 6, feature


@pytest.mark.slow
def test_examples_that_were_held_out_are_mostly_read_rightly():
    """Three folds learn from less than the ten of `train_reader --check`, so these bounds are looser."""
    shares = {name: count / total for name, count, total in figures(list(cross_validate(examples_of("en"), folds=3)))}
    assert shares["Moves asked back rightly"] > 0.9
    assert shares["Moves asked back wrongly"] < 0.04
    assert shares["Others asked about a move"] < 0.12


@pytest.mark.slow
def test_a_guess_needs_no_heavy_library():
    program = (
        "import sys; from games.commands.understanding import Turn, propose; assert propose('I give up', Turn());"
        "assert not {'numpy', 'scipy', 'sklearn'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], cwd=LANGUAGES.parents[2], check=True)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The examples of a copy of English that has none yet."""
    for module in (model, train_reader):
        monkeypatch.setattr(module, "LANGUAGES", tmp_path)
    examples = tmp_path / "en" / "examples"
    examples.mkdir(parents=True)
    (examples / "names.txt").write_text("Ann\n")
    return examples


def test_training_writes_weights_that_read_its_examples(folder):
    lines = ["# A comment", "", "ROLL\tshake them", "CALL\tlift it\\nAnn", "CLAIM\tgot 31, say [65]"]
    (folder / "few.tsv").write_text("\r\n".join(lines * 3), "utf-8-sig")
    call_command("train_reader", stdout=StringIO())
    meaning = Model.load(folder.parent / "weights" / "meaning.tsv")
    scores = meaning.scores({"word lift": 1})
    assert max(scores, key=scores.get) == "CALL"


@pytest.mark.parametrize(
    ("line", "advice"), [("RLOL\tgo", "The labels are"), ("ROLL go", "a tab"), ("CLAIM\tsay 65", "square brackets")]
)
def test_a_bad_example_is_named_and_nothing_is_written(folder, line, advice):
    (folder / "few.tsv").write_text(f"ROLL\tgo\n{line}\n")
    with pytest.raises(CommandError, match=rf"few\.tsv, line 2: .*{advice}") as raised:
        call_command("train_reader")
    assert isinstance(raised.value.__cause__, BadExampleError)
    assert not (folder.parent / "weights").exists()
