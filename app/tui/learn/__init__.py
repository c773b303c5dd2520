"""The course: its list of steps, and a lesson being played."""
