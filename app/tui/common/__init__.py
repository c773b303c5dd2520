"""What every feature uses: base screens, keys, help, paragraphs, canvases and forms."""
