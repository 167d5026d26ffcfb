import re

import pytest


@pytest.mark.parametrize("language", ["en", "ja"])
def test_it_prints_on_one_sheet(open_page, site_url, language):
    page = open_page(f"{site_url}{language}/twilight-struggle/quick-reference/")

    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
