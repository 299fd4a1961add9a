from argparse import ArgumentParser
from email import message_from_bytes
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.commands import vocabulary
from games.commands.notation import write
from games.commands.reading import read_email, read_text
from notifications.email.decoding import decode
from notifications.email.reading import read_mail


class Command(BaseCommand):
    help = "Prints one line a file: how that message is read. A .eml file is an email, anything else a text."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        # Nothing is printed until every file has been read, so that lines and files always pair up.
        lines = [write(_read(path)) for path in files]
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        self.stdout.write("\n".join(lines).encode(encoding, "backslashreplace").decode(encoding))


def _read(path: Path) -> vocabulary.Command:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
    if path.suffix.lower() != ".eml":
        return read_text(decode(content)).command
    if content.startswith((b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")) or b"\0" in content[:2]:
        content = decode(content).encode()  # An editor saved it again.
    mail = read_mail(message_from_bytes(content.lstrip()))
    return vocabulary.Ignored() if mail.automated else read_email(mail.fresh, mail.subject).command
