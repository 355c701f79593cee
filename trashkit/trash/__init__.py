"""The engine for Trash. Standard library only; `position.py` holds the rules of a turn."""
