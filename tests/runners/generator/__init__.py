"""Makes small programs from a seed, in one family for each group of techniques.

A program draws a few inputs of small range and prints some values at numbered probes.
"""

from .arrays import Cells, Matrix
from .classes import Library
from .containers import Containers
from .heaps import Heap
from .numbers import Numbers
from .program import ALL_INPUTS, Program, Writer

__all__ = ["ALL_INPUTS", "FAMILIES", "Program", "generate"]

FAMILIES: dict[str, type[Writer]] = {
    "heaps": Heap,
    "cells": Cells,
    "matrices": Matrix,
    "numbers": Numbers,
    "collections": Containers,
    "classes": Library,
}


def generate(seed: int, families: list[str]) -> Program:
    """The families take turns."""
    return FAMILIES[families[seed % len(families)]](seed).program()
