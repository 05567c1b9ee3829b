"""The limits that SSH and the web share: who may connect, how many, and how much they may send."""
