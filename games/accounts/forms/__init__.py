"""Each form on a player's pages hands its fields to the service that the same command by message uses."""
