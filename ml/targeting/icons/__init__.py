"""Names the icons on a screen, with weights that ship in the package."""
