from insuto.site.search import searchable


def test_only_the_prose_of_an_example_is_searched(html):
    page = searchable(html("Before.\n\n@example overloaded Too heavy.\n\nAfter."))
    for prose in ("Before.", "Too heavy.", "After."):
        assert prose in page
    for other in ("<svg", "North loads", "Game", "Code"):
        assert other not in page


def test_an_element_that_is_never_closed_hides_nothing_after_it():
    assert searchable('<img data-search-exclude="true"><p>Kept.</p>').endswith("<p>Kept.</p>")
