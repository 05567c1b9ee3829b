"""What is kept on disk, in one SQLite file.

Queries are plain functions of a connection. A command calls them inside `Database.transaction`;
the server hands them to `Store`, which runs them off the event loop.
"""
