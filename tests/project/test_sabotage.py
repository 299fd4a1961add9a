import pytest

from tests.programs.faults.sabotage import SABOTAGES, sabotaged_source
from tests.support.serving import ROOT


@pytest.mark.parametrize("name", SABOTAGES)
def test_each_sabotage_still_fits_the_code(name):
    path = SABOTAGES[name][0]
    source = sabotaged_source(name)
    compile(source, path, "exec")
    assert source != (ROOT / path).read_text()
