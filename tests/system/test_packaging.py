"""The package as a user installs it, away from the checkout.

The dependencies are borrowed from the environment of the tests, to save downloading them again.
"""

import re
import shutil
import subprocess
import sys
import sysconfig

import httpx
import pytest

from harness.environment import ROOT
from harness.server import Server
from harness.traffic import Player
from tests.support.requirements import require


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What would be committed now, with nothing built."""
    require(shutil.which("git") and shutil.which("npm"), "Packaging needs git and npm.")
    folder = tmp_path_factory.mktemp("repository")
    run("git", "init", "--bare", folder)
    git = ("git", f"--git-dir={folder}", f"--work-tree={ROOT}")
    run(*git, "add", "--all", cwd=ROOT)
    identity = ("-c", "user.name=test", "-c", "user.email=test@localhost")
    run(*git, *identity, "commit", "--message=Snapshot", "--no-gpg-sign", "--no-verify", cwd=ROOT)
    return folder


def built_wheel(repository, folder):
    run("git", "clone", repository, folder)
    # This builds the source archive, and the wheel from that.
    run(sys.executable, "-m", "build", "--no-isolation", cwd=folder)
    [wheel] = folder.glob("dist/*.whl")
    return wheel


def git_url(repository, folder):
    return f"git+{repository.as_uri()}"


def install(requirement, folder):
    """The `surefoot` command of a new virtual environment."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    pip = (folder / "bin/python", "-m", "pip", "install", "--no-deps", "--no-build-isolation")
    run(*pip, "--no-index", requirement, cwd=folder)
    return folder / "bin/surefoot"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_an_installed_package_gives_the_site_the_admin_and_a_game(source, repository, tmp_path):
    surefoot = install(source(repository, tmp_path / "clone"), tmp_path / "venv")
    with Server(program=[surefoot]) as server, httpx.Client(base_url=server.url) as client:
        assert server.shell("import games; print(games.__file__)").startswith(str(tmp_path))
        for path in ("/", "/admin/login/", "/api/docs/"):
            page = client.get(path).raise_for_status()
            files = re.findall(r'(?:src|href)="(/[^"]+\.(?:js|css))"', page.text)
            assert files
            for file in files:
                client.head(file).raise_for_status()
        refusal = client.get("/api/v1/collections/none/", headers={"Accept-Language": "es"})
        assert refusal.json()["detail"] == "Esa colección no existe."
        player = Player(server)
        while not player.game.get("result"):
            player.move()
        assert player.game["status"] == "won"
