from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.commands.notation import write
from games.commands.reader.checking import cross_validate, figures
from games.commands.reader.examples import NONE, BadExampleError, Example, read_examples
from games.commands.reader.model import LANGUAGES, weights_path
from games.commands.reader.training import fit


class Command(BaseCommand):
    help = "Fits the reader to a language's examples, and writes its weights."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        languages = sorted(path.parent.name for path in LANGUAGES.glob("*/examples"))
        parser.add_argument("--language", default="en", choices=languages)
        parser.add_argument(
            "--check", action="store_true", help="Cross-validate, and write nothing. With -v 2, list every miss."
        )

    def handle(self, *args: Any, language: str, check: bool, verbosity: int, **options: Any) -> None:
        try:
            examples = read_examples(LANGUAGES / language / "examples", language)
        except BadExampleError as error:
            raise CommandError(error) from error
        if check:
            self._check(examples, lists_misses=verbosity > 1)
        else:
            self._train(examples, language)

    def _check(self, examples: list[Example], *, lists_misses: bool) -> None:
        trials = list(cross_validate(examples))
        for trial in trials if lists_misses else ():
            if not trial.is_right:
                guessed = write(trial.asked) if trial.asked else trial.proposal.intent.name if trial.proposal else NONE
                self.stdout.write(f"{trial.example.label}\t{guessed}\t{trial.example.text!r}")
        shares = (f"{name}: {count / total:.1%} ({count} of {total})" for name, count, total in figures(trials))
        self.stdout.write("\n".join(shares))

    def _train(self, examples: list[Example], language: str) -> None:
        for name, model in vars(fit(examples)).items():
            path = weights_path(language, name)
            path.parent.mkdir(exist_ok=True)
            path.write_text("".join(f"{line}\n" for line in model.lines()), "utf-8", newline="\n")
            self.stdout.write(f"Wrote {len(model.rows)} features to {path}.")
