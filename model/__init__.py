"""The model dictionary, its source map, and the typed robot that is made from it."""
