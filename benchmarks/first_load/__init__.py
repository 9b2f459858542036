"""Thirty laptops open the workbench together."""
