"""With CUTTLE_PURE=1 in the environment, the core runs from its source files even where it has been compiled."""

import os
import sys
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path

if os.environ.get("CUTTLE_PURE") == "1":
    for package in Path(__file__).parent.rglob("__init__.pxd"):
        folder = str(package.parent)
        sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, SOURCE_SUFFIXES))
