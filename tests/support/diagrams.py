"""Reads the parts of a diagram that has been parsed as XML."""


def of_kind(part, kind):
    return [each for each in part.iter() if kind in each.get("class", "").split()]


def text(part):
    return " ".join(" ".join(part.itertext()).split())


def choices(part):
    return {each.get("data-choice") for each in part.iterfind(".//*[@data-choice]")}
