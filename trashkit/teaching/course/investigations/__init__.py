"""The exercises of the investigations, a module for each. Their prose is in the notebooks."""
