"""Simulated pupils, whose faults are known, and the lessons that they play."""
