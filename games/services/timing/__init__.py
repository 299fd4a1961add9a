"""The turn clock: what starts it, stops it and happens when it runs out."""
