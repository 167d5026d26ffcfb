"""The games that ship with Insuto, each found through the `insuto.games` entry point."""
