"""The screens that are not yet Textual screens."""
