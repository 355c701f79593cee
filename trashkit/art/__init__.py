"""Our SVG drawings: one source for notebook pictures, views and print. It knows no rules."""
