"""A made-up channel, laid out as a real one is. It is proven like a text, but full-length and free like an email."""
