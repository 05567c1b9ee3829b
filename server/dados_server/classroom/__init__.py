"""A teacher's lesson: its pupils, their seating, and what she shows the class."""
