"""The figures that a game keeps in files beside its code."""

import csv
from importlib.resources import files


def data_rows(package: str, name: str) -> list[dict[str, str]]:
    """The rows of a tab-separated file in a package's `data` folder, each by its headings.

    `name` has its suffix: that is how the file is found for the browser's copy of the engine.
    """
    lines = (files(package) / "data" / name).read_text("utf-8-sig").splitlines()
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
