"""The schematic map tells no lies, whole or cropped."""

from itertools import combinations
from random import Random

import pytest

from insuto.games.twilight_struggle.components import COUNTRIES
from insuto.games.twilight_struggle.diagram import layout
from insuto.games.twilight_struggle.diagram.layout import BOX_HEIGHT, BOX_WIDTH, CELLS, GRID
from insuto.games.twilight_struggle.diagram.world import HOME_LINKS
from insuto.games.twilight_struggle.rules.scoring import COUNTRIES_OF
from insuto.games.twilight_struggle.sides import SIDES

CLEARANCE = 4


def grazes(start, end, cell):
    (x, y), (to_x, to_y), (box_x, box_y) = start.centre, end.centre, cell.centre
    return any(
        abs(x + (to_x - x) * step / 20 - box_x) < BOX_WIDTH / 2 + CLEARANCE
        and abs(y + (to_y - y) * step / 20 - box_y) < BOX_HEIGHT / 2 + CLEARANCE
        for step in range(21)
    )


def cross(a, b, c, d):
    def turn(p, q, r):
        return (q.column - p.column) * (r.row - p.row) - (q.row - p.row) * (r.column - p.column)

    return turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0


def grazed_by_links(cells):
    return [
        (link, country)
        for link in layout.links(cells)
        for country, cell in cells.items()
        if country not in link and grazes(cells[link[0]], cells[link[1]], cell)
    ]


def test_each_country_has_one_cell_and_the_rest_are_areas_or_homes():
    contents = list(GRID.values())
    assert sorted(each for each in contents if each in COUNTRIES) == sorted(COUNTRIES)
    assert {each.lstrip("~") for each in contents} <= {*COUNTRIES, *COUNTRIES_OF, *SIDES}


def test_no_link_touches_a_third_box():
    assert grazed_by_links(CELLS) == []


def test_no_link_runs_through_the_name_of_an_area():
    names = {content: cell for cell, content in GRID.items() if content in COUNTRIES_OF}
    ends = [(CELLS[a], CELLS[b]) for a, b in layout.links(CELLS)]
    ends += [(CELLS[country], home) for country, home in HOME_LINKS.items()]
    assert [name for name, cell in names.items() if any(grazes(*e, cell) for e in ends)] == []


def test_only_the_far_east_has_tags_in_place_of_lines_home():
    tagged = {each.id for each in COUNTRIES.values() if each.home} - set(HOME_LINKS)
    assert tagged == {"japan", "north_korea"}
    for country, home in HOME_LINKS.items():
        assert GRID[home] == COUNTRIES[country].home
        assert [c for c in CELLS if grazes(CELLS[country], home, CELLS[c])] == [country]


def test_only_one_pair_of_links_crosses():
    crossing = [
        {one, other}
        for one, other in combinations(layout.links(CELLS), 2)
        if cross(*(CELLS[each] for each in (*one, *other)))
    ]
    assert crossing == [{("italy", "spain_portugal"), ("algeria", "france")}]


@pytest.mark.parametrize("seed", range(12))
def test_any_countries_can_be_cropped_for_a_phone_with_every_link_kept(seed):
    rng = Random(seed)
    countries = rng.sample(sorted(COUNTRIES), rng.randint(10, len(COUNTRIES)))
    parts = list(layout.narrow_clusters(countries, keep_links=True))
    crops = [layout.crop(part.countries) for part in parts]

    boxes = [each for part in parts for each in part.countries if each not in part.signposts]
    assert sorted(boxes) == sorted(countries)
    drawn = {link for cells in crops for link in layout.links(cells)}
    assert drawn == set(layout.links(layout.crop(countries)))
    for cells in crops:
        assert layout.columns(cells) <= layout.MOST_COLUMNS
        assert grazed_by_links(cells) == []


def test_no_signposts_are_put_up_where_links_do_not_matter():
    parts = layout.narrow_clusters(COUNTRIES, keep_links=False)
    assert sorted(each for part in parts for each in part.countries) == sorted(COUNTRIES)
