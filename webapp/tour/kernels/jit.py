"""How kernels are compiled and cached."""

import hashlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.cpython.unsafe import numbers
from platformdirs import user_cache_path

_Function = TypeVar("_Function", bound=Callable[..., Any])

# An unsigned index spares numba its test for Python's negative indices.
unsigned: Callable[[int], int] = numba.uintp
signed: Callable[[int], int] = numba.int64
word: Callable[[int], int] = numba.uint64
lowest_bit: Callable[[int], int] = numbers.trailing_zeros


def _cache_folder() -> Path:
    """numba notices a change only in a kernel's own file, so the folder is named after all of them."""
    digest = hashlib.sha256(f"{sys.version} {numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for file in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(file.read_bytes())
    return Path(numba.config.CACHE_DIR or user_cache_path("knights-tour")) / digest.hexdigest()[:16]


CACHE_FOLDER = _cache_folder()


def kernel(function: _Function) -> _Function:
    """An entry point, called from Python. It runs without the GIL and cannot allocate."""
    compiled = numba.njit(nogil=True, _nrt=False)(function)
    configured, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(CACHE_FOLDER)
    try:
        compiled.enable_caching()
    except RuntimeError:
        pass  # nowhere is writable, so each start compiles afresh
    finally:
        numba.config.CACHE_DIR = configured
    return cast(_Function, compiled)


def helper(function: _Function) -> _Function:
    """A small function for kernels to call, which costs nothing because it is inlined."""
    return cast(_Function, numba.njit(_nrt=False, forceinline=True, no_cpython_wrapper=True)(function))
