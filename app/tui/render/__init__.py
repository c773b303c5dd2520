"""Drawing, as pure functions: nothing here knows of widgets, and all of it can be tested without an app."""
