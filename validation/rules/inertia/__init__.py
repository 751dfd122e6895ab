"""Rules about masses and inertia tensors."""
