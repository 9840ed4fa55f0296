"""The people of Evenmere, their portraits, and the things that Ida carries."""
