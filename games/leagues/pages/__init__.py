"""A league on the site: its page, its controls and the form that founds it."""
