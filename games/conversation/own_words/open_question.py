"""What a yes and a no do to the question that is open. Each kind of question is a class."""

from dataclasses import dataclass, replace

from games.commands.reading import read_text
from games.commands.vocabulary import Reading, Say, Seek
from games.conversation.incoming import Incoming
from games.conversation.own_words import asking
from games.conversation.own_words.guessing import Guess
from games.engine.moves import Play, Resign
from games.matchmaking import pool
from games.models import Question, Seat
from games.services import questions
from games.services.refused import Refused
from games.services.tables import arrivals
from notifications.wording import phrase


@dataclass(frozen=True)
class OpenQuestion:
    """The usual kind: a command that was asked back, which a yes carries out."""

    question: Question
    incoming: Incoming
    guess: Guess | None  # None if they answered with a keyword, such as OK.

    def yes(self) -> Incoming | None:
        """The message as if it were the question's command, or None if the answer is already written."""
        question, incoming = self.question, self.incoming
        asked, seat = read_text(question.command), question.seat
        command, has_passed = asked.command, False
        if seat and question.turn is not None:
            _, seat = incoming.lock(seat)
            has_passed = questions.has_passed(question, seat)
            if has_passed and not (isinstance(command, Resign) and seat.active):
                questions.close(question.contact)
                raise Refused("asking.too_late", at=seat)
        if not has_passed and self._is_sure():
            questions.close(question.contact)
            return replace(incoming, reading=Reading(command, seat.table.code if seat else asked.code))
        if seat and isinstance(command, Play):
            asking.ask_move(incoming, seat, command)
        elif seat and isinstance(command, Resign):
            asking.ask_resigning(incoming, seat)
        elif isinstance(command, Say):
            asking.ask(incoming, command, phrase("asking.remark_again", text=command.text), seat)
        else:
            typed = f"{seat.table.code} {question.command}" if seat and seat.elsewhere else question.command
            asking.ask(incoming, command, phrase("asking.again", keyword=typed), seat, asked.code or "")
        return None

    def no(self) -> None:
        questions.close(self.question.contact)
        self.incoming.letters.answer.say("asking.noted" if self.question.is_unprompted else "asking.declined")
        self.incoming.guide(self.question.seat or self.incoming.likeliest_seat)

    def yields_to_rematch(self, played: Seat) -> bool:
        """Whether a yes or no is for the rematch of that game, and not for this question."""
        question, thread_seat = self.question, self.incoming.thread_seat
        if question.turn is not None and question.seat and question.seat.table.is_finished:
            return True
        is_elsewhere = thread_seat is not None and question.seat not in (None, thread_seat)
        return is_elsewhere or question.asked_at < played.table.rematch.created_at

    def _is_sure(self) -> bool:
        """Words that only the reader took for an answer are not enough."""
        return self.guess is None and self._follows_question()

    def _follows_question(self) -> bool:
        return questions.is_answered_by(self.question, self.incoming.received)


class StillWaiting(OpenQuestion):
    """To someone in the pool: do they still want a game? A no means PLAY OFF."""

    def no(self) -> None:
        questions.close(self.question.contact)
        if self._follows_question():
            pool.leave(self.incoming.player, self.incoming.letters)
        else:
            asking.ask(self.incoming, Seek(on=False), phrase("matchmaking.ask_leaving"))

    def yields_to_rematch(self, played: Seat) -> bool:
        return not self._follows_question()

    def _is_sure(self) -> bool:
        """Staying in the pool does no harm, so a yes in their own words will do."""
        return (self.guess is None or self.guess.is_plain_yes) and self._follows_question()


class LateArrival(OpenQuestion):
    """To a host: may this person have a seat? A no settles the request too, so it must be as sure as a yes."""

    def yes(self) -> None:
        self._settle(is_admitted=True)

    def no(self) -> None:
        self._settle(is_admitted=False)

    def _settle(self, *, is_admitted: bool) -> None:
        question, incoming, is_sure = self.question, self.incoming, self._is_sure()
        questions.close(question.contact)
        sitting, host = incoming.lock(question.seat)
        request = arrivals.request_with(sitting, host, question_id=question.pk)
        if is_sure:
            (arrivals.admit if is_admitted else arrivals.refuse)(sitting, host, request, incoming.letters)
        else:
            arrivals.ask_again(host, request, incoming.letters)
            if host.is_to_move:
                incoming.guide(host)


def find(incoming: Incoming, guess: Guess | None) -> OpenQuestion | None:
    question = questions.open_to(incoming.received.contact)
    if question is None:
        return None
    if question.command == arrivals.QUESTION:
        return LateArrival(question, incoming, guess)
    if pool.is_asking(question, incoming.player):
        return StillWaiting(question, incoming, guess)
    return OpenQuestion(question, incoming, guess)
