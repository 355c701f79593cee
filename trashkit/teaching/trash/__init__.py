"""Trash as an activity."""
