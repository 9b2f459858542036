"""Recipes for the shipped challenges. `python -m tools.course [SLUG...]` rewrites their files.

A recipe is a module in its rig's folder, named after its slug, with `build() -> Recipe`. Modules
whose names start with an underscore hold what that rig's recipes share.
"""
