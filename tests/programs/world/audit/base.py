class Audit:
    """It hears of things as they happen, and so never has to search the past."""

    name = ""

    def __init__(self, world):
        self.world, self.ledger, self.figures = world, world.ledger, world.figures

    def breach(self, finding):
        self.world.breach(self.name, finding)

    def posted(self, line, text, token):
        """A person's message is about to be stored."""

    def sent(self, send, row):
        """The product is handing the carrier a message."""

    def happened(self, table, event):
        """A table has a new event."""

    def settled(self):
        """The workers have nothing left to do."""

    def finish(self):
        """The world has had time to end."""
