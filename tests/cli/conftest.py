import os

import pytest

from tests.support.bots import environment


@pytest.fixture
def configure(tmp_path, monkeypatch):
    """Set the environment for subcommands that run in the test's own process, with none of the developer's settings."""

    def configure(**settings):
        wanted = environment(tmp_path, **settings)
        for name in os.environ.keys() - wanted.keys():
            monkeypatch.delenv(name)
        for name, value in wanted.items():
            monkeypatch.setenv(name, value)

    monkeypatch.chdir(tmp_path)
    configure()
    return configure
