import shutil

import pytest

from harness.environment import ROOT
from tests.puzzles.admin.conftest import staff_with  # noqa: F401 (a fixture)


@pytest.fixture(autouse=True)
def built_site(settings, tmp_path):
    """What the server reads of the site's build."""
    settings.SITE_DIR = tmp_path
    shutil.copy(ROOT / "frontend/index.html", tmp_path)
    for words in ROOT.glob("frontend/messages/*/rest/learn.ftl"):
        folder = tmp_path / "messages" / words.parent.parent.name
        folder.mkdir(parents=True)
        shutil.copy(words, folder)
