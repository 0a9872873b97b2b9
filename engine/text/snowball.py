"""nltk's Snowball stemmers, without the second that `import nltk` spends on scipy and sklearn.

The stemmers' module is run on its own, and its imports from nltk are served the same way. Nothing
is entered in `sys.modules`, so other threads, and a full import of nltk, are not affected.
"""

import builtins
from collections.abc import Callable
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, module_from_spec
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import nltk.stem.snowball  # noqa: F401  (this is how PyInstaller learns to bundle it)


def snowball(name: str) -> Callable[[str], str]:
    """The stemmer for a language that nltk calls `name`, such as "german"."""
    return _module("nltk.stem.snowball").SnowballStemmer(name).stem


@cache
def _module(name: str) -> ModuleType:
    spec = _spec(name)
    module = module_from_spec(spec)
    vars(module)["__builtins__"] = vars(builtins) | {"__import__": _import}
    assert spec.loader
    spec.loader.exec_module(module)
    return module


def _spec(name: str) -> ModuleSpec:
    parent = name.rpartition(".")[0]
    within = _spec(parent).submodule_search_locations if parent else None
    spec = PathFinder.find_spec(name, within) if parent else find_spec(name)
    if spec is None:
        raise ModuleNotFoundError(name)
    return spec


def _import(
    name: str, scope: Any = None, local: Any = None, names: Any = (), level: int = 0
) -> Any:
    if name.partition(".")[0] != "nltk":
        return builtins.__import__(name, scope, local, names, level)
    if name == "nltk.corpus":  # wanted only for nltk's stop lists, which Skimlight does not use
        return SimpleNamespace(**dict.fromkeys(names))
    if _spec(name).submodule_search_locations:
        return SimpleNamespace(**{child: _module(f"{name}.{child}") for child in names})
    return _module(name)
