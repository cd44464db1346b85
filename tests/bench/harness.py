"""The conformance runner as a module: it lays out a game for a script, and starts each engine."""

import importlib.machinery
import importlib.util
from pathlib import Path

HERE = Path(__file__).resolve().parent
loader = importlib.machinery.SourceFileLoader("conformance", str(HERE.parent / "conformance/run"))
conformance = importlib.util.module_from_spec(importlib.machinery.ModuleSpec(loader.name, loader))
conformance.__file__ = loader.path
loader.exec_module(conformance)
