"""Synthesizes the sound effects and music of MatchThree."""
