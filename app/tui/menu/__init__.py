"""The menu and its pages: Play, the daily, Study and Settings."""
