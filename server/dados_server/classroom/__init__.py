"""A teacher's lesson: its pupils, their seating, and what the projector shows."""
