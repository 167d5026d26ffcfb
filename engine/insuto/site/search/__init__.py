"""The site's search: the files that the browser searches, and the page that lists results."""

from insuto.site.search.index import index_files
from insuto.site.search.page import PAGE, search_page

__all__ = ["PAGE", "index_files", "search_page"]
