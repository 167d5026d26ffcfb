"""What runs in the reader's browser, under Pyodide. It uses the standard library alone."""
