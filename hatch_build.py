"""Builds the website and the translations into the package."""

import runpy
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteBuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        runpy.run_path(str(root / "config/catalogues.py"))["compile_changed"]()
        frontend = root / "frontend"
        if not frontend.is_dir() and (root / "config/site/index.html").exists():
            return
        npm = shutil.which("npm")
        if npm is None:
            self.app.abort("Building Surefoot needs Node.js 20.19 or later, with npm.")
            return
        if not (frontend / "node_modules").is_dir():
            install = [npm, "ci", "--include=dev", "--prefer-offline", "--no-audit", "--no-fund"]
            subprocess.run(install, cwd=frontend, check=True)
        subprocess.run([npm, "run", "build"], cwd=frontend, check=True)
