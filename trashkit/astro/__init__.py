"""The engine for Astro Trash. Standard library only; `position.py` holds the rules."""
