"""What every layer uses: errors, settings, cases, text files and the constraint interpreter."""
