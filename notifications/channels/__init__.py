"""The ways to reach a person. `base` is what each must answer, `registry` lists them, and each has a folder."""
