import pytest

from tests.released.stores import RELEASES, RestoredStore


@pytest.fixture(scope="session")
def restored(tmp_path_factory):
    """Each release's store, restored once."""
    return {
        release: RestoredStore(release, tmp_path_factory.mktemp(release.name), release.facts()["now"])
        for release in RELEASES
    }
