from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.commands.reader.examples import BadExampleError, read_examples
from games.commands.reader.model import LANGUAGES, weights_path
from games.commands.reader.training import fit


class Command(BaseCommand):
    help = "Fits the reader to a language's examples, and writes its weights."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        languages = sorted(path.parent.name for path in LANGUAGES.glob("*/examples"))
        parser.add_argument("--language", default="en", choices=languages)

    def handle(self, *args: Any, language: str, **options: Any) -> None:
        try:
            examples = read_examples(LANGUAGES / language / "examples", language)
        except BadExampleError as error:
            raise CommandError(error) from error
        for name, model in vars(fit(examples)).items():
            path = weights_path(language, name)
            path.parent.mkdir(exist_ok=True)
            path.write_text("".join(f"{line}\n" for line in model.lines()), "utf-8", newline="\n")
            self.stdout.write(f"Wrote {len(model.rows)} features to {path}.")
