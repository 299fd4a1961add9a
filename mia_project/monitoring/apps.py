from importlib import import_module

from django.apps import AppConfig


class MonitoringConfig(AppConfig):
    name = "mia_project.monitoring"

    def ready(self) -> None:
        for module in ("counting", "funnel"):  # They listen for deletions.
            import_module(f"{self.name}.{module}")
