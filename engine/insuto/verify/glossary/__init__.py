"""Every sentence uses the words of its game's glossary."""
