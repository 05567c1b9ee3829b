"""One class a screen: it paints itself from the state of the school, and acts on keys."""
