"""What a chat app shows of a table's link. Until the game ends, that says nothing of its play."""

from dataclasses import dataclass

from games.engine.ranks import MIA, Rank
from games.pages.table.story import Story
from games.services.sitting import Sitting
from notifications.wording import phrase

WIDTH, HEIGHT = 1200, 630


@dataclass(frozen=True)
class Preview:
    title: str
    description: str
    dice: Rank = MIA
    claim: Rank | None = None


def preview_of(sitting: Sitting, *, named: bool = True) -> Preview:
    table = sitting.table
    if table.is_finished and table.has_begun:
        return _of_story(Story.of(sitting), table.code, named)
    stage = "closed" if table.is_finished else table.status
    return Preview(str(phrase(f"previews.{stage}", code=table.code)), str(phrase("previews.pitch")))


def _of_story(story: Story, code: str, named: bool) -> Preview:
    recap, lie = story.recap, story.recap.boldest_lie
    winner = story.winner.name if story.winner and named else None
    title = str(phrase("previews.result", winner=winner, code=code))
    summary = phrase(
        "previews.summary",
        rounds=len(recap.rounds),
        bluffs=len(recap.bluffs),
        lie=lie,
        liar=story.seats[lie.seat].name if lie and named else None,
    )
    return Preview(title, str(summary), lie.dice, lie.claim) if lie else Preview(title, str(summary))
