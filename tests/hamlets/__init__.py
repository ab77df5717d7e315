"""Hamlets, a tiny fifth game. It proves that a game is three packages and their registration.

In each of 14 rounds, a player takes one of three houses, but not from the same plot twice running.
"""
