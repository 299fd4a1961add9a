from typing import Any

from babel.messages.pofile import PoFileError
from django.core.management.base import BaseCommand, CommandError

from mia_project import catalogues
from mia_project.settings.sources import IS_CHECKOUT
from notifications import languages


class Command(BaseCommand):
    help = "Puts the pages' marked strings into each language's catalogue, and compiles it. See docs/extending.md."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        if not IS_CHECKOUT:
            raise CommandError("This changes the source, so it needs a checkout. An installed MiA! is compiled.")
        marked = catalogues.marked_strings()
        for language in languages.spoken()[1:]:
            try:
                catalogue = catalogues.updated(language, marked)
            except PoFileError as error:
                raise CommandError(f"Cannot read {catalogues.path_of(language)}: {error}") from error
            catalogues.write(language, catalogue)
            lacking = len(catalogues.untranslated(catalogue))
            self.stdout.write(f"{language}: {len(catalogue)} strings, {lacking} to translate.")
