from argparse import ArgumentParser
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.commands import batch, vocabulary
from games.commands.notation import write
from games.commands.reading import read_email, read_text
from notifications import languages
from notifications.channels.email.reading import mime
from notifications.channels.email.reading.mail import read_mail


class Command(BaseCommand):
    help = "Prints one line a file: how that message is read. A .eml file is an email, anything else UTF-8 text."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument("--lang", default="en", choices=languages.spoken(), help="The sender's language.")
        parser.add_argument(
            "--batch",
            action="store_true",
            help="Take JSON lines, each a message and its turn, and print a line for each. See docs/reading.md.",
        )

    def handle(self, *args: Any, files: list[Path], lang: str, **options: Any) -> None:
        # Nothing is printed until every file has been read, so that lines and files always pair up.
        if options["batch"]:
            lines = [line for path in files for line in _answers(path)]
        else:
            lines = [write(_read(path, lang)) for path in files]
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        for line in lines:
            self.stdout.write(line.encode(encoding, "backslashreplace").decode(encoding))


@contextmanager
def _opening(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise CommandError(f"Cannot read {path}: it is not UTF-8. Save it as UTF-8 and try again.") from error


def _answers(path: Path) -> Iterator[str]:
    with _opening(path), path.open(encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    yield batch.answer(line)
            except batch.BadLineError as error:
                raise CommandError(f"Cannot read {path}, line {number}: {error}.") from error


def _read(path: Path, language: str) -> vocabulary.Command:
    with _opening(path):
        if path.suffix.lower() != ".eml":
            return read_text(path.read_text("utf-8-sig"), language).command
        content = path.read_bytes()
    if b"\0" in content[:4]:
        raise CommandError(
            f"Cannot read {path}: it does not start as mail does. Save it as it was sent, not as UTF-16."
        )
    mail = read_mail(mime.parse(content.removeprefix(BOM_UTF8).lstrip()))
    if mail.automated:
        return vocabulary.Ignored()
    return vocabulary.Unknown() if mail.obstacle else read_email(mail.fresh, mail.subject, language).command
