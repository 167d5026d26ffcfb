"""The figures that a game keeps in files beside its code."""

import csv
from importlib.resources import files


def data_rows(package: str, name: str) -> list[dict[str, str]]:
    """The rows of a package's `data/<name>.tsv`, each by the headings in its first line."""
    lines = (files(package) / "data" / f"{name}.tsv").read_text("utf-8-sig").splitlines()
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
