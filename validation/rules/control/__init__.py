"""Rules that compare the model with the controllers and plugins that drive it."""
