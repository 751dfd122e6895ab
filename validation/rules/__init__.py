"""The rules. The rule `a.b` is in a/b.py, or in a.py if its family is small."""
