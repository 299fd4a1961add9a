"""A Python that holds only what one requirements file pins, so that no test tool can supply what the file lacks."""

import sysconfig
import venv
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement


def read_pins(path):
    return [Requirement(line) for line in path.read_text().splitlines() if line and not line.startswith("#")]


def python_with_only(pins, folder):
    """The packages are links to this environment's, which has the same versions, so it needs no network."""
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    installed = [distribution(pin.name) for pin in pins if not pin.marker or pin.marker.evaluate()]
    sources = {file.parts[0]: each.locate_file(file.parts[0]) for each in installed for file in each.files}
    for name in sources.keys() - {"..", "__pycache__"}:  # The first leads to scripts, and the second is shared.
        (packages / name).symlink_to(sources[name])
    return folder / "bin/python"
