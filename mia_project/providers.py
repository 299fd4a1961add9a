"""Which providers the environment turns on."""

from dataclasses import dataclass, field
from typing import Any

from mia_project.environment import Environment

SIMULATOR = "notifications.simulator.sender.SimulatedSender"


@dataclass(frozen=True)
class Providers:
    senders: dict[str, str]  # For each channel that is on, the class that sends on it.
    phone_number: str = ""
    email_address: str = ""
    email_provider: str = ""
    twilio: dict[str, str] = field(default_factory=dict)
    anymail: dict[str, Any] = field(default_factory=dict)

    @property
    def is_demo(self) -> bool:
        return SIMULATOR in self.senders.values()


def read_providers(env: Environment) -> Providers:
    return Providers({"sms": SIMULATOR, "email": SIMULATOR}, "+12025550100", "play@mia.example.com")
