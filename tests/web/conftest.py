import pytest

from tarokk.web.serving import Studio


@pytest.fixture
def new_studio(tmp_path_factory):
    """What the browser's worker runs, in a folder of its own."""
    return lambda: Studio(tmp_path_factory.mktemp("browser"))


@pytest.fixture
def studio(new_studio):
    return new_studio()
