"""Sessions decide what each person may see and do. A front end only shows and asks.

A view is a frozen value with only what its reader may see. It holds data and codes, never
sentences or live objects. An intent is a method of a session, so it knows who is calling.
"""
