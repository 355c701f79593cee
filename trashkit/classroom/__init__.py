"""Classes and their lists. It knows no HTTP."""
