"""The macros in `templates/messages/`, and whether a call fits one."""

from functools import cache

from jinja2 import nodes

from notifications import wording


@cache
def templates():
    """Each file's syntax tree, by the name that its phrases begin with."""
    library = wording._library()
    sources = {name: library.loader.get_source(library, name)[0] for name in library.list_templates(["txt"])}
    return {name.removesuffix(".txt"): library.parse(source) for name, source in sources.items()}


@cache
def macros():
    """Each macro's arguments, as in `lobby.joined: [name, count=]`. One that ends in `=` has a default."""
    return {
        f"{file}.{macro.name}": [
            argument.name + "=" * (place >= len(macro.args) - len(macro.defaults))
            for place, argument in enumerate(macro.args)
        ]
        for file, tree in templates().items()
        for macro in tree.find_all(nodes.Macro)
    }


def names_of(arguments):
    return [argument.removesuffix("=") for argument in arguments]


def required(arguments):
    return [argument for argument in arguments if not argument.endswith("=")]


def misfits(name, given, *, is_whole=True):
    """What is wrong with a phrase. `is_whole` is false when it may have more arguments than those given."""
    if (arguments := macros().get(name)) is None:
        return [f"there is no macro {name}"]
    unknown = [f"{name} takes no `{each}`" for each in given if each not in names_of(arguments)]
    return unknown + [f"{name} needs `{each}`" for each in required(arguments) if is_whole and each not in given]
