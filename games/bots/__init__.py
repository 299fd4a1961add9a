"""Strategies over what one seat can see."""
