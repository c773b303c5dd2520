"""What real terminals force on a Textual app. Each module names the outside fact behind it."""
